"""The form. It carries the notebook that it was read from, so any state of it can be saved."""

from typing import TypedDict


class FormRow(TypedDict):
    """An option or a usual mistake, with what is said to a pupil who gives it."""

    id: str
    text: str
    feedback: str


class FormValues(TypedDict):
    """What a teacher can type into an item."""

    fields: dict[str, str]
    rows: list[FormRow]


class FormPiece(TypedDict):
    """The `text` that stood at `line` of the notebook's `cell`. Both count from 0."""

    cell: int
    line: int
    text: str


class FormItem(TypedDict):
    """A heading, some words, a question, or a cell that is only kept.

    Its `pieces` are saved as they are while `now` is as it `was`. A new item has none, and its
    `key` is its id. `confirmed` is the wording that its answer is known to fit.
    """

    key: str
    kind: str
    pieces: list[FormPiece]
    was: FormValues
    now: FormValues
    confirmed: str
    html: str


class FormStep(TypedDict):
    """`notes` are those under the step's heading in the plan."""

    heading: FormItem
    items: list[FormItem]
    notes: list[FormItem]


class LessonForm(TypedDict):
    """In the notebook's order. The steps' notes stand between `guide` and `closing`.

    `stored` is the notebook's text, and `figures` what each cell of figures gave.
    """

    stored: str
    language: str
    figures: dict[str, list[str]]
    head: list[FormItem]
    steps: list[FormStep]
    ticket: list[FormItem]
    guide: list[FormItem]
    closing: list[FormItem]


class ItemError(ValueError):
    """A mistake in the item with this `key`."""

    def __init__(self, key: str, message: object) -> None:
        super().__init__(str(message))
        self.key = key


def new_item(key: str, kind: str, rows: list[FormRow] | None = None, **fields: str) -> FormItem:
    """One that stands in no notebook yet."""
    values: FormValues = {"fields": fields, "rows": rows or []}
    return {
        "key": key,
        "kind": kind,
        "pieces": [],
        "was": values,
        "now": values,
        "confirmed": fields.get("prompt", ""),
        "html": "",
    }


def changed_fields(item: FormItem) -> set[str]:
    """Their names, and "rows" if those have changed."""
    was, now = item["was"], item["now"]
    names = {name for name, text in now["fields"].items() if text != was["fields"].get(name)}
    return names | ({"rows"} if now["rows"] != was["rows"] else set())
