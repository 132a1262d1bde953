"""Which work is quick, which is heavy and which is refused. No numpy here."""

from collections.abc import Callable
from contextvars import ContextVar
from math import prod

from ...game.cache import cached
from ...game.effort import fraction_bits
from ...game.rules import Rules

#: Called with an estimate in bytes before work of over about 100 ms or 30 MiB, unless its result
#: is cached. One job may call it several times. Whatever it raises leaves every cache sound.
before_heavy_work: ContextVar[Callable[[int], object]] = ContextVar(
    "before_heavy_work", default=lambda _bytes: None
)

_QUICK_EFFORT = 2**23
_QUICK_ROLLS = 20_000
# The two-player solvers go through every position hundreds of times.
_MOST_FOR_ONE_PASS = 2**22
_MOST_FOR_ALL_PASSES = 2**31
_QUICK_FOR_ALL_PASSES = 2**25
_PASSES_FOR_A_DUEL = 300

_BYTES_FOR_ANY_WORK = 2**24
_BYTES_FOR_A_POSITION = 200
_BYTES_FOR_A_ROLL = 200


def is_quick(rules: Rules, shut: int = 0) -> bool:
    """Whether hints and odds take about a tenth of a second at most, with so many tiles `shut`."""
    return rules._effort() >> shut <= _QUICK_EFFORT


def ordered_rolls(rules: Rules) -> int:
    """How many different rolls all the dice have."""
    return prod(len(die.faces) for die in rules.dice)


def exact_bytes(rules: Rules) -> int:
    """About how much memory one position's exact value takes."""
    return 32 + fraction_bits(rules.tiles, rules._offers(rules._dice_counts()[-1])) // 4


def announce(rules: Rules, *, long: bool = False) -> None:
    """Call `before_heavy_work` if these rules are large, or the work is `long` under any."""
    if long or not is_quick(rules) or ordered_rolls(rules) > _QUICK_ROLLS:
        positions = (_BYTES_FOR_A_POSITION + exact_bytes(rules)) << len(rules.tiles)
        rolls = _BYTES_FOR_A_ROLL * ordered_rolls(rules)
        before_heavy_work.get()(_BYTES_FOR_ANY_WORK + positions + rolls)


def fits_two_players(rules: Rules, *, to_beat: bool = True) -> bool:
    """Whether the two-player solvers take these rules. Only a round has scores `to_beat`."""
    one_pass, scores = _two_player_effort(rules)
    return one_pass <= _MOST_FOR_ONE_PASS and one_pass * scores * to_beat <= _MOST_FOR_ALL_PASSES


def announce_two_players(rules: Rules, *, to_beat: bool) -> None:
    """`announce` for a two-player solver."""
    one_pass, scores = _two_player_effort(rules)
    passes = scores if to_beat else _PASSES_FOR_A_DUEL
    announce(rules, long=one_pass * passes > _QUICK_FOR_ALL_PASSES)


@cached()
def _two_player_effort(rules: Rules) -> tuple[int, int]:
    """The outcomes weighed in one pass through the box, and how many scores there are."""
    movable = rules._movable(whatever_one_die=True)
    scores = 1 << len(movable) if rules.scoring == "digits" else rules.penalty(movable)
    return rules._choices() << len(movable), scores
