"""Speed and memory of the solver and the simulator, beside plain-Python baselines.

    python -m benchmarks.analysis_speed

Method: setting up is always timed and imports never are. Rows marked "caches emptied" run in
one process, with every cache of the package cleared before each call. Every other timing is taken
in a new process. Package and baseline alternate, and each row gives the median of each.
The baseline simulator plays 100,000 turns, as its speed does not depend on the number. A pupil's
function is timed again on the questions that it was asked, and that time is taken off. Memory is
the whole process's peak resident size (not available on Windows). The exit status is 1 if a
target is missed or the two sides disagree about an answer.
"""

import json
import math
import random
import statistics
import subprocess
import sys
import time
import timeit
from collections import Counter
from functools import partial

import shutbox_widgets as sb
from benchmarks import baselines
from benchmarks.caches import empty_caches

REPEATS = 5
TURNS = 10_000_000
BASELINE_TURNS = 100_000
TWELVE = sb.Rules(tiles=12, one_die="never")
SPINNER = sb.Die({1: 31, 3: 20, 4: 14, 6: 35})
LOADED = sb.Die({1: 13, 2: 17, 3: 19, 4: 11, 5: 23, 6: 18})
OTHER_DICE = {
    "three dice": TWELVE.replace(dice=3),
    "two 8-sided dice": TWELVE.replace(dice=[sb.Die(8)] * 2),
    "two spinners in hundredths": TWELVE.replace(dice=[SPINNER] * 2),
    "four spinners in hundredths": TWELVE.replace(dice=[SPINNER] * 4),
    "two dice with six weighted faces": TWELVE.replace(dice=[LOADED] * 2),
}
LARGE = {
    "16 tiles": sb.Rules(16),
    "18 tiles, three dice": sb.Rules(18, dice=3),
    "20 tiles, four dice": sb.Rules(20, dice=4),
}
HUGE = LARGE["20 tiles, four dice"]
# Naming them now keeps the lazy imports out of the timings.
solve, evaluate, simulate, strategies = sb.solve, sb.evaluate, sb.simulate, sb.strategies


def play(turns, rules=TWELVE):
    return simulate(rules, strategies.highest_first, turns, seed=1, progress=False).mean


def play_plainly(rules):
    dice = [
        list(Counter(dict(zip(d.faces, d.weights, strict=True))).elements()) for d in rules.dice
    ]
    return baselines.simulate_any_dice(len(rules.tiles), dice, BASELINE_TURNS, seed=1)


def pupils_function(turn):
    return max(turn.legal_moves, key=max)


def play_one_in_the_lab():
    lab = sb.StrategyLab(HUGE, seed=1)
    lab.play(1)
    while lab._working:
        lab._act("work")
    return lab.turns


LITTLE_PLAY = {
    "the lab's odds and Play 1, 20-4d6": play_one_in_the_lab,
    "1,000 random turns, 20-4d6": lambda: simulate(HUGE, strategies.random, 1000, seed=1).mean,
    "value() with four tiles open, 20-4d6": lambda: solve(HUGE).value({3, 4, 9, 20}),
}
JOBS = {
    **LITTLE_PLAY,
    "disagreements": lambda: len(sb.disagreements(sb.Rules(18, dice=3), strategies.lowest_first)),
    "solve": lambda: solve(TWELVE).value(),
    "solve baseline": lambda: baselines.solve(12),
    "simulate two dice": lambda: play(TURNS),
    "baseline two dice": lambda: baselines.simulate(12, BASELINE_TURNS, seed=1),
    "simulate more": lambda: play(10 * TURNS),
    "exact": lambda: float(solve(TWELVE).exact()),
    "evaluate": lambda: evaluate(TWELVE, strategies.highest_first).mean,
    "evaluate function": lambda: evaluate(TWELVE, pupils_function).mean,
}
for name, rules in OTHER_DICE.items():
    JOBS[f"simulate {name}"] = partial(play, TURNS, rules)
    JOBS[f"baseline {name}"] = partial(play_plainly, rules)
for name, rules in LARGE.items():
    JOBS[f"value {name}"] = lambda rules=rules: solve(rules).value()
    JOBS[f"exact {name}"] = lambda rules=rules: float(solve(rules).exact())


def peak_mib():
    if sys.platform == "win32":
        return math.nan
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 2**20


def run_here(job):
    start = time.perf_counter()
    answer = JOBS[job]()
    print(json.dumps([time.perf_counter() - start, peak_mib(), answer]))


def measure(*jobs, repeats=REPEATS):
    """Each job's median seconds, MiB and answer."""
    runs = {job: [] for job in jobs}
    for _ in range(repeats):
        for job in jobs:
            command = [sys.executable, "-m", __spec__.name, job]
            runs[job].append(
                json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
            )
    return [list(map(statistics.median, zip(*runs[job], strict=True))) for job in jobs]


