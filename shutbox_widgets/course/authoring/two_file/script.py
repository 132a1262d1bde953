"""Translates a two-file lesson's script, block by block, into the cells of one notebook."""

import re
from collections.abc import Callable
from pathlib import Path

from ....arguments import suggestion
from ....formats.notebooks import encoded, new_cell, new_notebook
from ....formats.records import Json
from ....game.rules import Rules
from ....text import listed, tr
from ...lessons.content import first_unquoted, reason_for
from ...lessons.outline import Outline, Part, as_plain, step_heading, text_of
from ...markup import blocks, prose
from ...markup.blocks import NOTE_KINDS, QUESTION_KINDS, Block, LineError
from ...markup.pictures import PICTURE
from .figures import Figures, quoted
from .old_notebook import OldNotebook, demoted, script_of
from .questions import ScriptQuestion

_MOST_KB = 500
_SETTINGS = ("ages", "topics", "rules", "assumes", "young")
# Not for readers: a lesson is parsed by these headings.
_SECTION_HEADINGS = ("# Coding task", "# For the teacher")
# Not for readers, likewise.
_NOTE_HEADINGS = {"teacher": "", "paper": "#### On the worksheet", "key": "#### In the key"}
# A blank line that is inside no figure.
_PARAGRAPH_BREAK = re.compile(r"\n(?:[ \t]*\n)+(?!(?:(?!\{\{).)*\}\})", re.DOTALL)


def upgraded(notebook: Path, working: Callable[[], object]) -> str:
    """The text of the new notebook, or a `ScriptError`. `working` is called before each block."""
    script = script_of(notebook)
    writer = _Writer(OldNotebook(notebook), "" if script.stem == notebook.stem else script.stem)
    text, line = text_of(script, _MOST_KB), 1
    try:
        found = list(blocks.blocks(text))
        for at, block in enumerate(found):
            working()
            line = block.line
            writer.take(block, found[at + 1 :])
        return writer.finished()
    except Exception as error:
        line = error.line if isinstance(error, LineError) else line
        raise Outline(script).error(Part("words", "", line), reason_for(error)) from error


