"""What a question is, and the kinds that are answered by tapping or in words."""

import copy
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self

from ...arguments import ArgumentError, flag, of_kind, several, shown, within
from ...game.rules import Rules, Tiles
from ...text import listed, tr
from ..markup import prose
from ..markup.translation import Translation
from .cards import ChoiceForm, Form, TilesForm, TypedForm
from .numerals import Unreadable

Real = int | float | Fraction

LONGEST_WRITING = 1000


@dataclass(frozen=True)
class Mark:
    """A marked response. Responses that mean the same share an `id`; `label` is it in words."""

    label: str
    right: bool
    feedback: str
    id: str


class Question:
    """A prompt, its answer, and feedback for the usual wrong answers. Words are Markdown.

    A lesson's question keeps its `original`, in English, which is how a class stores it.
    """

    kind: ClassVar[str]

    def __init__(self, prompt: str, *, why: str = "", predict: bool = False) -> None:
        if not isinstance(prompt, str) or not prompt.strip():
            raise ArgumentError(
                tr("A question needs some words to ask, not {value}.", value=shown(prompt))
            )
        self.prompt, self.why = prompt, of_kind("why", why or "", str)
        self.predict = flag("predict", predict)
        self.wrong: dict[str, Mark] = {}
        self.original: Self | None = None

    @property
    def answer_label(self) -> str:
        """The right answer in words, or nothing if no answer is wrong."""
        return ""

    @property
    def plain_prompt(self) -> str:
        """The prompt as one line of text."""
        return prose.plain(prose.html(self.prompt))

    def form(self) -> Form:
        """What is needed to ask the question, with no trace of the answer."""
        raise NotImplementedError

    def mark(self, response: str) -> Mark:
        """Judge a response, or raise `Unreadable`."""
        raise NotImplementedError

    def mark_in(self, language: str, response: str) -> Mark:
        """Judge a response that was given in `language`, whatever is being read now."""
        return self.mark(response)

    def require_readable(self, response: str) -> None:
        """Raise `Unreadable`, but only for a reason that says nothing of the answer."""
        self.mark(response)

    def reworded(self, translation: Translation) -> Self:
        """The same question, with the same ids and marking, in the reader's language."""
        original, new = self.original or self, copy.copy(self.original or self)
        new.original, new.prompt = original, translation.markdown(original.prompt)
        new._reword_form(translation)
        new.wrong = {
            id: Mark(new._wrong_label(id), False, translation.markdown(mark.feedback), id)
            for id, mark in original.wrong.items()
        }
        new.why = translation.markdown(original.why)
        return new

    def _reword_form(self, translation: Translation) -> None:
        """Translate whatever words there are besides the prompt and the feedback."""

    def _wrong_label(self, id: str) -> str:
        raise NotImplementedError

    def _add_wrong(self, mark: Mark, *, right: bool) -> None:
        if right:
            raise ArgumentError(
                tr("{answer} is listed as a wrong answer, but it is right.", answer=mark.label)
            )
        self.wrong[mark.id] = mark


