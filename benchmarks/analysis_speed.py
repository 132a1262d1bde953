"""Speed and memory of the solver and the simulator, beside plain-Python baselines.

    python -m benchmarks.analysis_speed

Method: table building is always timed and imports never are. Rows marked "caches emptied" run in
one process, with every cache of the package cleared before each call. Every other timing is taken
in a new process. Package and baseline alternate, and the table gives the median of each.
The baseline simulator plays 200,000 turns, as its speed does not depend on the number. Memory is
the whole process's peak resident size (not available on Windows). The exit status is 1 if a
target is missed or the two sides disagree about an answer.
"""

import json
import math
import statistics
import subprocess
import sys
import time
import timeit

import shutbox_widgets as sb
from benchmarks import baselines
from benchmarks.caches import empty_caches

REPEATS = 7
TURNS = 10_000_000
BASELINE_TURNS = 200_000
TWELVE = sb.Rules(tiles=12, one_die="never")
SIXTEEN = sb.Rules(tiles=16)
# Naming them now keeps the lazy imports out of the timings.
solve, evaluate, simulate, strategies = sb.solve, sb.evaluate, sb.simulate, sb.strategies


def play(turns):
    return simulate(TWELVE, strategies.highest_first, turns, seed=1, progress=False).mean


JOBS = {
    "solve": lambda: solve(TWELVE).value(),
    "solve baseline": lambda: baselines.solve(12),
    "simulate": lambda: play(TURNS),
    "simulate baseline": lambda: baselines.simulate(12, BASELINE_TURNS, seed=1),
    "simulate more": lambda: play(10 * TURNS),
    "exact": lambda: float(solve(TWELVE).exact()),
    "evaluate": lambda: evaluate(TWELVE, strategies.highest_first).mean,
    "evaluate function": lambda: evaluate(TWELVE, lambda turn: turn.legal_moves[0]).mean,
    "sixteen": lambda: solve(SIXTEEN).value(),
    "sixteen exact": lambda: float(solve(SIXTEEN).exact()),
}


def peak_megabytes():
    if sys.platform == "win32":
        return math.nan
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def run_here(job):
    start = time.perf_counter()
    answer = JOBS[job]()
    print(json.dumps([time.perf_counter() - start, peak_megabytes(), answer]))


def measure(*jobs, repeats=REPEATS):
    """Each job's median seconds, megabytes and answer."""
    runs = {job: [] for job in jobs}
    for _ in range(repeats):
        for job in jobs:
            command = [sys.executable, "-m", __spec__.name, job]
            runs[job].append(json.loads(subprocess.check_output(command)))
    return [list(map(statistics.median, zip(*runs[job], strict=True))) for job in jobs]


def row(what, ours, baseline="", target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{what:<44}{ours:>20}{baseline:>18}  {target:<24}{verdict}".rstrip(), flush=True)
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
    met = solver_row("solve().value(), caches emptied", ours, theirs, target=15)
    solver_row("the same, first call in a new process", first, their_first)
    solver_row("solve().exact() or a hint, caches emptied", exact, theirs)
    return met


def compare_simulators():
    (ours, memory, mean), (theirs, _, their_mean) = measure("simulate", "simulate baseline")
    (exact, _, expected), (slow, _, _), (_, more_memory, _) = measure(
        "evaluate", "evaluate function", "simulate more", repeats=1
    )
    assert abs(mean - expected) < 0.03, "The simulator disagrees with the exact mean."
    assert abs(their_mean - expected) < 0.2, "The baseline disagrees with the exact mean."
    rate, their_rate = TURNS / ours, BASELINE_TURNS / theirs
    ratio = rate / their_rate
    met = row(
        "simulate(), 10 million turns",
        f"{rate:,.0f} turns/s",
        f"{their_rate:,.0f} turns/s",
        f"{ratio:.0f}x (200x)",
        ratio >= 200,
    )
    row("peak memory, 10 and 100 million turns", f"{memory:.0f} and {more_memory:.0f} MB")
    row("evaluate(), highest first", f"{exact * 1e3:.1f} ms")
    row("evaluate(), the same as a Python function", f"{slow * 1e3:.0f} ms")
    return met


def solve_sixteen():
    met = []
    results = measure("sixteen", "sixteen exact", repeats=3)
    for method, (seconds, memory, _) in zip(("value", "exact"), results, strict=True):
        figures, fits = f"{seconds * 1e3:.0f} ms, {memory:.0f} MB", seconds <= 0.5 and memory <= 300
        met.append(row(f"16 tiles, solve().{method}()", figures, "", "(500 ms, 300 MB)", fits))
    return all(met)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        run_here(sys.argv[1])
    else:
        row("12 tiles, two dice, unless stated", "Package", "Baseline", "Ratio (target)")
        sys.exit(not all([compare_solvers(), compare_simulators(), solve_sixteen()]))