class _Writer:
    """`_into` is the list that the next cell joins, and `_rules` what [rules ...] has set."""

    def __init__(self, old: OldNotebook, id: str) -> None:
        self._old, self._id, self._figures = old, id, Figures()
        self._title, self._rules, self._rules_written = "", "", ""
        self._settings: dict[str, str] = {}
        self._headings: list[str] = []
        self._questions: list[ScriptQuestion] = []
        self._revealed = self._noted_step = 0
        self._steps: list[Json] = []
        self._plan: list[Json] = []
        self._closing: dict[str, list[Json]] = {"coding": [], "guide": []}
        self._into = self._steps
        self._plan_ends: int | None = None
        self._in_plan = False

    def take(self, block: Block, later: list[Block]) -> None:
        if block.name == "#":
            self._start_section(block)
        elif self._into is not self._steps:
            self._take_closing(block)
        elif block.name == "##":
            blocks.refuse_secrets(block)
            self._use_rules("")
            self._headings.append(step_heading(block.text, block.line).text)
            self._add(self._steps, f"## {block.text}")
            self._steps += self._old.first if len(self._headings) == 1 else []
        elif not self._headings:
            self._read_settings(block)
        elif block.name == "rules":
            self._use_rules(block.text)
        elif block.name in NOTE_KINDS:
            self._take_note(block, later)
        elif block.name in QUESTION_KINDS:
            self._questions.append(question := ScriptQuestion(block, self._questions))
            self._add_code(self._steps, question.call(self._figures))
        elif block.kind == "marker":
            self._take_marker(block)
        else:
            blocks.refuse_secrets(block)
            self._add_words(self._steps, block.text)

    def finished(self) -> str:
        if not (self._title and self._headings):
            raise LineError(1, tr("A lesson needs a '# Title' and at least one '## Step'."))
        old, coding, guide = self._old, self._closing["coding"], self._closing["guide"]
        if self._plan:
            if self._plan_ends is None:
                self._start_plan(guide)
            at = len(guide) if self._in_plan else self._plan_ends
            guide[at:at] = self._plan
        rest = [cell for cells in old.above.values() for cell in cells]
        body = [*self._steps, *rest]
        for heading, section in zip(_SECTION_HEADINGS, (coding + old.coding, guide), strict=True):
            body += [new_cell("markdown", heading), *section] if section else []
        cells = [*self._head(body), *(new_cell("code", each) for each in old.setup), *body]
        return encoded(new_notebook(cells, old.metadata)).decode()

    def _head(self, body: list[Json]) -> list[Json]:
        settings = self._settings
        about = [f"- **{it.title()}:** {settings[it]}" for it in _SETTINGS[:2] if settings.get(it)]
        arguments = [self._rules_python("")] * ("rules" in settings)
        given = {"assumes": settings.get("assumes"), "id": self._id}
        arguments += [f"{name}={quoted(text)}" for name, text in given.items() if text]
        arguments += ["young=True"] * (settings.get("young", "").lower() in ("yes", "true"))
        used = "".join([*arguments, *(cell["source"] for cell in body)])
        code = ["from fractions import Fraction\n"] * ("Fraction(" in used)
        code += ["import shutbox_widgets as sb"]
        code += ["from shutbox_widgets import facts"] * ("facts." in used)
        code += ["", f"lesson = sb.LessonNotebook({', '.join(arguments)})"]
        title = "\n".join([f"# {self._title}", "", *about])
        return [new_cell("markdown", title), new_cell("code", "\n".join(code))]

    def _start_section(self, block: Block) -> None:
        if section := blocks.section_named(block.text):
            self._use_rules("")
            self._write_rules(self._steps, "")
            self._into = self._closing[section]
        elif self._title:
            raise ValueError(tr("After the title, '# ' starts 'Coding task' or 'For the teacher'."))
        else:
            self._title = block.text

    def _read_settings(self, block: Block) -> None:
        for line, row in enumerate(block.text.splitlines(), block.line):
            name, _, value = row.partition(":")
            if (name := name.strip().lower()) in _SETTINGS:
                self._settings[name] = value.strip()
            elif row.strip():
                allowed = listed((f"'{each}:'" for each in _SETTINGS), "or")
                problem = tr("Before the first step, a line starts {names}.", names=allowed)
                raise LineError(line, problem + suggestion(name, _SETTINGS))
        self._use_rules("")

    def _take_marker(self, block: Block) -> None:
        name = block.text
        if block.name == "plan":
            raise ValueError(tr("This belongs under '# For the teacher'."))
        if block.name == "reveal":
            waiting = [each.id for each in self._questions if each.predicts][self._revealed :]
            if not waiting:
                raise ValueError(tr("There is no prediction left for this reveal to show."))
            self._revealed += 1
            self._steps.append(new_cell("code", f"lesson.reveal({quoted(waiting[0])})"))
        elif name in self._old.activities:
            # To an activity, `lesson.rules` was always the rules at the top of the script.
            self._write_rules(self._steps, "")
            self._steps += self._old.above.pop(name, [])
            self._steps.append(new_cell("code", self._old.activities[name]))
        else:
            raise ValueError(tr("No cell has made activity {name}.", name=name))

    def _take_note(self, block: Block, later: list[Block]) -> None:
        """Under '## Plan', a note follows its step's questions and can have no headings."""
        following = next((it for it in later if it.name in ("#", "##", *QUESTION_KINDS)), block)
        leads_a_question = block.name != "teacher" and following.name in QUESTION_KINDS
        if leads_a_question or re.search(r"(?m)^ {0,3}#", block.text):
            words = self._figures.filled(block.text)[0]
            self._figures.asserts.clear()
            self._add(self._steps, f"````{block.name}\n{words}\n````")
            return
        step, plan = len(self._headings), self._plan
        if step != self._noted_step or block.name == "teacher":
            self._add(plan, f"### {step}. {self._headings[-1]}")
        self._noted_step = step
        self._add(plan, _NOTE_HEADINGS[block.name])
        written, self._rules_written = self._rules_written, ""
        self._add_words(plan, block.text)
        self._write_rules(plan, "")
        self._rules_written = written

    def _take_closing(self, block: Block) -> None:
        cells, in_guide = self._into, self._into is self._closing["guide"]
        if block.name == "##" and in_guide and self._in_plan:
            self._in_plan, self._plan_ends = False, len(cells)
        if in_guide and "plan" in (block.name, block.name and as_plain(block.text).lower()):
            if self._plan_ends is None:
                self._start_plan(cells)
        elif block.name == "##":
            cells.append(new_cell("markdown", f"## {self._figures.filled(block.text)[0]}"))
        elif block.kind == "words":
            self._add_words(cells, demoted(block.text) if self._in_plan else block.text)
        else:
            raise ValueError(tr("This belongs in a step, above the closing sections."))

    def _start_plan(self, guide: list[Json]) -> None:
        guide.append(new_cell("markdown", "## Plan"))
        self._in_plan, self._plan_ends = True, len(guide)

    def _add_words(self, cells: list[Json], text: str) -> None:
        """A paragraph of pictures gets a cell, since JupyterLab would show it as text."""
        words: list[str] = []
        for paragraph in _PARAGRAPH_BREAK.split(text):
            filled = self._figures.filled(paragraph)[0]
            self._figures.asserts.clear()
            if PICTURE.match(filled) and prose.html(filled).startswith('<p class="sb-drawings">'):
                self._add_checked(cells, "\n\n".join(words))
                self._add_code(cells, f"lesson.picture({self._figures.literal(paragraph)})")
                words = []
            else:
                words.append(paragraph)
        self._add_checked(cells, "\n\n".join(words))

    def _add_checked(self, cells: list[Json], text: str) -> None:
        words, figures = self._figures.filled(text)
        # One that is run together with other digits, as in {{ a }}/36, cannot be checked.
        while (at := first_unquoted(words, [figure for _, figure in figures])) is not None:
            del figures[at]
        self._add(cells, words)
        if figures or self._figures.asserts:
            listing = "".join(f"\n    {python}," for python, _ in figures)
            self._add_code(cells, f"lesson.figures({listing}\n)" if figures else "lesson.figures()")

    def _add(self, cells: list[Json], markdown: str) -> None:
        follows_words = cells and cells[-1]["cell_type"] == "markdown" and not cells[-1]["metadata"]
        if follows_words and not markdown.startswith("## "):
            markdown = f"{cells.pop()['source']}\n\n{markdown}"
        if markdown.strip():
            cells.append(new_cell("markdown", markdown))

    def _add_code(self, cells: list[Json], code: str) -> None:
        self._write_rules(cells, self._rules)
        cells.append(new_cell("code", "\n".join([*dict.fromkeys(self._figures.asserts), code])))
        self._figures.asserts.clear()

    def _use_rules(self, expression: str) -> None:
        self._figures.lesson.rules = Rules()
        rules = self._figures.value(self._rules_python(expression))
        if not isinstance(rules, Rules):
            raise ValueError(tr("Rules are written like Rules(tiles=9)."))
        self._rules, self._figures.lesson.rules = expression, rules

    def _write_rules(self, cells: list[Json], expression: str) -> None:
        if expression != self._rules_written:
            code = f"lesson.rules = {self._rules_python(expression)}"
            if assumes := self._settings.get("assumes"):
                code += f"\nlesson.assumes = {quoted('' if expression else assumes)}"
            cells.append(new_cell("code", code))
            self._rules_written = expression

    def _rules_python(self, expression: str) -> str:
        return self._figures.python(expression or self._settings.get("rules", "Rules()"))
