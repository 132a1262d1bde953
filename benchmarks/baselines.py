"""Plain-Python yardsticks for the solver and the simulator: dice added, sum scoring.

They are written as a capable programmer would write them without numpy, and share no code with
the package, so the benchmark can also check that both sides give the same answer.
"""

import random
from functools import cache

TOTAL_CHANCES = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}


def mask_totals(tiles):
    """The total of the tiles in each bit mask."""
    totals = [0]
    for tile in range(1, tiles + 1):
        totals += [total + tile for total in totals]
    return totals


def moves_by_total(totals, rolls=TOTAL_CHANCES):
    """The masks that add up to each roll, highest first."""
    moves = {total: [] for total in rolls}
    for mask in reversed(range(len(totals))):
        if totals[mask] in moves:
            moves[totals[mask]].append(mask)
    return moves


def solve(tiles):
    """Perfect play's mean penalty: a memoised recursion over bit masks, moves precomputed."""
    totals = mask_totals(tiles)
    rolls = [(TOTAL_CHANCES[total], moves) for total, moves in moves_by_total(totals).items()]

    @cache
    def value(open):
        mean = 0.0
        for chance, moves in rolls:
            options = [value(open ^ move) for move in moves if open & move == move]
            mean += chance * (min(options) if options else totals[open])
        return mean

    return value(len(totals) - 1)


def simulate(tiles, turns, seed):
    """Highest first's observed mean penalty: a loop that rolls with `random`."""
    totals = mask_totals(tiles)
    moves = moves_by_total(totals)
    randint = random.Random(seed).randint
    penalties = 0
    for _ in range(turns):
        open = len(totals) - 1
        while open:
            for move in moves[randint(1, 6) + randint(1, 6)]:
                if open & move == move:
                    open ^= move
                    break
            else:
                break
        penalties += totals[open]
    return penalties / turns


def simulate_any_dice(tiles, dice, turns, seed):
    """The same loop for any dice, each given as a list in which a likelier face is repeated."""
    totals = mask_totals(tiles)
    moves = moves_by_total(totals, range(1, sum(map(max, dice)) + 1))
    choice = random.Random(seed).choice
    penalties = 0
    for _ in range(turns):
        open = len(totals) - 1
        while open:
            for move in moves[sum(map(choice, dice))]:
                if open & move == move:
                    open ^= move
                    break
            else:
                break
        penalties += totals[open]
    return penalties / turns
