"""Speed of the two-player solvers, beside plain-Python baselines.

    python -m benchmarks.two_players

Method: wall time of one solve with every cache emptied, so table building is timed and imports are
not; the median of five. The baselines, run once each, are the textbook methods over the same
`Rules`: memoised recursion for each score to beat, and undamped value iteration until no value
moves by 1e-12. The exit status is 1 if nine tiles take over 1 s or the two sides disagree.
"""

import statistics
import sys
import time
from collections import Counter
from functools import cache
from itertools import combinations

import shutbox_widgets as sb
from benchmarks.caches import empty_caches
from shutbox_widgets.analysis.solving import duel


def without(tiles, gone):
    return tuple(tile for tile in tiles if tile not in gone)


def graph(rules):
    """tiles -> for each choice of dice, {positions on offer: chance}; smallest first."""

    def offers(tiles, dice):
        moves = Counter(rules.legal_moves(tiles, faces) for faces in rules.rolls(dice))
        return {tuple(without(tiles, m) for m in ms): n / 6**dice for ms, n in moves.items()}

    return {
        tiles: [offers(tiles, dice) for dice in rules.dice_choices(tiles)]
        for size in range(len(rules.tiles))
        for tiles in combinations(rules.tiles, size + 1)
    }


def backup(choices, value, stuck):
    return max(
        sum(chance * max(map(value, ends), default=stuck) for ends, chance in offers.items())
        for offers in choices
    )


def plain_head_to_head(rules):
    positions = graph(rules)

    def best(ending):
        @cache
        def value(tiles):
            return backup(positions[tiles], value, ending(rules.penalty(tiles))) if tiles else 1

        return value(rules.tiles)

    @cache
    def second(target):
        return best(lambda mine: (mine < target) + (mine == target) / 2)

    return best(lambda mine: 1 - second(mine))


def plain_duel(rules):
    positions = graph(rules)
    values = {(): 1, **dict.fromkeys(positions, 0.5)}
    moved = 1
    while moved > 1e-12:
        before = dict(values)
        for tiles, choices in positions.items():
            theirs = without(rules.tiles, tiles)
            values[tiles] = backup(
                choices, values.get, 1 - values[theirs] if theirs else values[tiles]
            )
        moved = max(abs(values[tiles] - before[tiles]) for tiles in positions)
    return values[rules.tiles]


def timed(solve, rules):
    empty_caches()
    start = time.perf_counter()
    value = solve(rules)
    return time.perf_counter() - start, value


def main():
    games = {
        "head to head": (lambda rules: sb.solve_head_to_head(rules).value(), plain_head_to_head),
        "1-on-1": (lambda rules: sb.solve_duel(rules).value(), plain_duel),
    }
    cases = [
        ("head to head", sb.Rules(9)),
        ("head to head", sb.Rules(9, scoring="digits")),
        ("head to head", sb.Rules(12)),
        ("1-on-1", sb.Rules(9)),
        ("1-on-1", sb.Rules(9, one_die="auto", max_tiles=1)),
        ("1-on-1", sb.Rules(12)),
    ]
    passed = True
    print(f"{'Game':13}{'Rules':45}{'Value':>12}{'Ours':>9}{'Baseline':>10}{'Difference':>12}")
    for game, rules in cases:
        ours, baseline = games[game]
        runs = [timed(ours, rules) for _ in range(5)]
        seconds, value = statistics.median(run[0] for run in runs), runs[0][1]
        slow, check = timed(baseline, rules)
        gap = abs(value - check)
        print(f"{game:13}{rules!r:45}{value:12.9f}{seconds:7.3f} s{slow:8.2f} s{gap:12.0e}")
        passed &= gap < duel.TOLERANCE and (len(rules.tiles) > 9 or seconds < 1)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
