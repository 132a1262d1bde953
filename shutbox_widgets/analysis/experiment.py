"""Some dice, and the result that is made from their faces."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Any, Literal, get_args

from ..arguments import ArgumentError, of_kind, one_of, several, shown, whole, within
from ..chance.die import ORDINARY, Die, face_paints, only_dice, shape_of
from ..chance.outcomes import Paint
from ..chance.sample_space import MOST_OUTCOMES, SampleSpace
from ..game.cache import by_length, cached
from ..game.dice import Faces
from ..game.rule_wording import name_dice
from ..text import listed, marked, number, tr, tr_plural
from .word_results import Weight, check_results, unordered, word_rolls

Result = Literal["sum", "difference", "product", "largest"]

DICE = range(1, 7)
SIDES = range(4, 21)
MOST_EXAMPLES = 24
RESULT_NAMES: dict[Result, str] = {
    "sum": marked("Total"),
    "difference": marked("Difference"),
    "product": marked("Product"),
    "largest": marked("Largest face"),
}

_VALUE: dict[Result, Callable[[Faces], int]] = {
    "sum": sum,
    "difference": lambda faces: max(faces) - min(faces) if len(faces) > 1 else faces[0],
    "product": prod,
    "largest": max,
}


@dataclass(frozen=True)
class Experiment:
    """`weights`, one for each face, load the first die and any that are like it.

    A result is always a number here. With words, `outcome` and `label` say what it stands for.
    """

    dice: tuple[Die, ...] = (ORDINARY, ORDINARY)
    result: Result = "sum"
    weights: tuple[float, ...] | None = None

    def __post_init__(self) -> None:
        if not self.alike and prod(len(die.faces) for die in self.dice) > MOST_OUTCOMES:
            most = number(MOST_OUTCOMES)
            raise ArgumentError(tr("Unlike dice may have at most {most} outcomes.", most=most))
        if self.worded and self.result != "sum":
            problem = tr("result={result} needs faces that are numbers.", result=shown(self.result))
            raise ArgumentError(problem)
        _ways(self.dice, self.result)

    @property
    def worded(self) -> bool:
        """Whether any die has words for faces."""
        return any(die.worded for die in self.dice)

    @property
    def spun(self) -> bool:
        """Whether the dice are all spinners."""
        return all(shape_of(die) == "spinner" for die in self.dice)

    @property
    def tossed(self) -> bool:
        """Whether the dice are all coins."""
        return all(shape_of(die) == "coin" for die in self.dice)

    def times(self, count: int) -> str:
        """'3 rolls', '3 tosses' or '3 spins'."""
        if self.tossed:
            return tr_plural("{count} toss", "{count} tosses", count)
        if self.spun:
            return tr_plural("{count} spin", "{count} spins", count)
        return tr_plural("{count} roll", "{count} rolls", count)

    @property
    def heading(self) -> str:
        """What the results are, to head an axis or a column."""
        return tr("Result") if self.worded else tr(RESULT_NAMES[self.result])

    @property
    def alike(self) -> bool:
        """Whether the dice are all the same."""
        return len(set(self.dice)) == 1

    @property
    def fair(self) -> bool:
        """Whether every ordered outcome is as likely as any other."""
        return all(len(set(die.values())) == 1 for die in self.face_chances)

    @property
    def loaded(self) -> bool:
        """Whether `weights` make any difference."""
        return self.face_chances[0] != self.dice[0].chances

    @property
    def of(self) -> Callable[[Faces], int]:
        """Gives a roll's result. A difference is the largest face less the smallest."""
        if not self.worded:
            return _VALUE[self.result]
        numbers = _numbers(self.dice)
        return lambda faces: numbers[unordered(faces)]

    @property
    def ways(self) -> Mapping[int, int]:
        """{result: equally likely ways to get it}, lowest first, before any loading."""
        return _ways(self.dice, self.result)

    @property
    def results(self) -> tuple[int, ...]:
        """Every result that the faces can make, lowest first."""
        return tuple(self.ways)

    @property
    def face_chances(self) -> list[dict[int, Fraction]]:
        """Each die's {face: chance}."""
        first = self.dice[0]
        exact = [Fraction(str(weight)) for weight in self.weights or first.weights]
        whole = sum(exact)
        loaded = {face: weight / whole for face, weight in zip(first.faces, exact, strict=True)}
        return [loaded if die == first else die.chances for die in self.dice]

    @property
    def chances(self) -> Mapping[int, Fraction]:
        """{result: chance}, lowest first."""
        return _chances(self)

    def checked(self, name: str, value: object) -> int:
        """The result that a caller means by 7, "red", "red + blue" or ("red", "blue")."""
        if not self.worded:
            return self.numbered(name, value)
        numbers = _numbers(self.dice)
        faces = value if isinstance(value, tuple) else (value,)
        for spelling in (unordered(faces), unordered(str(value).split(" + "))):
            if spelling in numbers:
                return numbers[spelling]
        outcomes = {self.outcome(result): result for result in self.results}
        return outcomes[one_of(name, value, tuple(outcomes))]

    def outcome(self, result: int) -> Any:
        """A result as callers are given it: 7, "red" or "red + blue"."""
        return " + ".join(map(str, _word_rolls(self.dice)[result][0])) if self.worded else result

    def by_outcome(self, counts: Mapping[int, int]) -> dict[Any, int]:
        """Counts of results, as callers are given them."""
        return {self.outcome(result): count for result, count in counts.items()}

    def label(self, result: int) -> str:
        """A result as it is written for the reader."""
        return self.working(_word_rolls(self.dice)[result][0]) if self.worded else str(result)

    def paints(self, result: int) -> list[Paint]:
        """The colour of each word in a result."""
        roll = zip(self.dice, _word_rolls(self.dice)[result][0], strict=True) if self.worded else ()
        return [face_paints(die)[face] for die, face in roll if die.worded]

    def numbered(self, name: str, value: object) -> int:
        """`value` if it is one of `results`."""
        results = self.results
        integer = within(name, value, range(min(results), max(results) + 1))
        if integer not in results:
            raise ArgumentError(tr("These dice cannot make {value}.", value=integer))
        return integer

    def middle(self) -> int:
        """The likeliest result, or the middle one of those that tie."""
        most = max(self.ways.values())
        likeliest = [result for result, ways in self.ways.items() if ways == most]
        return likeliest[(len(likeliest) - 1) // 2]

    def working(self, faces: Faces) -> str:
        """'3 + 4', '3 × 4', 'heads + tails' or just '2, 5'."""
        names = [die.name(face) for die, face in zip(self.dice, faces, strict=True)]
        if self.result in ("sum", "product"):
            return (" + " if self.result == "sum" else " × ").join(names)
        return ", ".join(names)

    def equation(self, faces: Faces) -> str:
        """'3 + 4 = 7' or '2, 5 → 3'; for one die, its face."""
        if len(faces) == 1 or self.worded:
            return self.working(faces)
        sign = "=" if self.result in ("sum", "product") else "→"
        return f"{self.working(faces)} {sign} {self.of(faces)}"

    def name(self) -> str:
        """'2 fair 6-sided dice', or whatever else they are."""
        first, count = self.dice[0], len(self.dice)
        like_dice = self.alike and only_dice(self.dice)
        if self.weights and self.loaded:
            ratio = " : ".join(f"{weight:g}" for weight in self.weights)
            if not like_dice:
                faces = listed(map(first.name, first.faces))
                slots = {"dice": name_dice(self.dice), "faces": faces, "ratio": ratio}
                return tr("{dice}, with the faces {faces} weighted {ratio}", **slots)
            return tr_plural(
                "{count} die with faces weighted {ratio}",
                "{count} dice with faces weighted {ratio}",
                count,
                ratio=ratio,
            )
        if like_dice and first.counts_up and not first.names:
            return tr_plural(
                "{count} fair {sides}-sided die",
                "{count} fair {sides}-sided dice",
                count,
                sides=len(first.faces),
            )
        return name_dice(self.dice)


def checked_dice(dice: Any, counts: range = DICE, sides: int = 6) -> tuple[Die, ...]:
    """The argument `dice`: a number of dice with so many `sides`, one Die, or several."""
    if isinstance(dice, str) or not isinstance(dice, Die | Iterable):
        return (Die(within("sides", sides, SIDES)),) * within("dice", dice, counts)
    given = (dice,) if isinstance(dice, Die) else several("dice", dice)
    within(tr("The number of dice"), len(given), counts)
    return tuple(of_kind(tr("Each die"), die, Die) for die in given)


def checked_weights(weights: Any, faces: int = 6) -> tuple[float, ...]:
    """Relative weights, one for each face of a die."""
    found = tuple(weights) if isinstance(weights, Iterable) else ()
    try:
        usable = len(found) == faces and all(0 <= weight <= 1e9 for weight in found) and any(found)
    except TypeError:
        usable = False
    if not usable:
        raise ArgumentError(
            tr(
                "weights must be {faces} numbers, none negative and not all 0, not {value}.",
                faces=faces,
                value=shown(weights),
            )
        )
    return tuple(float(weight) if whole(weight) is None else int(weight) for weight in found)


def checked_experiment(
    dice: Any = 2, result: Any = "sum", weights: Any = None, sides: int = 6
) -> Experiment:
    """The experiment that these arguments of a public function describe."""
    dice = checked_dice(dice, sides=sides)
    weights = None if weights is None else checked_weights(weights, len(dice[0].faces))
    return Experiment(dice, one_of("result", result, get_args(Result)), weights)


def alike_ways(experiment: Experiment) -> dict[int, int]:
    """The part of `ways` in which every die shows the same number."""
    dice, ways = experiment.dice, dict.fromkeys(experiment.ways, 0)
    for face in common_faces(dice):
        weight = prod(die.weights[die.faces.index(face)] for die in dice)
        ways[experiment.of((face,) * len(dice))] += weight
    return ways


def common_faces(dice: Sequence[Die]) -> list[int]:
    """The faces that every die has."""
    return [face for face in dice[0].faces if all(face in die.faces for die in dice)]


@cached(lambda found: MOST_EXAMPLES * by_length(found[0]))
def examples(
    experiment: Experiment, ordered: bool
) -> tuple[dict[int, int], dict[int, list[Faces]]]:
    """How many different rolls give each result, and the first few of them.

    Unless `ordered`, 3+4 and 4+3 are one roll, which needs dice that are alike.
    """
    dice, of = experiment.dice, experiment.of
    rolls: Iterable[Faces] = (
        SampleSpace.roll(*dice)
        if ordered
        else combinations_with_replacement(dice[0].faces, len(dice))
    )
    counts, first = dict.fromkeys(experiment.ways, 0), defaultdict[int, list[Faces]](list)
    for roll in rolls:
        result = of(roll)
        counts[result] += 1
        if counts[result] <= MOST_EXAMPLES:
            first[result].append(roll)
    return counts, first


def orders(faces: Faces) -> int:
    """How many ordered outcomes show these faces."""
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))


