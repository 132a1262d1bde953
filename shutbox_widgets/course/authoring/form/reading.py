"""Reads a lesson as a form. Its cells are run, so that computed words and answers can be shown."""

import ast
import json
import re
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from typing import Any

from ....formats.notebooks import source_of
from ....formats.records import Json
from ....text import current_language, tr
from ...lessons.calls import SETUP, Call, call_in
from ...lessons.content import Content
from ...lessons.notebook_file import SETTING, Cell, cells_of, stored_notebook, with_attachments
from ...lessons.outline import Part, as_plain, step_heading
from ...markup import prose
from ...markup.blocks import Block, blocks, section_named
from ..our_code import explorer_in
from . import questions
from .items import FormItem, FormPiece, FormSource, LessonForm, new_item
from .preview import part_html
from .typed_text import as_typed, unwrapped

_ONE_IMAGE = re.compile(r"!\[([^\[\]]*)\]\((data:image/[^()\s]+)\)")
_SLOTS = ("topic", "level", "seed")


def form_of(content: Content) -> LessonForm:
    """In the reader's language."""
    reader = _Reader(content)
    for cell, stored in zip(cells_of(content.outline.path), reader.notebook["cells"], strict=True):
        if cell.kind == "markdown":
            reader.take_markdown(cell, stored)
        else:
            reader.take_code(cell, stored)
    return reader.form


