"""Every outcome of an experiment in stages, each with its exact chance."""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from math import comb, prod
from types import MappingProxyType
from typing import Any, TypeVar

from ..arguments import ArgumentError, flag, of_kind, several, shown, within
from ..text import number, tr, tr_plural
from .die import Die

MOST_OUTCOMES = 300_000
MOST_STAGES = 20
MOST_IN_BAG = 1_000
COPIES = TRIALS = range(1_000_001)

Outcome = tuple[Any, ...]
Event = Callable[..., object]
_Value = TypeVar("_Value", bound=Hashable)


@dataclass(frozen=True)
class Bag:
    """What is drawn from: each different thing, and how many there are of it."""

    contents: tuple[tuple[Any, int], ...]
    replace: bool


class SampleSpace:
    """Ordered outcomes with exact chances, made by `roll` or `draw`.

    An event is a function with one argument for each stage: `lambda red, white: red > white`. A
    space has at most 20 stages and 300,000 outcomes, which is enough for seven ordinary dice.

    >>> two = sb.SampleSpace.roll(sb.Die(6), sb.Die(6))
    >>> two.chance(lambda red, white: red + white == 7, given=lambda red, white: red == 3)
    Fraction(1, 6)
    """

    _source: tuple[Die, ...] | Bag
    _weights: dict[Outcome, int]

    def __init__(self, *_given: object, **_named: object) -> None:
        raise ArgumentError(tr("Make a sample space with SampleSpace.roll or SampleSpace.draw."))

    @classmethod
    def roll(cls, *dice: Die) -> "SampleSpace":
        """One roll of each die, in order. An event is given their faces: numbers, or words."""
        within(tr("The number of dice"), len(dice), range(1, MOST_STAGES + 1))
        for die in dice:
            of_kind(tr("Each die"), die, Die)
        stages = [dict(zip(die.faces, die.weights, strict=True)) for die in dice]
        return cls._of(dice, _separate(stages))

    @classmethod
    def draw(
        cls, bag: Iterable[Hashable] | Mapping[Any, int], count: int = 1, replace: bool = False
    ) -> "SampleSpace":
        """`count` things from `bag`, one by one. With `replace`, each is put back.

        A bag is a list, in which things may repeat, or `{thing: how many}`.
        """
        contents = _contents(bag)
        count = within(tr("The number of draws"), count, range(1, MOST_STAGES + 1))
        source = Bag(tuple(contents.items()), flag("replace", replace))
        if source.replace:
            return cls._of(source, _separate([contents] * count))
        if count > contents.total():
            raise ArgumentError(
                tr(
                    "A bag of {size} cannot give {count} unless they are put back: replace=True.",
                    size=contents.total(),
                    count=count,
                )
            )
        _check_size(_count_draws(contents, count))
        weights: dict[Outcome, int] = {(): 1}
        for _ in range(count):
            weights = {
                (*drawn, thing): weight * left
                for drawn, weight in weights.items()
                for thing, copies in contents.items()
                if (left := copies - drawn.count(thing))
            }
        return cls._of(source, weights)

    @property
    def stages(self) -> int:
        """How many dice are rolled, or things drawn."""
        return len(next(iter(self._weights)))

    @property
    def outcomes(self) -> dict[Outcome, Fraction]:
        """Each different outcome and its chance."""
        return _shares(self._weights)

    @property
    def ways(self) -> Mapping[Outcome, int]:
        """In how many equally likely ways each different outcome happens."""
        return MappingProxyType(self._weights)

    def chance(self, event: Event, given: Event | None = None) -> Fraction:
        """The chance of `event`, among the outcomes in which `given` happens."""
        possible = self._given(given)
        return Fraction(sum(_where(event, possible).values()), sum(possible.values()))

    def distribution(
        self, value: Callable[..., _Value], given: Event | None = None
    ) -> dict[_Value, Fraction]:
        """The chance of each result of `value`, lowest first if results can be compared."""
        possible = self._given(given)
        weights: Counter[Any] = Counter()
        for result, weight in zip(results(value, possible), possible.values(), strict=True):
            weights[_countable(result)] += weight
        try:
            return _shares(dict(sorted(weights.items())))
        except TypeError:
            return _shares(weights)

    def independent(self, first: Event, second: Event) -> bool:
        """Whether the chance of both is exactly the product of their chances."""
        both = _where(second, _where(first, self._weights))
        together = Fraction(sum(both.values()), sum(self._weights.values()))
        return together == self.chance(first) * self.chance(second)

    def sample(self, trials: int, seed: int | str | None = None) -> list[Outcome]:
        """The outcomes of running the experiment `trials` times. A seed repeats them."""
        trials = within("trials", trials, TRIALS)
        if seed is not None and not isinstance(seed, str):
            seed = within("seed", seed, range(2**63 - 1))
        outcomes, weights = list(self._weights), list(self._weights.values())
        return random.Random(seed).choices(outcomes, weights, k=trials)

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._weights)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SampleSpace):
            return NotImplemented
        return (self._source, self.stages) == (other._source, other.stages)

    def __hash__(self) -> int:
        return hash((self._source, self.stages))

    def __repr__(self) -> str:
        return f"SampleSpace(stages={self.stages}, outcomes={len(self)})"

    @classmethod
    def _of(cls, source: tuple[Die, ...] | Bag, weights: dict[Outcome, int]) -> "SampleSpace":
        space = object.__new__(cls)
        space._source, space._weights = source, weights
        return space

    def _given(self, condition: Event | None) -> dict[Outcome, int]:
        possible = self._weights if condition is None else _where(condition, self._weights)
        if not possible:
            raise ArgumentError(tr("The condition cannot happen, so there is no chance given it."))
        return possible


