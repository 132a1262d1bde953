"""An invented game's exact odds, beside those of the classic game."""

from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import Literal, NamedTuple, TypedDict

from ...analysis.pacing.slices import part
from ...chance.quartiles import quartiles
from ...game.cache import by_length, cached
from ...game.rules import Rules
from ...text import marked, number, percent, tr

Guess = Literal["easier", "same", "harder"]

GUESSES: dict[Guess, str] = {
    "easier": marked("Easier"),
    "same": marked("About the same"),
    "harder": marked("Harder"),
}
_VERDICTS: dict[Guess, str] = {
    "easier": marked("Your game is easier to shut."),
    "same": marked("Your game is about as hard: the chances are less than 1 in 100 apart."),
    "harder": marked("Your game is harder to shut."),
}
_MISSED: dict[Guess, str] = {
    "easier": marked("You predicted easier. What could explain the surprise?"),
    "same": marked("You predicted about the same. What could explain the surprise?"),
    "harder": marked("You predicted harder. What could explain the surprise?"),
}
_ABOUT_THE_SAME = 0.01
_BAND_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200)
_MOST_BANDS = 10
# The bands are sized for all but this share of turns. Freak scores would make them too coarse.
_TAIL = 0.01
_LONGEST_FRACTION = 10**60


class Outlook(NamedTuple):
    """Perfect play: to shut the box for `shut`, and for the lowest mean penalty otherwise."""

    shut: Fraction | float
    mean: float
    distribution: dict[int, float]


class GameOdds(TypedDict):
    name: str
    rules: str
    chance: str
    share: float
    often: str
    exact: str
    figures: list[str]


class SpreadBar(TypedDict):
    text: str
    length: float


class SpreadBand(TypedDict):
    penalty: str
    bars: list[SpreadBar]


class OddsView(TypedDict):
    verdict: str
    prediction: str
    games: list[GameOdds]
    penalty: str
    bands: list[SpreadBand]
    figures: list[str]


def working_out(rules: Rules, known: dict[Rules, Outlook]) -> Iterator[float]:
    """Add a large game's outlook to `known`, in slices that each yield the fraction done."""
    from ...analysis.solving.evaluation import evaluating
    from ...analysis.solving.solver import solving

    shut = (yield from part(solving(rules, "shut"), 0, 0.35)).value()
    best = yield from part(solving(rules), 0.35, 0.7)
    odds = yield from part(evaluating(rules, best), 0.7, 1)
    known[rules] = Outlook(shut, odds.mean, odds.distribution)


@cached(lambda found: by_length(found.distribution))
def outlook(rules: Rules) -> Outlook:
    """A small game's outlook, with its chance to shut as a fraction."""
    from ...analysis.solving.evaluation import evaluate
    from ...analysis.solving.solver import solve

    odds = evaluate(rules, solve(rules))
    return Outlook(solve(rules, "shut").exact(), odds.mean, odds.distribution)


def odds_view(rules: Rules, ours: Outlook, name: str, guess: Guess) -> OddsView:
    """The classic game is scored as `rules` is, so that the penalties can be compared."""
    classic = Rules(scoring=rules.scoring)
    theirs = outlook(classic)
    lead = float(ours.shut) - float(theirs.shut)
    truth: Guess = "same" if abs(lead) < _ABOUT_THE_SAME else "easier" if lead > 0 else "harder"
    by_digits = rules.scoring == "digits"
    return {
        "verdict": tr(_VERDICTS[truth]),
        "prediction": tr("Just as you predicted!") if guess == truth else tr(_MISSED[guess]),
        "games": [_game(name, rules, ours), _game(tr("Classic"), classic, theirs)],
        "penalty": tr("Digits in the penalty") if by_digits else tr("Penalty"),
        "bands": _bands([ours, theirs], by_digits),
        "figures": [tr("Mean"), tr("Median"), tr("Middle half")],
    }


def _game(name: str, rules: Rules, game: Outlook) -> GameOdds:
    shut = game.shut
    lower, median, upper = quartiles(game.distribution)
    short = isinstance(shut, Fraction) and shut.denominator < _LONGEST_FRACTION
    return {
        "name": name,
        "rules": f"{rules.label}.",
        "chance": percent(shut),
        "share": float(shut),
        "often": _how_often(shut),
        "exact": str(shut) if short else "",
        "figures": [number(game.mean, 1), _penalty(median), _span(lower, upper)],
    }


def _how_often(chance: Fraction | float) -> str:
    if chance in (0, 1):
        return tr("Every time") if chance else tr("This box can never be shut")
    if chance < 0.5:
        return tr("About 1 game in {games}", games=number(1 / Fraction(chance)))
    return tr("About {games} games in 100", games=min(round(float(chance) * 100), 99))


def _quantile(distribution: dict[int, float], share: float) -> int:
    """The lowest penalty that this share of turns do not exceed."""
    penalties = sorted(distribution)
    so_far = list(accumulate(distribution[penalty] for penalty in penalties))
    return penalties[bisect_left(so_far, share)]


def _bands(games: list[Outlook], by_digits: bool) -> list[SpreadBand]:
    """No penalty has a band of its own; the rest are grouped in even steps, and a last wide one."""

    def size(penalty: int) -> int:
        return len(str(penalty)) if by_digits and penalty else penalty

    highest = max(size(max(game.distribution)) for game in games)
    usual = max(size(_quantile(game.distribution, 1 - _TAIL)) for game in games)
    width = next(width for width in _BAND_WIDTHS if usual <= width * _MOST_BANDS)
    last = min(-(-highest // width), -(-usual // width) + 1)
    columns: list[dict[int, float]] = [{} for _ in games]
    for column, game in zip(columns, games, strict=True):
        for penalty, chance in game.distribution.items():
            band = min(-(-size(penalty) // width), last)
            column[band] = column.get(band, 0) + chance
    tallest = max(max(column.values()) for column in columns)
    return [
        {
            "penalty": _span(
                max(0, (band - 1) * width + 1), band * width if band < last else highest
            ),
            "bars": [
                {"text": percent(min(chance, 1)), "length": chance / tallest}
                for chance in (column.get(band, 0) for column in columns)
            ],
        }
        for band in range(last + 1)
    ]


def _span(least: float, most: float) -> str:
    return _penalty(least) if least == most else f"{_penalty(least)}–{_penalty(most)}"


def _penalty(value: float) -> str:
    return number(value, 1 if value % 1 else 0)
