"""Sorts one assignment's hand-ins among its pupils. Nothing doubtful changes anybody's marks."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Literal

from ...classroom.name_list import name_key
from ...text import tr
from .assignment import Assignment
from .hand_ins import HandIn

Outcome = Literal["taken", "repeat", "foreign", "asked"]


@dataclass
class Inbox:
    """`taken` is by pupil. The teacher is `asked` whose the others are."""

    assignment: Assignment
    taken: dict[str, HandIn] = field(default_factory=dict)
    asked: list[HandIn] = field(default_factory=list)

    def take(self, hand_in: HandIn, pupils: Iterable[str]) -> Outcome:
        """Give it to the one of `pupils` whom it names. With no pupils, any name will do."""
        if hand_in.attempt.assignment != self.assignment:
            return "foreign"
        if hand_in in (*self.taken.values(), *self.asked):
            return "repeat"
        if self.doubt(hand_in, pupils := list(pupils)):
            self.asked.append(hand_in)
            return "asked"
        self.taken[next(iter(named(hand_in.name, pupils)), hand_in.name)] = hand_in
        return "taken"

    def doubt(self, hand_in: HandIn, pupils: list[str]) -> str:
        """Why the teacher must be asked, or nothing."""
        for pupil, other in self.taken.items():
            if other.attempt.pupil and other.attempt.pupil == hand_in.attempt.pupil:
                return tr("It is the same attempt as {name}’s.", name=pupil)
        found = named(hand_in.name, pupils or self.taken)
        if len(found) == 1 and found[0] in self.taken:
            return tr("{name} has already handed in other answers.", name=found[0])
        return tr("Your list has no such name.") if pupils and len(found) != 1 else ""

    def sort_again(self, pupils: list[str]) -> None:
        """After a change to the list. What belongs to someone on it stays theirs."""
        loose = [self.taken.pop(name) for name in list(self.taken) if name not in pupils]
        waiting, self.asked = self.asked, []
        for hand_in in (*loose, *waiting):
            self.take(hand_in, pupils)


def set_aside(source: str, hand_in: HandIn, outcome: Outcome) -> str:
    """Why it changes nothing, if that is so."""
    if outcome == "repeat":
        return tr("{source}: {name}’s is already here.", source=source, name=hand_in.name)
    if outcome == "foreign":
        slots = {"source": source, "name": hand_in.name, "work": hand_in.attempt.assignment.label}
        return tr("{source}: {name}’s is for other work, {work}.", **slots)
    return ""


def named(typed: str, pupils: Iterable[str]) -> list[str]:
    """Those with this name, whatever its capitals, accents, punctuation and order."""
    return [pupil for pupil in pupils if name_key(pupil) == name_key(typed)]


def likeliest(typed: str, pupils: Iterable[str]) -> list[str]:
    """All of `pupils`, with the names that are most like `typed` first."""
    key = name_key(typed)
    return sorted(pupils, key=lambda it: -SequenceMatcher(None, key, name_key(it)).ratio())
