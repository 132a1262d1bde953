"""Writes a form as a notebook. A form that is as it was read gives the same cells again."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from ....formats.notebooks import source_of, unrun
from ....formats.records import Json
from ....text import number, tr
from ...lessons.calls import SETUP, call_in
from ...lessons.content import first_unquoted
from ...lessons.notebook_file import PRINTED_TAG, SHORT_ID
from ...markup.translation import Translation
from .definitions import Definitions
from .item_text import CODE_KINDS, text_of, title_in
from .items import FormItem, FormStep, ItemError, LessonForm, changed_fields, new_item
from .typed_text import as_title

LARGEST_IMAGE = 2_000_000
_IMAGE = re.compile(r"data:(image/(?:png|jpeg|gif|webp|svg\+xml));base64,([\w+/=]+)")


@dataclass
class _Cell:
    """It comes from the cell `origin`, if any. `keys` has the item that begins at each line."""

    kind: str
    text: str
    origin: int | None = None
    last_line: int = 0
    keys: dict[int, str] = field(default_factory=dict)
    attachments: Json = field(default_factory=dict)


class Written:
    """The `notebook` for a form, or an `ItemError`. `translation` is what the form was read in."""

    def __init__(self, form: LessonForm, translation: Translation) -> None:
        self._form, self._translation = form, translation
        self.notebook: Json = json.loads(form["source"]["text"])
        self._stored: list[Json] = self.notebook["cells"]
        self._cells: list[_Cell] = []
        if not form["steps"]:
            raise ItemError("", tr("A lesson needs at least one step."))
        for item in self._items():
            try:
                self._add(item)
            except ValueError as error:
                raise ItemError(item["key"], error) from error
        self._cells = list(self._with_definitions())
        self._mend_references()
        self._cells = [cell for cell in self._cells if cell.text.strip() or self._is_intact(cell)]
        ids: set[str] = set()
        self.notebook["cells"] = [self._stored_form(cell, ids) for cell in self._cells]

    def key_at(self, cell: int, line: int) -> str:
        """The item at this place in the notebook. Both count from 1."""
        keys = self._cells[cell - 1].keys
        return keys[max(start for start in keys if start <= max(line, 1))]

    def _items(self) -> Iterator[FormItem]:
        form = self._form
        yield from form["head"]
        for step in form["steps"]:
            yield from (step["heading"], *step["items"])
        yield from (*form["ticket"], *form["guide"])
        kinds = {item["kind"] for item in form["guide"]}
        if any(step["notes"] for step in form["steps"]) and "plan" not in kinds:
            sections = [it["kind"] for it in form["guide"] if it["kind"] in ("guide", "coding")]
            yield from (new_item(it, it) for it in ("guide", "plan") if [it] != sections[-1:])
        for at, step in enumerate(form["steps"], 1):
            yield from self._notes(step, at)
        yield from form["closing"]

    def _notes(self, step: FormStep, at: int) -> Iterator[FormItem]:
        """A step's notes, under a heading that has its present number and title."""
        notes, heading = step["notes"], step["heading"]
        if notes and notes[0]["kind"] != "notes":
            notes = [new_item(f"{heading['key']}-notes", "notes"), *notes]
        for item in notes:
            if item["kind"] == "notes":
                fields = {"step": str(at)}
                if fields != item["was"]["fields"] or "title" in changed_fields(heading):
                    fields["title"] = as_title(title_in(text_of(heading, self._translation)))
                yield {**item, "now": {"fields": fields, "rows": []}}
            else:
                yield item

    def _add(self, item: FormItem) -> None:
        if not (item["pieces"] or SHORT_ID.fullmatch(item["key"])):
            raise ValueError(tr("That cannot be changed here."))
        text, pieces = text_of(item, self._translation), item["pieces"]
        if not pieces:
            kind = "code" if item["kind"] in CODE_KINDS else "markdown"
            cell = _Cell(kind, text, keys={1: item["key"]}, attachments=_attachment(item))
            self._cells.append(cell)
        for piece in pieces:
            origin, last = piece["cell"], self._cells[-1] if self._cells else None
            if not (last and last.origin == origin and last.last_line < piece["line"]):
                self._cells.append(last := _Cell(self._stored[origin]["cell_type"], "", origin))
            last.keys[last.text.count("\n") + 1], last.last_line = item["key"], piece["line"]
            last.text += text if piece is pieces[0] else piece["text"]
            if piece is pieces[0]:
                last.attachments |= _attachment(item)

    def _with_definitions(self) -> Iterator[_Cell]:
        code = [source_of(it) if it["cell_type"] == "code" else "" for it in self._stored]
        calls = (call_in(cell.text) for cell in self._cells if cell.kind == "code")
        setup = next((call.source for call in calls if call and call.method == SETUP), "")
        definitions = Definitions(code, setup)
        for cell in self._cells:
            if cell.origin is not None and (needed := definitions.before(cell.origin)):
                yield _Cell("code", needed, keys=cell.keys)
            yield cell

    def _mend_references(self) -> None:
        """Drop whatever refers to a question or to figures that have gone."""
        calls = [call_in(cell.text) if cell.kind == "code" else None for cell in self._cells]
        places = {
            call.value("id"): at
            for at, call in enumerate(calls)
            if call and "prompt" in call.arguments
        }
        words, figures = "", self._form["source"]["figures"]
        for at, (cell, call) in enumerate(zip(self._cells, calls, strict=True)):
            if cell.kind == "markdown":
                words = cell.text if cell.text.strip() else words
            elif call and call.method == "reveal" and call.value("id") not in places:
                cell.text = call.replaced("").strip()
            elif call and call.method == "reveal" and places[call.value("id")] > at:
                problem = tr("This shows the answer to a prediction, so it must come after it.")
                raise ItemError(cell.keys[1], problem)
            elif call and call.value("answers_after") not in (None, "", *places):
                cell.text = call.rewritten({"answers_after": ""})
            elif first_unquoted(words, figures.get(str(cell.origin), ())) is not None:
                cell.text = _without_figures(cell.text)

    def _is_intact(self, cell: _Cell) -> bool:
        return cell.origin is not None and cell.text == source_of(self._stored[cell.origin])

    def _stored_form(self, cell: _Cell, ids: set[str]) -> Json:
        if cell.origin is None:
            # In JupyterLab, a cell that holds an answer is folded.
            about: Json = {"jupyter": {"source_hidden": True}} if cell.kind == "code" else {}
            if cell.attachments:  # A question on the worksheet may be about this picture.
                about["tags"] = [PRINTED_TAG]
            stored: Json = {"cell_type": cell.kind, "metadata": about}
        else:
            stored = dict(self._stored[cell.origin])
        if not self._is_intact(cell):
            stored = unrun(stored | {"source": cell.text.strip("\n").splitlines(keepends=True)})
            held = stored.pop("attachments", {}) | cell.attachments
            used = {it: held[it] for it in held if f"attachment:{it}" in unquote(cell.text)}
            stored |= {"attachments": used} if used else {}
        elif cell.attachments:
            stored["attachments"] = cell.attachments
        if self.notebook["nbformat_minor"] >= 5:
            name = stored.get("id") or re.sub(r"[^a-zA-Z0-9-]", "-", cell.keys[1])
            taken = ids if "id" in stored else ids | {it.get("id") for it in self._stored}
            names = (name, *(f"{name[:56]}-{at}" for at in range(2, len(taken) + 3)))
            stored["id"] = next(each for each in names if each not in taken)
            ids.add(stored["id"])
        return stored


def _attachment(item: FormItem) -> Json:
    """A new or changed picture, as a notebook holds one that was pasted in."""
    if item["kind"] != "image" or (item["pieces"] and not changed_fields(item)):
        return {}
    if not (image := _IMAGE.fullmatch(item["now"]["fields"]["image"])):
        raise ValueError(tr("Choose a picture: a PNG, JPEG, GIF, WebP or SVG file."))
    if len(image[2]) * 3 // 4 > LARGEST_IMAGE:
        raise ValueError(tr("A picture is at most {size} kB.", size=number(LARGEST_IMAGE // 1000)))
    return {item["key"]: {image[1]: image[2]}}


def _without_figures(source: str) -> str:
    return "".join(re.split(r"(?m)^(?=lesson\.figures\()", source)[:-1]).strip()
