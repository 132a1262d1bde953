"""A lesson's words and questions, each computed when it is first needed."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...game.rules import Rules
from ...text import ENGLISH, speaking, tr
from ..markup.prose import html
from ..questions.kinds import Question
from .outline import Outline, Part, ScriptError


class Content:
    """`figures` gathers every number computed so far. `working` hears where the work has got to."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.figures: list[str] = []
        self.working: Callable[[Part], object] = lambda part: None
        self._questions: dict[Part, Question] = {}
        self._words: dict[Part, str] = {}

    def rules(self, part: Part | None = None) -> Rules:
        """The rules at `part`, or else those that the lesson opens with."""
        raise NotImplementedError

    def assumes(self, part: Part | None = None) -> str:
        """What the probabilities at `part` take for granted."""
        return self.outline.translation.words(self.stated(part)) or self.rules(part).label

    def stated(self, part: Part | None = None) -> str:
        """The author's own words for that, if there are any."""
        raise NotImplementedError

    def markdown(self, part: Part) -> str:
        """Words, a picture or a note, in English and with every figure in place."""
        raise NotImplementedError

    def html(self, part: Part) -> str:
        """Words, a picture or a note."""
        if part not in self._words:
            with self._blame(part):
                self._words[part] = self._html(part)
        return self._words[part]

    def question(self, part: Part) -> Question:
        """The question that a part describes."""
        if part not in self._questions:
            with self._blame(part):
                with speaking(ENGLISH):
                    written = self._question(part)
                question = written.reworded(self.outline.translation)
                feedback = [mark.feedback for mark in question.wrong.values()]
                for words in (question.prompt, question.why, *feedback):
                    html(words)
            self._questions[part] = question
        return self._questions[part]

    def work_out(self, part: Part) -> None:
        """Compute one part now, to find any mistake in it."""
        if part.kind == "question":
            self.question(part)
        elif part.kind in ("words", "teacher", "paper", "key"):
            self.html(part)
        self.rules(part)

    def _html(self, part: Part) -> str:
        """A mistake in a picture or a formula is traced to its line."""
        markdown = self.markdown(part)
        try:
            return html(self.outline.translation.markdown(markdown))
        except ValueError as error:
            rows = enumerate(markdown.split("\n"), part.line)
            line = next((line for line, row in rows if _fails(row)), part.line)
            raise self.outline.error(replace(part, line=line), error) from error

    def _question(self, part: Part) -> Question:
        raise NotImplementedError

    @contextmanager
    def _blame(self, part: Part, quoted: str = "") -> Iterator[None]:
        self.working(part)
        try:
            yield
        except ScriptError:
            raise
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [each.lineno for each in frames if each.filename == cell_file(part)]
            reason = _reason(error)
            if quoted:
                reason = tr("In {figure}: {reason}", figure=quoted, reason=reason)
            line = (lines and lines[-1]) or part.line
            raise self.outline.error(replace(part, line=line), reason) from error


def cell_file(part: Part) -> str:
    """What a traceback calls a cell."""
    return f"<cell-{part.cell}>"


def _fails(markdown: str) -> bool:
    try:
        html(markdown)
    except ValueError:
        return True
    return False


def _reason(error: Exception) -> str:
    if isinstance(error, ZeroDivisionError):
        return tr("Nothing can be divided by 0.")
    if isinstance(error, AssertionError):
        return str(error) or tr("This claim is no longer true.")
    if isinstance(error, OverflowError | MemoryError | RecursionError):
        return tr("This is too large to work out.")
    if isinstance(error, SyntaxError):
        return tr("This is not Python: {reason}.", reason=error.msg)
    if isinstance(error, KeyError):
        return tr("There is nothing at {key}.", key=str(error))
    return str(error)
