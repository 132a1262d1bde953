"""Named rule sets, which compose.

>>> sb.presets.thai.replace(tiles=12).id
'12-thai'
"""

from ..arguments import one_of
from ..chance.die import Die
from ..text import marked, tr
from .rules import Rules

classic = Rules()
ten_tiles = Rules(tiles=10)
twelve_tiles = Rules(tiles=12)
small_box = Rules(tiles=6, one_die="always")
two_dice = Rules(one_die="never")
auto_one_die = Rules(one_die="auto")
one_die = Rules(one_die="always")
missionary = Rules(scoring="count")
pub_digits = Rules(scoring="digits")
unlucky_seven = Rules(unlucky_seven=True)
two_to_go = Rules(finish_with=2)
three_to_go = Rules(finish_with=3)
two_to_start = Rules(start_with=2)
three_to_start = Rules(start_with=3)
two_tiles = Rules(max_tiles=2)
jackpot = Rules(moves="jackpot")
thai = Rules(moves="thai")

first_box = Rules(tiles=6, dice=1, scoring="count")
plus_or_minus = Rules(combine=("add", "subtract"))
times_tables = Rules(tiles=(1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 20), combine="multiply")
free_doubles = Rules(free_doubles=True)
three_dice = Rules(tiles=12, dice=3)
big_dice = Rules(tiles=12, dice=(Die(8), Die(8)))
spinner = Rules(tiles=6, dice=(Die({1: 3, 2: 2, 3: 1}), Die(4)))

_NAMES = {
    "classic": marked("Classic"),
    "ten_tiles": marked("Ten tiles"),
    "twelve_tiles": marked("Twelve tiles"),
    "small_box": marked("Small box"),
    "two_dice": marked("Always two dice"),
    "auto_one_die": marked("One die at the end"),
    "one_die": marked("Always one die"),
    "missionary": marked("Missionary"),
    "pub_digits": marked("Pub digits"),
    "unlucky_seven": marked("Unlucky Seven"),
    "two_to_go": marked("2 to Go"),
    "three_to_go": marked("3 to Go"),
    "two_to_start": marked("2 to Start"),
    "three_to_start": marked("3 to Start"),
    "two_tiles": marked("At most two tiles"),
    "jackpot": marked("Jackpot"),
    "thai": marked("Thai"),
    "first_box": marked("My first box"),
    "plus_or_minus": marked("Plus or minus"),
    "times_tables": marked("Times tables"),
    "free_doubles": marked("Free doubles"),
    "three_dice": marked("Three dice"),
    "big_dice": marked("Eight-sided dice"),
    "spinner": marked("Spinner"),
}

#: A preset's id is its name in this module.
by_id: dict[str, Rules] = {id: globals()[id] for id in _NAMES}
#: By English name, whatever language is spoken.
by_name: dict[str, Rules] = {english: by_id[id] for id, english in _NAMES.items()}
#: The ids of good games from which to start inventing one.
HOUSE = tuple(_NAMES)[tuple(_NAMES).index("first_box") :]


def name(id: str) -> str:
    """What the preset with this `id` is called in the reader's language.

    >>> sb.presets.name("two_to_go")
    '2 to Go'
    """
    return tr(_NAMES[one_of("id", id, tuple(_NAMES))])


def id_of(rules: Rules) -> str | None:
    """The id of the preset that has exactly these `rules`, if one has.

    >>> sb.presets.id_of(sb.Rules(tiles=10))
    'ten_tiles'
    """
    return next((id for id, preset in by_id.items() if preset == rules), None)