@cached()
def _ways(dice: tuple[Die, ...], result: Result) -> dict[int, int]:
    return _combined(_weighted(dice), result)


@cached()
def _word_rolls(dice: tuple[Die, ...]) -> dict[int, tuple[Faces, int]]:
    return word_rolls(_weighted(dice))


@cached()
def _numbers(dice: tuple[Die, ...]) -> dict[tuple[str, ...], int]:
    return {unordered(roll): result for result, (roll, _) in _word_rolls(dice).items()}


def _weighted(dice: tuple[Die, ...]) -> list[dict[Any, int]]:
    return [dict(zip(die.faces, die.weights, strict=True)) for die in dice]


@cached()
def _chances(experiment: Experiment) -> dict[int, Fraction]:
    return _combined(experiment.face_chances, experiment.result)


def _combined(dice: Sequence[Mapping[int, Weight]], result: Result) -> dict[int, Weight]:
    """One die at a time: six 20-sided dice have too many outcomes for a SampleSpace to list."""
    if any(isinstance(face, str) for die in dice for face in die):
        return {result: weight for result, (_, weight) in word_rolls(dice).items()}
    value = _VALUE[result]
    so_far: dict[Faces, Weight] = {(face,): weight for face, weight in dice[0].items()}
    earlier: Faces
    for die in dice[1:]:
        after: dict[Faces, Weight] = {}
        for (earlier, ways), (face, weight) in product(so_far.items(), die.items()):
            faces = (*earlier, face)
            key = (min(faces), max(faces)) if result == "difference" else (value(faces),)
            after[key] = after.get(key, 0) + ways * weight
        so_far = after
        check_results(len(set(map(value, so_far))))
    found: dict[int, Weight] = {}
    for kept in sorted(so_far, key=value):
        found[value(kept)] = found.get(value(kept), 0) + so_far[kept]
    return found


TWO_DICE = Experiment()
