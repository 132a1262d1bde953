"""Reads a lesson notebook's outline from its headings and the shape of its code. Nothing is run."""

import ast
import json
import re
from base64 import b64encode
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import quote

from ...arguments import ArgumentError, suggestion
from ...formats.notebooks import source_of
from ...text import current_language, number, tr
from ..assignments.assignment import checked_sections
from ..markup import prose
from ..markup.blocks import (
    NOTE_KINDS,
    QUESTION_KINDS,
    Block,
    LineError,
    blocks,
    is_for_teachers,
    refuse_secrets,
    section_named,
)
from ..markup.raw_html import REMOTE_IMAGE
from .cells import Cells, exit_id
from .magics import python_in
from .outline import Kind, Outline, Part, ScriptError, as_plain, step_heading, text_of
from .outputs import displays

_SETUP_CLASS = "LessonNotebook"

MOST_KB = 10_000
SHORT_ID = re.compile(r"\w[\w -]{0,39}")
SETTING = re.compile(r"^[-*_ ]*(ages|topics)[*_ ]*:[*_ ]*(.*)$", re.MULTILINE | re.IGNORECASE)
_PAPERS: dict[str, Kind] = {"on the worksheet": "paper", "in the key": "key"}
_SHEETS = {"on the support sheet": "support", "on the extension sheet": "extension"}
PRINTED_TAG = "on-paper"
_ASKING = (*QUESTION_KINDS, "ponder", "practice")
_SHOWING = (*_ASKING, "exit_ticket", "activity", "reveal", "picture", "figures")
_KNOWN = (*(name for name in dir(Cells) if name[0] != "_"), "rules", "assumes", "young")
_LESSON_CODE = re.compile(rf"{_SETUP_CLASS}\s*\(|^lesson\.({'|'.join(_ASKING)})\(", re.MULTILINE)
_TWO_FILE_CODE = re.compile(r"""(?m)^[^#\n]*(\bsb\.Lesson\(|\bLesson\([^)]*\.md["'])""")
_HIDING_TAG = re.compile("solution|answer|hidden|(hide|remove)(.cell)?$", re.IGNORECASE)

_Constant = TypeVar("_Constant", bool, str)


class Cell(NamedTuple):
    """A notebook's cell. They are numbered from 1."""

    number: int
    kind: str
    source: str
    tags: list[str]

    @property
    def hidden(self) -> bool:
        """Whether a tag says that this is not for pupils."""
        return any(is_for_teachers(tag) or _HIDING_TAG.search(tag) for tag in self.tags)


def cells_of(path: Path) -> list[Cell]:
    """A notebook's cells, with each pasted image written into its Markdown."""
    return cells_in(path, text_of(path, MOST_KB))


def too_large() -> str:
    """What to say of a lesson that is over the limit."""
    return tr("A lesson is at most {size} kB, with its pictures.", size=number(MOST_KB))


def stored_notebook(path: Path) -> Any:
    """The whole of a notebook that `cells_of` can read, as its file holds it."""
    return json.loads(text_of(path, MOST_KB))


