"""The branches of a tree diagram, from a sample space and a way to split each stage."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm
from typing import Any

from ...arguments import ArgumentError, one_of, several, shown
from ...chance.die import LONGEST_NAME
from ...chance.outcomes import Paint, label, paints
from ...chance.sample_space import Bag, Outcome, SampleSpace, results, source_of
from ...text import marked, tr
from ...ui.explorer.spaces import Thing, is_numbered, thing_name, thing_word, things

MOST_PATHS = 36
SPLITS = {
    "each": marked("Every result"),
    "parity": marked("Even or odd"),
    "top": marked("{result} or not"),
}
_WORDS = {"even": marked("even"), "odd": marked("odd"), "yes": marked("yes"), "no": marked("no")}

# One of SPLITS, or the branch that each face or thing takes.
Split = str | tuple[tuple[Thing, str], ...]
# The branches taken so far. The root is ().
Path = tuple[Thing, ...]


class Branches:
    """`chances` has each path's chance, however short the path; `ends` are the whole ones."""

    def __init__(self, space: SampleSpace, split: Split) -> None:
        self.space, self._split = space, split
        self._taken = [self._branches_at(stage) for stage in range(space.stages)]
        reached = space.distribution(lambda *outcome: self.path_of(outcome))
        if len(reached) > MOST_PATHS:
            raise ArgumentError(
                tr(
                    "That tree would have {paths} paths, and at most {most} can be drawn.",
                    paths=len(reached),
                    most=MOST_PATHS,
                )
            )
        self.ends: list[Path] = sorted(reached, key=self._order)
        self.chances: dict[Path, Fraction] = {}
        for end in self.ends:
            for length in range(len(end) + 1):
                self.chances[end[:length]] = self.chances.get(end[:length], 0) + reached[end]

    def path_of(self, outcome: Outcome) -> Path:
        """The end at which `outcome` arrives."""
        return tuple(taken[thing] for taken, thing in zip(self._taken, outcome, strict=True))

    def along(self, path: Path) -> Fraction:
        """The chance of the last branch of `path`, given the branches before it."""
        return self.chances[path] / self.chances[path[:-1]]

    def written(self, path: Path) -> tuple[int, int]:
        """`along` as a pupil counts it, not cancelled: 4 of the 8 that are left."""
        source, stage = source_of(self.space), len(path) - 1
        if isinstance(source, Bag):
            size = sum(copies for _, copies in source.contents) - stage * (not source.replace)
        else:
            size = sum(source[stage].weights)
        return int(self.along(path) * size), size

    def siblings(self, path: Path) -> list[Path]:
        """The other branches from the same point."""
        return [it for it in self.chances if it and it[:-1] == path[:-1] and it != path]

    def whole_trials(self) -> int:
        """A number of trials for which every expected frequency is a whole number."""
        ways = sum(self.space.ways.values())
        return ways if ways <= 1000 else lcm(*(it.denominator for it in self.chances.values()))

    def name(self, path: Path) -> str:
        """What is written at the end of the last branch of `path`."""
        stage, branch = len(path) - 1, path[-1]
        if self._split == "each":
            return thing_name(self.space, stage, branch)
        if self._split == "top":
            top = thing_name(self.space, stage, _top(self.space, stage))
            return top if branch == "top" else tr("not {result}", result=top)
        return tr(_WORDS[branch]) if branch in _WORDS else label(branch)

    def paint(self, path: Path) -> Paint:
        """A branch has one colour wherever it appears."""
        return self._paints[self._word(path)]

    @cached_property
    def _paints(self) -> dict[object, Paint]:
        return paints(self._word(path) for path in sorted(self.chances, key=len)[1:])

    def _word(self, path: Path) -> Thing:
        stage, branch = len(path) - 1, path[-1]
        if self._split == "top" and branch == "top":
            return thing_word(self.space, stage, _top(self.space, stage))
        return thing_word(self.space, stage, branch) if self._split == "each" else branch

    def names(self, path: Path) -> str:
        """'even, odd'."""
        return ", ".join(self.name(path[: stage + 1]) for stage in range(len(path)))

    def _branches_at(self, stage: int) -> dict[Any, Thing]:
        """The branch for each thing, with the branches in the order that they are drawn."""
        held: list[Any] = things(self.space, stage)
        if self._split == "each":
            heads_first = not is_numbered(self.space) and held == [0, 1]
            return {thing: thing for thing in (held[::-1] if heads_first else held)}
        if self._split == "parity":
            return {n: "odd" if n % 2 else "even" for n in sorted(held, key=lambda n: n % 2)}
        if self._split == "top":
            top = _top(self.space, stage)
            return {top: "top", **{thing: "other" for thing in held if thing != top}}
        assert not isinstance(self._split, str)
        return dict(self._split)

    def _order(self, path: Path) -> list[int]:
        return [list(it.values()).index(to) for it, to in zip(self._taken, path, strict=True)]


branches_for = lru_cache(maxsize=16)(Branches)


def _all_things(space: SampleSpace) -> list[Thing]:
    return list(dict.fromkeys(it for stage in range(space.stages) for it in things(space, stage)))


def splits_for(space: SampleSpace) -> tuple[str, ...]:
    """The splits that give `space` a tree that can be drawn, the most natural first."""
    each = ("each",) if len(space) <= MOST_PATHS else ()
    if not is_numbered(space):
        return each if len(_all_things(space)) <= 2 else (*each, "top")
    coarse = ("parity", "top") if isinstance(source_of(space), Bag) else ("top", "parity")
    return (*each, *coarse) if len(_all_things(space)) <= 3 else (*coarse, *each)


def split_words(space: SampleSpace, split: str) -> str:
    """'Even or odd', or '6 or not'."""
    return tr(SPLITS[split], result=thing_name(space, 0, _top(space, 0)))


def _top(space: SampleSpace, stage: int) -> Thing:
    """The highest number, or the first word."""
    held = things(space, stage)
    return held[0] if isinstance(held[0], str) else max(held)


def checked_split(space: SampleSpace, split: Any) -> Split:
    """The argument `split`: one of SPLITS, a function, or {branch: its faces or things}."""
    held = _all_things(space)
    checked: Split
    if split is None or isinstance(split, str):
        allowed = ("each", "top") if str in map(type, held) else tuple(SPLITS)
        checked = splits_for(space)[0] if split is None else one_of("split", split, allowed)
    else:
        checked = tuple((thing, _branch_name(name)) for thing, name in _pairs(split, held))
        if Counter(thing for thing, _ in checked) != Counter(held):
            problem = tr("split must put each of {things} on one branch.", things=shown(held))
            raise ArgumentError(problem)
    branches_for(space, checked)
    return checked


def _pairs(split: Any, held: list[Thing]) -> list[Any]:
    if callable(split):
        names = results(split, [(thing,) for thing in held])
        return sorted(zip(held, names, strict=True), key=lambda pair: pair[1] is False)
    if isinstance(split, Mapping):
        return [(it, name) for name, group in split.items() for it in several("split", group)]
    return [several("split", pair) for pair in several("split", split)]


def _branch_name(name: object) -> str:
    text = ("yes" if name else "no") if isinstance(name, bool) else str(name)
    if not 0 < len(text.strip()) <= LONGEST_NAME:
        raise ArgumentError(
            tr(
                "A branch needs a name of up to {most} letters, not {name}.",
                most=LONGEST_NAME,
                name=shown(name),
            )
        )
    return text