def source_of(space: SampleSpace) -> tuple[Die, ...] | Bag:
    """The dice or the bag that `space` was made from."""
    return space._source


def _separate(stages: Sequence[Mapping[Any, int]]) -> dict[Outcome, int]:
    """The outcomes of stages that have no effect on each other."""
    _check_size(prod(map(len, stages)))
    weights = map(prod, product(*(stage.values() for stage in stages)))
    return dict(zip(product(*stages), weights, strict=True))


def _shares(weights: Mapping[_Value, int]) -> dict[_Value, Fraction]:
    total = sum(weights.values())
    return {key: Fraction(weight, total) for key, weight in weights.items()}


def _where(event: Event, weights: dict[Outcome, int]) -> dict[Outcome, int]:
    happened = zip(weights.items(), results(event, weights), strict=True)
    return dict(entry for entry, happens in happened if happens)


def results(function: Event, outcomes: Iterable[Outcome]) -> Iterator[object]:
    """`function` of each outcome, or a plain error if it cannot be called in that way."""
    for outcome in outcomes:
        try:
            yield function(*outcome)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise  # from inside the function, so the call itself was sound
            names = ", ".join("abcdefghijklmnopqrstuvwxyz"[: len(outcome)])
            raise ArgumentError(
                tr_plural(
                    "An event here is a function of {count} argument, like {example}. "
                    "{given} is not.",
                    "An event here is a function of {count} arguments, one for each stage, "
                    "like {example}. {given} is not.",
                    len(outcome),
                    example=f"lambda {names}: a == 1",
                    given=getattr(function, "__name__", None) or shown(function),
                )
            ) from error


def _countable(thing: object) -> Hashable:
    try:
        hash(thing)
    except TypeError:
        problem = tr("{thing} cannot be counted. Use a number, text or tuple.", thing=shown(thing))
        raise ArgumentError(problem) from None
    return thing


def _contents(bag: Iterable[Hashable] | Mapping[Any, int]) -> Counter[Hashable]:
    lazy = isinstance(bag, Iterable) and not isinstance(bag, str | bytes)
    things = several("bag", islice(bag, MOST_IN_BAG + 1) if lazy else bag)
    if isinstance(bag, Mapping):
        name = tr("The number of each thing in a bag")
        contents = +Counter({thing: within(name, bag[thing], COPIES) for thing in things})
    else:
        contents = Counter(map(_countable, things))
    if not contents or len(things) > MOST_IN_BAG:
        raise ArgumentError(tr("A bag lists from 1 to {most} things.", most=number(MOST_IN_BAG)))
    return contents


def _count_draws(contents: Counter[Hashable], count: int) -> int:
    """How many different sequences there are, found without listing them."""
    ways = [1] + [0] * count
    for copies in contents.values():
        ways = [
            sum(comb(length, used) * ways[length - used] for used in range(min(copies, length) + 1))
            for length in range(count + 1)
        ]
    return ways[count]


def _check_size(outcomes: int) -> None:
    if outcomes > MOST_OUTCOMES:
        raise ArgumentError(
            tr(
                "That has {outcomes} outcomes, and a sample space holds at most {most}.",
                outcomes=number(outcomes),
                most=number(MOST_OUTCOMES),
            )
        )
