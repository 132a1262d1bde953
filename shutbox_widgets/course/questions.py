"""What a question is, and the two kinds that are answered by tapping."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from ..arguments import shown
from ..formats.records import Json
from ..game.rules import Rules, Tiles
from ..text import listed
from . import prose
from .typed import Unreadable


@dataclass(frozen=True)
class Mark:
    """A marked response. Responses that mean the same thing share a `label`."""

    label: str
    right: bool
    feedback: str = ""


class Question:
    """A prompt, its answer, and feedback for the usual wrong answers. Words are Markdown."""

    kind: ClassVar[str]
    answer_label = ""  # Empty for a prediction that has no right answer.

    def __init__(self, prompt: str, *, why: str = "", predict: bool = False) -> None:
        if not isinstance(prompt, str) or not prompt.strip():
            raise ValueError(f"A question needs some words to ask, not {shown(prompt)}.")
        self.prompt, self.why, self.predict = prompt, why, predict
        self.wrong: dict[str, str] = {}

    @property
    def plain_prompt(self) -> str:
        """The prompt as one line of text."""
        return prose.plain(prose.html(self.prompt))

    def form(self) -> Json:
        """What is needed to ask the question, with no trace of the answer."""
        raise NotImplementedError

    def mark(self, response: str) -> Mark:
        """Judge a response, or raise `Unreadable`."""
        raise NotImplementedError

    def _add_wrong(self, label: str, feedback: str, *, right: bool) -> None:
        if right:
            raise ValueError(f"{label} is listed as a wrong answer, but it is right.")
        self.wrong[label] = feedback


class Choice(Question):
    """Pick one of several options."""

    kind = "choice"

    def __init__(
        self,
        prompt: str,
        options: Iterable[object],
        answer: object = None,
        *,
        wrong: Mapping[Any, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(prompt, **common)
        markups = (
            [] if isinstance(options, str) else [prose.inline_html(str(each)) for each in options]
        )
        self.options = {prose.label(markup): markup for markup in markups}
        if len(markups) < 2 or len(self.options) != len(markups):
            raise ValueError("A choice needs two or more options, all different.")
        if answer is not None or not self.predict:
            self.answer_label = self._label(answer)
        for option, feedback in (wrong or {}).items():
            label = self._label(option)
            self._add_wrong(label, feedback, right=label == self.answer_label)

    def form(self) -> Json:
        return {"options": [{"value": key, "html": each} for key, each in self.options.items()]}

    def mark(self, response: str) -> Mark:
        if response not in self.options:
            raise Unreadable("Pick an answer first.")
        return Mark(response, response == self.answer_label, self.wrong.get(response, ""))

    def _label(self, option: object) -> str:
        if (label := prose.label(prose.inline_html(str(option)))) not in self.options:
            raise ValueError(f"{shown(option)} is not an option: {listed(self.options, 'or')}.")
        return label


class TilePick(Question):
    """Pick a set of tiles; several sets may be right. With `total`, a wrong sum is pointed out."""

    kind = "tiles"

    def __init__(
        self,
        prompt: str,
        tiles: int | Iterable[int],
        answer: Iterable[int] | Iterable[Iterable[int]],
        *,
        shut: Iterable[int] = (),
        total: int | None = None,
        wrong: Mapping[Any, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(prompt, **common)
        self._box = Rules(tiles=tiles)
        self.tiles, self.shut, self.total = self._box.tiles, self._box.position(shut), total
        sets: list[Any] = list(answer) if isinstance(answer, Iterable) else [answer]
        several = sets and isinstance(sets[0], Iterable)
        self.answers = [self._pick(each) for each in (sets if several else [sets])]
        self.answer_label = " or ".join(map(self._label, self.answers))
        for each, feedback in (wrong or {}).items():
            pick = self._pick(each if isinstance(each, Iterable) else [each])
            self._add_wrong(self._label(pick), feedback, right=pick in self.answers)

    def form(self) -> Json:
        return {
            "tiles": [
                {
                    "number": tile,
                    "label": f"Tile {tile}" + ", shut" * (tile in self.shut),
                    "standing": tile not in self.shut,
                }
                for tile in self.tiles
            ]
        }

    def mark(self, response: str) -> Mark:
        try:
            pick = self._pick(numbers_in(response))
        except ValueError as error:
            raise Unreadable("Tap some tiles first.") from error
        label, right = self._label(pick), pick in self.answers
        feedback = self.wrong.get(label, "")
        if not (right or feedback) and self.total not in (None, sum(pick)):
            feedback = f"That makes {sum(pick)}. You need {self.total}."
            if self.predict:
                raise Unreadable(feedback)  # A slip of the finger should not be locked in.
        return Mark(label, right, feedback)

    def _pick(self, tiles: Iterable[int]) -> Tiles:
        pick = self._box.position(tiles)
        if not pick or set(pick) & set(self.shut):
            raise ValueError("An answer needs one or more tiles, all of them open.")
        return pick

    def _label(self, pick: Tiles) -> str:
        return listed(pick) if self.total is None else " + ".join(map(str, pick))


def numbers_in(text: str) -> tuple[int, ...]:
    """The whole numbers in '1 + 4', '3, 4 and 7' or '2 to 12'."""
    numbers: list[int] = []
    for first, last in re.findall(r"(\d{1,4})(?: to (\d{1,4}))?", text):
        numbers += range(int(first), int(last or first) + 1)
    return tuple(numbers)
