"""The places on a tree that a pupil fills in, each a question with its usual mistakes."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ...chance.sample_space import Bag, source_of
from ...course.questions.number_questions import Number, Probability
from ...course.questions.numerals import Unreadable
from ...text import tr
from .branches import Branches, Path

_Slips = Iterator[tuple[Fraction, str]]


class Blank(NamedTuple):
    """`kind` is "branch" or "end" for a chance, or the number of trials for a frequency."""

    kind: str | int
    path: Path

    def id(self, tree: Branches) -> str:
        """A name for what is typed here."""
        return f"{self.kind}:{list(tree.chances).index(self.path)}"

    def label(self, tree: Branches) -> str:
        """What belongs here."""
        path, before = self.path, self.path[:-1]
        if self.kind == "end":
            return tr("Chance of the whole path {path}", path=tree.names(path))
        if self.kind != "branch":
            return tr("Expected number of {path}", path=tree.names(path))
        if not before:
            return tr("Chance of {branch} first", branch=tree.name(path))
        return tr(
            "Chance of {branch} after {path}", branch=tree.name(path), path=tree.names(before)
        )

    def mark(self, tree: Branches, text: str, language: str) -> tuple[bool, str]:
        """Whether `text` is right and, if not, advice that does not give the answer away."""
        path = self.path
        if self.kind == "branch":
            answer, slips = tree.along(path), _branch_slips(tree, path)
            advice = tr("Count what could come next, and how many of those take this branch.")
        elif self.kind == "end":
            answer, slips = tree.chances[path], _end_slips(tree, path)
            advice = tr("Multiply the chances along the path.")
        else:
            trials = int(self.kind)
            answer, slips = trials * tree.chances[path], _count_slips(tree, path, trials)
            advice = tr("Start from the number before this branch. What share of it comes here?")
        chance = isinstance(self.kind, str)
        wrong = {it: why for it, why in slips if it != answer and (it <= 1 or not chance)}
        question = (Probability if chance else Number)(self.label(tree), answer, wrong=wrong)
        try:
            mark = question.mark_in(language, text)
        except Unreadable as reason:
            return False, str(reason)
        return mark.right, "" if mark.right else mark.feedback or advice


def blanks(tree: Branches, trials: int | None) -> list[Blank]:
    """A frequency on each branch if there is a number of `trials`, else chances."""
    paths = sorted(filter(None, tree.chances), key=len)
    if trials:
        return [Blank(trials, path) for path in paths]
    return [Blank("branch", path) for path in paths] + [Blank("end", end) for end in tree.ends]


def _branch_slips(tree: Branches, path: Path) -> _Slips:
    """The likeliest reason comes last, and so wins where two slips give one number."""
    for other in tree.siblings(path):
        yield tree.along(other), tr("That is the chance of another branch from the same point.")
    yield Fraction(1, len(tree.siblings(path)) + 1), tr("These branches are not equally likely.")
    yield tree.chances[path], tr("That is for the whole path. A branch shows just its own step.")
    source = source_of(tree.space)
    if len(path) == 1 or not isinstance(source, Bag):
        return
    (left, size), (at_first, full) = tree.written(path), tree.written(path[-1:])
    if source.replace:
        gone = path[:-1].count(path[-1])
        if gone <= left and len(path) <= full:
            fewer = Fraction(left - gone, full - len(path) + 1)
            yield fewer, tr("Each one is put back, so the bag is just as it was at first.")
        return
    yield Fraction(left, full), tr("The bag is no longer full. How many are left altogether?")
    yield Fraction(at_first, size), tr("One like this has already been taken. How many are left?")
    yield Fraction(at_first, full), tr("Nothing is put back, so the bag has changed.")


def _end_slips(tree: Branches, path: Path) -> _Slips:
    steps = [tree.along(path[: stage + 1]) for stage in range(len(path))]
    yield Fraction(1, len(tree.ends)), tr("These paths are not equally likely.")
    yield steps[-1], tr("That is the last branch only. Use every branch on the path.")
    yield sum(steps, Fraction()), tr("You added. Along a path, multiply.")


def _count_slips(tree: Branches, path: Path, trials: int) -> _Slips:
    arriving = trials * tree.chances[path[:-1]]
    yield arriving / (len(tree.siblings(path)) + 1), tr("These branches are not equally likely.")
    yield trials * tree.along(path), tr("Not all of the trials get as far as this branch.")
    yield tree.along(path), tr("That is the chance. How many trials does it make?")
