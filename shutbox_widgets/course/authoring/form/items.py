"""The form. It carries the notebook that it was read from, so any state of it can be saved."""

from typing import NotRequired, TypedDict


class FormRow(TypedDict):
    """An option or a usual mistake, with what is said to a pupil who gives it."""

    id: str
    text: str
    feedback: str


class FormValues(TypedDict):
    """What a teacher can set. A question's `confirmed` is the wording that its answer fits."""

    fields: dict[str, str]
    rows: list[FormRow]


class FormPiece(TypedDict):
    """The `text` that stood at `line` of the notebook's `cell`. Both count from 0."""

    cell: int
    line: int
    text: str


class FormItem(TypedDict):
    """A heading, some words, a question, or a cell that is only kept.

    Its `pieces` are saved as they are while `now` is as it `was`, and a new item has none.
    `name` is its id, or that of the prediction that it reveals. A question `inherits` what the
    lesson assumes at its place, or nothing if that is what it opens with. The set-up inherits the
    label of its rules.
    """

    key: str
    kind: str
    name: str
    pieces: list[FormPiece]
    was: FormValues
    now: FormValues
    html: str
    inherits: NotRequired[str]


class FormStep(TypedDict):
    """`notes` are those under the step's heading in the plan."""

    heading: FormItem
    items: list[FormItem]
    notes: list[FormItem]


class FormSource(TypedDict):
    """The notebook's `text`, the language that it was read in, and each cell's `figures`."""

    text: str
    language: str
    figures: dict[str, list[str]]


class LessonForm(TypedDict):
    """In the notebook's order. The steps' notes stand between `guide` and `closing`."""

    source: FormSource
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
        "name": key,
        "pieces": [],
        "was": values,
        "now": values,
        "html": "",
    }


def changed_fields(item: FormItem) -> set[str]:
    """Their names, and "rows" if those have changed."""
    was, now = item["was"], item["now"]
    names = {name for name, text in now["fields"].items() if text != was["fields"].get(name)}
    return names | ({"rows"} if now["rows"] != was["rows"] else set())