def row(what, ours, baseline="", target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{what:<48}{ours:>20}{baseline:>18}  {target:<24}{verdict}".rstrip(), flush=True)
    return met is not False


def side_by_side(*jobs):
    """Each job's median seconds in this process, with the package's caches emptied each time."""
    runs = {job: [] for job in jobs}
    for _ in range(5 * REPEATS):
        for job in jobs:
            empty_caches()
            runs[job].append(timeit.timeit(JOBS[job], number=1))
    return [statistics.median(runs[job]) for job in jobs]


def solver_row(what, ours, theirs, target=None):
    ratio = f"{theirs / ours:.1f}x" + (f" ({target}x)" if target else "")
    met = theirs / ours >= target if target else None
    return row(what, f"{ours * 1e3:.1f} ms", f"{theirs * 1e3:.1f} ms", ratio, met)


def compare_solvers():
    ours, exact, theirs = side_by_side("solve", "exact", "solve baseline")
    (first, _, value), (their_first, _, expected) = measure("solve", "solve baseline")
    assert math.isclose(value, expected), "The solvers disagree."
    assert math.isclose(JOBS["exact"](), expected), "The exact solver disagrees."
    met = [
        solver_row("solve().value(), first call in a new process", first, their_first, target=25),
        solver_row("the same, caches emptied", ours, theirs, target=25),
    ]
    solver_row("solve().exact() or a hint, caches emptied", exact, theirs)
    return all(met)


def compare_simulators():
    met = []
    for name, rules in {"two dice": TWELVE, **OTHER_DICE}.items():
        results = measure(f"simulate {name}", f"baseline {name}", repeats=3)
        (ours, _, mean), (theirs, _, their_mean) = results
        expected = evaluate(rules, strategies.highest_first).mean
        assert abs(mean - expected) < 0.03, "The simulator disagrees with the exact mean."
        assert abs(their_mean - expected) < 0.3, "The baseline disagrees with the exact mean."
        rate, their_rate = TURNS / ours, BASELINE_TURNS / theirs
        rates, ratio = [f"{each:,.0f} turns/s" for each in (rate, their_rate)], rate / their_rate
        met.append(row(f"simulate(), {name}", *rates, f"{ratio:.0f}x (250x)", ratio >= 250))
    (_, memory, _), (_, more, _) = measure("simulate two dice", "simulate more", repeats=1)
    row("peak memory, 10 and 100 million turns", f"{memory:.0f} and {more:.0f} MiB")
    return all(met)


def time_evaluation():
    (built_in, _, _), (function, _, _) = measure("evaluate", "evaluate function")
    questions = []
    evaluate(TWELVE, lambda turn: questions.append(turn) or pupils_function(turn))
    own = min(timeit.repeat(lambda: list(map(pupils_function, questions)), number=1, repeat=3))
    row("evaluate(), highest first", f"{built_in * 1e3:.1f} ms")
    figures, ours = f"{(function - own) * 1e3:.0f} + {own * 1e3:.0f} ms", function - own
    return row("evaluate(), a function, plus its own time", figures, "", "(300 ms)", ours < 0.3)


def solve_large_boxes():
    met = True
    for name in LARGE:
        for method in ("value", "exact"):
            ((seconds, memory, _),) = measure(f"{method} {name}", repeats=1 if "20" in name else 3)
            target = ("(1.5 s, 500 MiB)", seconds <= 1.5 and memory <= 500) if "18" in name else ()
            target = ("(3 s)", seconds <= 3) if "20" in name else target
            figures = f"{seconds:.2f} s, {memory:.0f} MiB"
            met &= row(f"solve().{method}(), {name}", figures, "", *target)
    return met


def play_a_little():
    met = True
    for name, (seconds, memory, _) in zip(
        LITTLE_PLAY, measure(*LITTLE_PLAY, repeats=1), strict=True
    ):
        met &= row(name, f"{seconds:.2f} s, {memory:.0f} MiB", "", "(400 MiB)", not memory > 400)
    ((seconds, memory, cases),) = measure("disagreements", repeats=1)
    row(f"{cases:,} disagreements, 18-3d6", f"{seconds:.2f} s, {memory:.0f} MiB")
    return met


def compare_quartiles():
    met, generator = True, random.Random(1)
    for size in (30, 50_000):
        values = [generator.random() for _ in range(size)]
        ours, theirs = (
            min(timeit.repeat(partial(function, values), number=1, repeat=9))
            for function in (sb.quartiles, statistics.quantiles)
        )
        times, ratio = [f"{each * 1e3:.3f} ms" for each in (ours, theirs)], ours / theirs
        met &= row(
            f"quartiles(), {size:,} values", *times, f"{ratio:.1f}x as long (3x)", ratio <= 3
        )
    return met


if __name__ == "__main__":
    if len(sys.argv) > 1:
        run_here(sys.argv[1])
    else:
        row("12 tiles, two dice, unless stated", "Package", "Baseline", "Ratio (target)")
        parts = (compare_solvers, compare_simulators, time_evaluation, solve_large_boxes)
        met = [part() for part in (*parts, play_a_little, compare_quartiles)]
        sys.exit(not all(met))