def cells_in(path: Path, text: str) -> list[Cell]:
    """The cells of the notebook at `path`, whose `text` has been read."""
    try:
        return [_cell(number, cell) for number, cell in enumerate(json.loads(text)["cells"], 1)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ScriptError(tr("{file} is not a readable notebook.", file=path.name)) from None


def is_lesson(cells: list[Cell]) -> bool:
    """Whether these cells are a lesson, however faulty, and so must never be shown as they are."""
    return _has(_LESSON_CODE, cells) or _has(_TWO_FILE_CODE, cells)


def is_two_file_lesson(cells: list[Cell]) -> bool:
    """Whether these cells open a script, as lessons could up to release 0.2."""
    return _has(_TWO_FILE_CODE, cells) and not _has(_LESSON_CODE, cells)


def upgrade_advice(name: str, folder: object) -> str:
    """What to do about a two-file lesson."""
    return tr(
        'The lesson {file} is in an old format. To upgrade it, run: shutbox upgrade "{folder}"',
        file=name,
        folder=folder,
    )


def _has(code: re.Pattern[str], cells: list[Cell]) -> bool:
    return any(cell.kind == "code" and code.search(cell.source) for cell in cells)


def read_lesson(path: Path) -> Outline:
    """The lesson in this notebook, or a `ScriptError`. It is shared, so must not be changed."""
    return _read(path, text_of(path, MOST_KB), current_language())


@lru_cache(maxsize=64)
def _read(path: Path, text: str, _language: str) -> Outline:
    reader, cells = _Reader(Outline(path)), cells_in(path, text)
    if is_two_file_lesson(cells):
        raise ScriptError(upgrade_advice(path.name, path.parent))
    match json.loads(text):
        case {"metadata": {"shutbox": {"language": str(language)}}}:
            reader.outline.written_in = language
    for cell in cells:
        try:
            reader.take(cell)
        except LineError as error:
            raise reader.outline.error(Part("words", "", error.line, cell.number), error) from None
    if not reader.outline.setup.code:
        raise ScriptError(
            tr("{file} has no cell that makes an sb.LessonNotebook().", file=path.name)
        )
    return reader.outline.checked()


def last_call(tree: ast.Module) -> tuple[str, ast.Call] | None:
    """The method of `lesson` that a cell ends with, if it ends with one."""
    last = tree.body[-1] if tree.body else None
    return _lesson_call(last.value) if isinstance(last, ast.Expr) else None


def ends_with_value(code: str, tree: ast.Module) -> bool:
    """Whether a cell ends with an expression that no semicolon hides."""
    return bool(tree.body) and isinstance(tree.body[-1], ast.Expr) and code.rstrip()[-1] != ";"


def setup_call(node: ast.AST) -> ast.Call | None:
    """`node`, if it is a call of sb.LessonNotebook."""
    opens = isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == _SETUP_CLASS
    return cast(ast.Call, node) if opens else None


def with_attachments(markdown: str, attachments: Any) -> str:
    """A cell's words, with each image that was pasted into it written out as an address."""
    for name in sorted(attachments, key=len, reverse=True):
        for kind, lines in attachments[name].items():
            data = "".join(lines)
            if data.lstrip().startswith("<"):  # An SVG may be stored as it is.
                data = b64encode(data.encode()).decode()
            address = f"data:{kind};base64,{''.join(data.split())}"
            for written in (name, quote(name)):
                markdown = markdown.replace(f"attachment:{written}", address)
    return markdown


def _cell(number: int, cell: Any) -> Cell:
    source = with_attachments(source_of(cell), cell.get("attachments", {}))
    return Cell(number, cell["cell_type"], source, list(map(str, cell["metadata"].get("tags", ()))))


def _lesson_call(node: ast.AST) -> tuple[str, ast.Call] | None:
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Name(id="lesson"), attr=method)):
            return (method, node) if method in _SHOWING else None
    return None


def _constant(call: ast.Call, keyword: str, default: _Constant) -> _Constant:
    """An argument that must be known before anything is run."""
    given = next((it.value for it in call.keywords if it.arg == keyword), ast.Constant(default))
    if isinstance(given, ast.Constant):
        return type(default)(given.value)
    if isinstance(default, str):
        raise LineError(given.lineno, tr('Begin with a short id in quotes, such as "seven".'))
    raise LineError(given.lineno, tr("Write {name}=True, or leave it out.", name=keyword))


def _ticket_size(call: ast.Call) -> int:
    """How many questions an exit ticket draws from Practice."""
    given = [*call.args, *(it.value for it in call.keywords if it.arg == "sections")]
    try:
        sections = ast.literal_eval(given[0]) if given else ()
        return sum(each.size for each in checked_sections(sections)) if sections else 0
    except ArgumentError as error:
        raise LineError(call.lineno, str(error)) from None
    except (ValueError, TypeError):
        raise LineError(call.lineno, tr("Write the list out in full, in the call.")) from None


def _first_text(call: ast.Call) -> str:
    match call.args:
        case [ast.Constant(value=str(text)), *_]:
            return text
    return ""