class _Reader:
    """`_into` is the list that the next item joins."""

    def __init__(self, content: Content) -> None:
        self._content, self._outline = content, content.outline
        self._translation = content.outline.translation
        # The form shows the answers that are held back from pupils.
        self._unconfirmed, content.unconfirmed = content.unconfirmed, {}
        self.notebook = stored_notebook(content.outline.path)
        text = json.dumps(self.notebook, ensure_ascii=False)
        source = FormSource(text=text, language=current_language(), figures={})
        self.form = LessonForm(source=source, head=[], steps=[], ticket=[], guide=[], closing=[])
        self._into = self.form["head"]
        self._last: FormItem | None = None
        self._closed = self._in_plan = self._in_guide = False

    def take_markdown(self, cell: Cell, stored: Json) -> None:
        for heading, piece in self._pieces(cell, source_of(stored)):
            if heading:
                self._take_heading(heading, piece)
            elif piece["text"].strip() or not self._last:
                self._take_words(piece, stored.get("attachments", {}))
            else:
                self._last["pieces"].append(piece)

    def take_code(self, cell: Cell, stored: Json) -> None:
        piece = FormPiece(cell=cell.number - 1, line=0, text=source_of(stored))
        part = next((it for it in self._outline.cells if it.cell == cell.number), None)
        call = call_in(piece["text"])
        if part and part.form == "figures" and self._last:
            figures = self.form["source"]["figures"]
            figures[str(piece["cell"])] = list(self._content.figures_of(part))
            self._last["pieces"].append(piece)
            return
        if part and "exit_ticket" in (part.form, call and call.method) and not self._closed:
            self._into = self.form["ticket"]
        item = self._code_item(part, call) if part and call else new_item("", "kept")
        item["name"] = part.name if part else ""
        shown = (it for it in self._outline.every_part if it.cell == cell.number)
        item["html"] = "".join(part_html(self._content, it) for it in shown)
        if item["kind"] == "kept" and not item["html"]:
            item["html"] = f"<pre>{escape(piece['text'])}</pre>"
        self._add(item, piece)

    def _pieces(self, cell: Cell, source: str) -> Iterator[tuple[Block | None, FormPiece]]:
        """Each heading that gives the lesson its shape, and the text between them."""
        lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", source)
        found = [] if cell.hidden and not self._closed else list(blocks(source, levels=4))
        starts = [block.line - 1 - (block.kind == "fence") for block in found]

        def piece(start: int, end: int) -> FormPiece:
            return {"cell": cell.number - 1, "line": start, "text": "".join(lines[start:end])}

        done = 0
        for block, (start, end) in zip(found, pairwise([*starts, len(lines)]), strict=True):
            if block.kind == "heading" and (self._closed or len(block.name) <= 2):
                if start > done:
                    yield None, piece(done, start)
                yield block, piece(start, done := end)
        if done < len(lines) or not lines:
            yield None, piece(done, len(lines))

    def _take_heading(self, heading: Block, piece: FormPiece) -> None:
        form, text, words = self.form, as_plain(heading.text), self._translation.words
        section = section_named(heading.text) if heading.name == "#" else None
        if heading.name == "#" and not section:
            self._add(new_item("", "title", title=words(text)), piece)
        elif not (section or self._closed):
            step = step_heading(heading.text, 0)
            fields = {"stage": words(step.stage), "title": words(step.text)}
            item = new_item("", "step", None, **fields, minutes=str(step.minutes or ""))
            self._into = []
            self._add(item, piece)
            self._into = []
            form["steps"].append({"heading": item, "items": self._into, "notes": []})
        elif heading.name == "###" and self._in_plan:
            number = self._outline.step_named(text.lower())
            self._into = form["steps"][number - 1]["notes"]
            self._add(new_item("", "notes", step=str(number)), piece)
        else:
            self._take_guide_heading(heading, section, piece)

    def _take_guide_heading(self, heading: Block, section: str | None, piece: FormPiece) -> None:
        text, kind = as_plain(heading.text), "heading"
        if len(heading.name) <= 2:
            planned = any(each["kind"] == "plan" for each in self.form["guide"])
            self._into, self._closed = self.form["closing" if planned else "guide"], True
            self._in_guide = section == "guide" if section else self._in_guide
            self._in_plan = self._in_guide and text.lower() == "plan"
            kind = section or ("plan" if self._in_plan else kind)
        names = {
            "on the worksheet": ("paper", tr("On the worksheet")),
            "in the key": ("key", tr("In the key")),
            "on the support sheet": (kind, tr("On the support sheet")),
            "on the extension sheet": (kind, tr("On the extension sheet")),
            "for the teacher": (kind, tr("For the teacher")),
        }
        kind, label = names.get(text.lower(), (kind, self._translation.words(text)))
        self._add(new_item("", kind, label=label), piece)

    def _take_words(self, piece: FormPiece, attachments: Json) -> None:
        text = self._translation.markdown(piece["text"]).strip()
        whole = with_attachments(text, attachments)
        if image := _ONE_IMAGE.fullmatch(whole):
            item = new_item("", "image", description=as_typed(image[1]), image=image[2])
        elif self._last and self._last["kind"] == "title":
            fields = about_in(piece["text"])
            fields["topics"] = ", ".join(self._outline.topics) if fields["topics"] else ""
            fields["blurb"] = self._translation.words(fields["blurb"])
            item, whole = new_item("", "about", None, **fields), ""
        else:
            item = new_item("", "words", text=as_typed(unwrapped(text)))
        item["html"] = prose.html(whole, with_tags=True)
        self._add(item, piece)

    def _code_item(self, part: Part, call: Call) -> FormItem:
        content, method = self._content, call.method
        if method == SETUP:
            item = new_item("", "setup", assumes=self._translation.words(content.stated(part)))
            item["inherits"] = content.rules(part).label
            return item
        if method in questions.KINDS:
            asked = next(it for it in self._outline.every_part if it.cell == part.cell)
            values = questions.values_of(content.question(asked), self._translation)
            if asked in self._unconfirmed:
                values["fields"]["confirmed"] = ""
            if not asked.aside:
                values["fields"]["assumes"] = self._translation.words(content.own_assumption(asked))
            item = new_item("", method, values["rows"], **values["fields"])
            inherited = content.inherited(asked)
            item["inherits"] = "" if inherited == content.assumes() else inherited
            return item
        if method == "practice" and all(call.value(name) for name in _SLOTS):
            return new_item("", method, None, **{it: str(call.value(it)) for it in _SLOTS})
        if method == "activity" and explorer_in(call.code("make")):
            explorer: Any = content.outputs(part)[-1]
            return new_item("", "explorer", setup=explorer._chosen.link())
        if method == "picture" and isinstance(call.arguments.get("drawing"), ast.Constant):
            return new_item(
                "", "drawing", text=as_typed(self._translation.markdown(content.markdown(part)))
            )
        return new_item("", method if method in ("activity", "reveal", "exit_ticket") else "kept")

    def _add(self, item: FormItem, piece: FormPiece) -> None:
        item["key"], item["pieces"] = f"at-{piece['cell']}-{piece['line']}", [piece]
        self._into.append(item)
        self._last = item


def about_in(markdown: str) -> dict[str, str]:
    """The blurb, ages and topics that stand below a title."""
    settings = {name.lower(): as_plain(text) for name, text in SETTING.findall(markdown)}
    blurb = prose.plain(prose.html(SETTING.sub("", markdown), with_tags=True))
    return {"blurb": blurb, "ages": "", "topics": ""} | settings
