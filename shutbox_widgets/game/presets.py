"""Named rule sets. They compose: `presets.thai.replace(tiles=12, scoring="count")`."""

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

by_name: dict[str, Rules] = {
    "Classic": classic,
    "Ten tiles": ten_tiles,
    "Twelve tiles": twelve_tiles,
    "Small box": small_box,
    "Always two dice": two_dice,
    "One die at the end": auto_one_die,
    "Always one die": one_die,
    "Missionary": missionary,
    "Pub digits": pub_digits,
    "Unlucky Seven": unlucky_seven,
    "2 to Go": two_to_go,
    "3 to Go": three_to_go,
    "2 to Start": two_to_start,
    "3 to Start": three_to_start,
    "At most two tiles": two_tiles,
    "Jackpot": jackpot,
    "Thai": thai,
}
