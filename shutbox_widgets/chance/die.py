"""A die, coin or spinner."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from ..arguments import ArgumentError, one_of, several, shown, whole, within
from ..formats.records import Json
from ..text import tr
from .outcomes import Paint, colour_of, label, paints

MOST_FACES = 20
FACE_VALUES = range(100)
WEIGHTS = range(1, 1_000_001)
LONGEST_NAME = 20

Shape = Literal["coin", "d4", "d6", "d8", "d10", "d12", "d20", "spinner"]
_SOLIDS: dict[int, Shape] = {2: "coin", 4: "d4", 6: "d6", 8: "d8", 10: "d10", 12: "d12", 20: "d20"}


@dataclass(frozen=True, init=False, repr=False)
class Die:
    """A die, coin or spinner.

    Args:
        faces: How many; a list, in which a repeat is likelier; or {face: weight}. They are whole
            numbers, or else words, which keep their order.
        names: A word for each different face, as a game needs numbers: ["tails", "heads"].

    >>> sb.Die(["red", "red", "blue"]).chances["red"]
    Fraction(2, 3)
    """

    faces: tuple[Any, ...]  # All whole numbers, or all words.
    weights: tuple[int, ...]
    names: tuple[str, ...] | None

    def __init__(
        self,
        faces: int | Iterable[int | str] | Mapping[Any, int] = 6,
        names: Iterable[str] | None = None,
    ) -> None:
        weights = _weights(faces)
        worded = isinstance(next(iter(weights)), str)
        if worded and names is not None:
            raise ArgumentError(tr("Faces that are words need no names."))
        named = None if names is None else _names(names, list(weights))
        ordered = tuple(weights if worded else sorted(weights))
        object.__setattr__(self, "faces", ordered)
        object.__setattr__(self, "weights", tuple(weights[face] for face in ordered))
        object.__setattr__(self, "names", named and tuple(named[face] for face in ordered))

    @property
    def chances(self) -> dict[Any, Fraction]:
        """Each face's exact chance, in the order of `faces`."""
        total = sum(self.weights)
        return {face: Fraction(n, total) for face, n in zip(self.faces, self.weights, strict=True)}

    @property
    def worded(self) -> bool:
        """Whether the faces are words, which cannot be added up."""
        return isinstance(self.faces[0], str)

    @property
    def counts_up(self) -> bool:
        """Whether this is a fair die with faces 1, 2, 3 and so on."""
        return self.faces == tuple(range(1, len(self.faces) + 1)) and max(self.weights) == 1

    def name(self, face: int | str) -> str:
        """What `face` is called: its name, its word or its number."""
        index = self.faces.index(one_of("face", face, self.faces))
        return self.names[index] if self.names else label(face)

    def __repr__(self) -> str:
        names = f", names={list(self.names)}" if self.names else ""
        if set(self.weights) != {1}:
            return f"Die({dict(zip(self.faces, self.weights, strict=True))}{names})"
        return f"Die({len(self.faces) if self.counts_up else list(self.faces)}{names})"


def only_dice(dice: Iterable[Die]) -> bool:
    """Whether they may be called dice, as none is a coin or a spinner."""
    return not {"coin", "spinner"} & set(map(shape_of, dice))


def shape_of(die: Die) -> Shape:
    """The real thing that rolls as `die` does. A spinner can stand for anything."""
    fair = len(set(die.weights)) == 1
    if die.worded:
        two_sided = fair and len(die.faces) == 2 and not any(map(colour_of, die.faces))
        return "coin" if two_sided else "spinner"
    if len(die.faces) == 2 and die.names:
        return "coin"
    if sum(die.weights) == 6 and (fair or len(die.faces) > 3):
        return "d6"
    return _SOLIDS.get(len(die.faces), "spinner") if fair else "spinner"


def face_words(die: Die) -> dict[Any, Any]:
    """What is written on each face, before any translation."""
    return dict(zip(die.faces, die.names or die.faces, strict=True))


def face_paints(die: Die) -> dict[Any, Paint]:
    """Each face's colour."""
    return dict(zip(die.faces, paints(die.names or die.faces).values(), strict=True))


def die_to_json(die: Die) -> Json:
    """A die's faces, and their weights and names in the same order."""
    names = list(die.names) if die.names else None
    return {"faces": list(die.faces), "weights": list(die.weights), "names": names}


def die_from_json(data: Any) -> Die:
    """The die that `die_to_json` or `dataclasses.asdict` wrote."""
    return Die(dict(zip(data["faces"], data["weights"], strict=True)), data["names"])


def _weights(faces: int | Iterable[int | str] | Mapping[Any, int]) -> dict[Any, int]:
    if whole(faces) is not None or isinstance(faces, str) or not isinstance(faces, Iterable):
        sides = within(tr("A die's number of sides"), faces, range(1, MOST_FACES + 1))
        return dict.fromkeys(range(1, sides + 1), 1)
    pairs = faces.items() if isinstance(faces, Mapping) else ((face, 1) for face in faces)
    weights: Counter[int | str] = Counter()
    for face, weight in pairs:
        face = _word(face) if isinstance(face, str) else within(tr("A face"), face, FACE_VALUES)
        weights[face] += within(tr("A face's weight"), weight, WEIGHTS)
        within(tr("A face's weight"), weights[face], WEIGHTS)
        if len(weights) > MOST_FACES:
            break
    if not 1 <= len(weights) <= MOST_FACES:
        raise ArgumentError(tr("A die needs from 1 to {most} different faces.", most=MOST_FACES))
    if len(set(map(type, weights))) > 1:
        problem = tr(
            "A die's faces are all numbers or all words, not {faces}.", faces=shown(list(weights))
        )
        raise ArgumentError(problem)
    return weights


def _word(face: str) -> str:
    word = unicodedata.normalize("NFC", " ".join(face.split()))
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in word)
    if unprintable or not 0 < len(word) <= LONGEST_NAME:
        slots = {"most": LONGEST_NAME, "face": shown(face)}
        raise ArgumentError(tr("A word on a face has 1 to {most} letters, not {face}.", **slots))
    return word


def _names(names: Iterable[str], faces: list[int]) -> dict[int, str]:
    given = [name.strip() if isinstance(name, str) else name for name in several("names", names)]
    fit = all(isinstance(name, str) and 0 < len(name) <= LONGEST_NAME for name in given)
    if not fit or len(given) != len(faces) or len(set(given)) != len(given):
        raise ArgumentError(
            tr(
                "Each different face needs its own name of up to {most} letters, not {names}.",
                most=LONGEST_NAME,
                names=shown(given),
            )
        )
    return dict(zip(faces, given, strict=True))


ORDINARY = Die(6)