class _Reader:
    """`_into` is the list that the next part joins, and `_kind` who its words are for.

    Within the guide, `_sheet` or `_noted_step` takes the part instead.
    """

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self._into = outline.parts
        self._kind: Kind = "words"
        self._in_plan = self._in_ticket = False
        self._noted_step = 0
        self._sheet: list[Part] | None = None
        self._last_words = 0

    def take(self, cell: Cell) -> None:
        if cell.kind == "code" and "skip-execution" not in cell.tags:
            if cell.hidden and self._into is self.outline.parts:
                raise LineError(1, tr("This belongs under '# For the teacher'."))
            self._take_code(cell)
        elif cell.kind == "markdown":
            self._last_words = cell.number
            if cell.hidden and self._into is self.outline.parts:
                self._add(Part("teacher", cell.source, 1, cell.number))
                return
            for block in blocks(cell.source, levels=4):
                self._take_block(block, cell.number)
            if PRINTED_TAG in cell.tags:
                shown = [it for it in self.outline.of_kind("words") if it.cell == cell.number]
                self.outline.parts += [replace(it, kind="paper") for it in shown]

    def _take_block(self, block: Block, cell: int) -> None:
        outline = self.outline
        if block.name == "#":
            self._start_section(block)
        elif block.name in NOTE_KINDS and self._into is outline.parts:
            self._add(Part(cast(Kind, block.name), block.text, block.line, cell))
        elif block.kind in ("fence", "marker") or "{{ " in block.text:
            line = block.line + block.text.count("\n", 0, max(0, block.text.find("{{ ")))
            advice = tr("In a notebook, questions, activities and figures go in code cells.")
            raise LineError(line - (block.kind == "fence"), advice)
        elif self._into is outline.guide:
            self._take_guide(block, cell)
        else:
            refuse_secrets(block)
            if block.name == "##" and self._into is outline.parts:
                self._add(step_heading(block.text, block.line, cell))
            elif outline.steps:
                self._add_words(block, cell)
            else:
                self._take_intro(block)

    def _start_section(self, block: Block) -> None:
        if section := section_named(block.text):
            self._into, self._kind, self._noted_step = getattr(self.outline, section), "words", 0
            self._sheet = None
        elif self.outline.written_title:
            problem = tr("After the title, '# ' starts 'Coding task' or 'For the teacher'.")
            raise LineError(block.line, problem)
        else:
            self.outline.written_title = as_plain(block.text)

    def _take_intro(self, block: Block) -> None:
        outline = self.outline
        outline.settings |= {name.lower(): as_plain(it) for name, it in SETTING.findall(block.text)}
        without_badges = REMOTE_IMAGE.sub(
            "", prose.html(SETTING.sub("", block.text), with_tags=True)
        )
        if blurb := prose.plain(without_badges):
            outline.intro.append(blurb)

    def _take_guide(self, block: Block, cell: int) -> None:
        """Under '## Plan', each '### ' names a step, and its notes join that step."""
        heading = as_plain(block.text).lower() if block.name else ""
        if block.name == "##":
            self._kind, self._noted_step, self._in_plan = "words", 0, heading == "plan"
            self._sheet = getattr(self.outline, _SHEETS[heading]) if heading in _SHEETS else None
        if block.name == "##" and self._sheet is not None:
            self._kind, self._in_ticket = "paper", False
        elif block.name == "###" and self._in_plan:
            try:
                self._kind, self._noted_step = "teacher", self.outline.step_named(heading)
            except ValueError as error:
                raise LineError(block.line, str(error)) from None
        elif block.name == "####" and (self._noted_step or self._sheet is not None):
            if heading not in _PAPERS:
                problem = tr("Under a step, '#### ' is 'On the worksheet' or 'In the key'.")
                raise LineError(block.line, problem)
            self._kind = _PAPERS[heading]
        else:
            self._add_words(block, cell)
        if block.name == "##" and self._in_plan:
            self._add(Part("plan", "", block.line, cell))

    def _take_code(self, cell: Cell) -> None:
        if self._into is self.outline.coding and not cell.source.startswith("lesson.figures("):
            return  # It is the pupil's own, to change and run in JupyterLab.
        part = Part("code", python_in(cell.source), 1, cell.number, code=True)
        tree = ast.parse(part.text)
        method, call = last_call(tree) or ("", None)
        sets_up = self._survey(tree, call)
        if method == "figures":
            part = replace(part, form=method, name=str(self._last_words))
        elif call and method == "exit_ticket" and self._in_a_step:
            self._in_ticket = True
            asked = replace(part, kind="question", line=call.lineno, form=method, exit=True)
            self._into += [replace(asked, name=exit_id(at)) for at in range(_ticket_size(call))]
        elif call:
            part = self._shown(part, method, call)
        elif self._in_a_step and (ends_with_value(part.text, tree) or displays(tree)):
            part = replace(part, kind="activity", name=f"cell-{cell.number}")
        self.outline.cells.append(part)
        if sets_up and not self.outline.setup.code:
            self.outline.setup = part
        if part.kind != "code":
            self._add(part)

    def _survey(self, tree: ast.Module, last: ast.Call | None) -> bool:
        """Refuse misplaced calls, and note the settings. True if the cell makes the lesson."""
        sets_up = False
        for node in ast.walk(tree):
            if (found := _lesson_call(node)) and node is not last:
                problem = tr("lesson.{name}(...) must end a cell of its own.", name=found[0])
                raise LineError(found[1].lineno, problem)
            self._refuse_misspelling(node)
            if setup := setup_call(node):
                if not re.search(r"^lesson = ", ast.unparse(tree), re.MULTILINE):
                    raise LineError(setup.lineno, tr("Write lesson = sb.LessonNotebook(...)."))
                sets_up = True
                self.outline.young = _constant(setup, "young", False)
                self.outline.own_id = _constant(setup, "id", "")
        return sets_up

    @staticmethod
    def _refuse_misspelling(node: ast.AST) -> None:
        match node:
            case ast.Attribute(value=ast.Name(id="lesson"), attr=name) if name not in _KNOWN:
                problem = tr("There is nothing called {name}.", name=f"lesson.{name}")
                raise LineError(node.lineno, problem + suggestion(name, _KNOWN))

    @property
    def _in_a_step(self) -> bool:
        return self._into is self.outline.parts and bool(self.outline.steps)

    def _shown(self, part: Part, method: str, call: ast.Call) -> Part:
        part, name = replace(part, line=call.lineno), _first_text(call)
        if method == "picture" and self.outline.steps:
            if self.outline.young and not self.outline.cover and self._in_a_step:
                self.outline.cover = self._cover(name, call.lineno)
            return replace(part, kind=self._kind)
        if not (self._in_a_step or (self._sheet is not None and method in QUESTION_KINDS)):
            raise LineError(call.lineno, tr("This belongs in a step, above the closing sections."))
        # A question's first argument might be its prompt, with the id forgotten.
        if method in _ASKING and not SHORT_ID.fullmatch(name):
            name = _constant(call, "id", "")[:40]
        if not name:
            raise LineError(call.lineno, tr('Begin with a short id in quotes, such as "seven".'))
        if method not in _ASKING:
            return replace(part, kind=cast(Kind, method), name=name)
        predicts, aside = _constant(call, "predict", False), method == "ponder"
        part = replace(part, kind="question", name=name, form=method, exit=self._in_ticket)
        return replace(part, predicts=predicts, aside=aside)

    def _cover(self, pictures: str, line: int) -> str:
        try:
            return prose.inline_html(pictures)
        except ValueError as error:
            raise LineError(line, str(error)) from None

    def _add_words(self, block: Block, cell: int) -> None:
        text = f"{block.name} {block.text}" if block.name else block.text
        self._add(Part(self._kind, text, block.line, cell))

    def _add(self, part: Part) -> None:
        if not self._noted_step:
            (self._into if self._sheet is None else self._sheet).append(part)
            return
        parts, later = self.outline.parts, self.outline.steps[self._noted_step :]
        parts.insert(parts.index(later[0]) if later else len(parts), part)