class Choice(Question):
    """Pick one of several options. An option's id is its words, unless `ids` gives it one."""

    kind = "choice"

    def __init__(
        self,
        prompt: str,
        options: Iterable[object],
        answer: object = None,
        *,
        ids: Iterable[object] | None = None,
        wrong: Mapping[Any, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(prompt, **common)
        listing = () if isinstance(options, str) else several("options", options)
        self.written = list(map(str, listing))
        markups = list(map(prose.inline_html, self.written))
        labels = [prose.label(markup) for markup in markups]
        if len(labels) < 2 or len(set(labels)) != len(labels):
            raise ArgumentError(tr("A choice needs two or more options, all different."))
        names = labels if ids is None else [str(each) for each in several("ids", ids)]
        if not len(names) == len(set(names)) == len(labels):
            raise ArgumentError(tr("Each option needs an id of its own."))
        self.options = dict(zip(names, markups, strict=True))
        self.labels = dict(zip(names, labels, strict=True))
        self.answer = None if answer is None and self.predict else self._find(answer)
        for option, feedback in mistakes_in(wrong):
            id = self._find(option)
            self._add_wrong(Mark(self.labels[id], False, feedback, id), right=id == self.answer)

    @property
    def answer_label(self) -> str:
        return "" if self.answer is None else self.labels[self.answer]

    def form(self) -> ChoiceForm:
        return {
            "kind": "choice",
            "options": [
                {"id": id, "label": self.labels[id], "html": markup}
                for id, markup in self.options.items()
            ],
        }

    def mark(self, response: str) -> Mark:
        if (id := self._id(response)) is None:
            raise Unreadable(tr("Pick an answer first."))
        return self.wrong.get(id) or Mark(self.labels[id], id == self.answer, "", id)

    def _reword_form(self, translation: Translation) -> None:
        markups = (prose.inline_html(translation.phrase(each)) for each in self.written)
        self.options = dict(zip(self.options, markups, strict=True))
        self.labels = {id: prose.label(markup) for id, markup in self.options.items()}

    def _wrong_label(self, id: str) -> str:
        return self.labels[id]

    def _id(self, name: str) -> str | None:
        by_label = {label: id for id, label in self.labels.items()}
        return name if name in self.labels else by_label.get(name)

    def _find(self, option: object) -> str:
        id = self._id(str(option)) or self._id(prose.label(prose.inline_html(str(option))))
        if id is None:
            known = listed(self.options, "or")
            raise ArgumentError(
                tr("{value} is not an option: {options}.", value=shown(option), options=known)
            )
        return id


class Vote(Choice):
    """A passing choice that earns no mark. No later step reveals it, so any answer follows it."""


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
        self.tiles, self.shut = self._box.tiles, self._box.position(shut)
        self.total = None if total is None else within("total", total, range(1, 10_000))
        sets: list[Any] = list(answer) if isinstance(answer, Iterable) else [answer]
        many = sets and isinstance(sets[0], Iterable)
        self.answers = [self._pick(each) for each in (sets if many else [sets])]
        for each, feedback in mistakes_in(wrong):
            mark = self._marked(
                self._pick(each if isinstance(each, Iterable) else [each]), feedback
            )
            self._add_wrong(mark, right=mark.right)

    @property
    def answer_label(self) -> str:
        return either(self._marked(pick).label for pick in self.answers)

    def form(self) -> TilesForm:
        return {
            "kind": "tiles",
            "tiles": [
                {
                    "number": tile,
                    "label": tr("Tile {number}, shut", number=tile)
                    if tile in self.shut
                    else tr("Tile {number}", number=tile),
                    "standing": tile not in self.shut,
                }
                for tile in self.tiles
            ],
        }

    def mark(self, response: str) -> Mark:
        try:
            pick = self._pick(numbers_in(response))
        except ValueError as error:
            raise Unreadable(tr("Tap some tiles first.")) from error
        mark = self._marked(pick)
        if mark.right or mark.id in self.wrong or self.total in (None, sum(pick)):
            return self.wrong.get(mark.id, mark)
        feedback = tr("That makes {sum}. You need {total}.", sum=sum(pick), total=self.total)
        if self.predict:
            raise Unreadable(feedback)  # A slip of the finger should not be locked in.
        return self._marked(pick, feedback)

    def _wrong_label(self, id: str) -> str:
        return self._marked(numbers_in(id)).label

    def _pick(self, tiles: Iterable[int]) -> Tiles:
        pick = self._box.position(tiles)
        if not pick or set(pick) & set(self.shut):
            raise ArgumentError(tr("An answer needs one or more tiles, all of them open."))
        return pick

    def _marked(self, pick: Tiles, feedback: str = "") -> Mark:
        id = " + ".join(map(str, pick))
        return Mark(listed(pick) if self.total is None else id, pick in self.answers, feedback, id)


class Written(Question):
    """Explain in words. Nothing marks it: `why` is a model answer, to compare with afterwards."""

    kind = "written"

    def form(self) -> TypedForm:
        return {"kind": "written", "help": "", "longest": LONGEST_WRITING}

    def mark(self, response: str) -> Mark:
        if not response.strip():
            raise Unreadable(tr("Write your answer first."))
        if len(response) > LONGEST_WRITING:
            raise Unreadable(tr("That is too long. Keep it to a few sentences."))
        return Mark(response.strip(), False, "", "")


def mistakes_in(wrong: object) -> list[tuple[Any, str]]:
    """The pairs in an author's `wrong=`."""
    if not isinstance(pairs := wrong or {}, Mapping):
        raise ArgumentError(
            tr("wrong must be a dict of answers and feedback, not {value}.", value=shown(wrong))
        )
    return [(answer, of_kind("feedback", words or "", str)) for answer, words in pairs.items()]


def either(names: Iterable[str]) -> str:
    """'1 + 4 or 2 + 3 or 5': commas would run the sums together."""
    first, *rest = list(names) or [""]
    return listed([first, either(rest)], "or") if rest else first


def numbers_in(text: str) -> tuple[int, ...]:
    """The whole numbers in '1 + 4', '3, 4 and 7', '2 to 12' or '1-9'."""
    numbers: list[int] = []
    for first, last in re.findall(r"(\d{1,4})(?: *(?:to|[-–—…]|\.{2,3}) *(\d{1,4}))?", text):
        numbers += range(int(first), int(last or first) + 1)
    return tuple(numbers)
