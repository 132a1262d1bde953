"""The Markdown or the Python for one item of the form. What was typed is only ever a literal."""

import json
import re
from base64 import urlsafe_b64decode

from ....text import number, tr
from ...lessons.calls import Call, call_in, written
from ...lessons.outline import as_plain, step_heading
from ...lessons.rewording import confirmed
from ...markup.blocks import blocks
from ...markup.translation import Translation
from ..our_code import explorer_code, linked
from . import questions
from .items import FormItem, changed_fields
from .reading import about_in
from .typed_text import as_title, as_words

CODE_KINDS = (*questions.KINDS, "practice", "reveal", "explorer", "drawing", "setup")
LONGEST_TEXT = 10_000
# Not for readers: these give a notebook its shape in every language.
HEADINGS = {
    "guide": "# For the teacher",
    "plan": "## Plan",
    "paper": "#### On the worksheet",
    "key": "#### In the key",
}


def text_of(item: FormItem, translation: Translation) -> str:
    """Whatever the teacher has left alone stays as it was, so that it is still translated."""
    kind, fields, changed = item["kind"], item["now"]["fields"], changed_fields(item)
    stored = item["pieces"][0]["text"] if item["pieces"] else ""
    _refuse_long(item)
    if item["pieces"] and fields.get("answer") and fields["confirmed"] != fields["prompt"]:
        raise ValueError(tr("This question has been reworded. Check its answer, and confirm it."))
    if item["pieces"] and not changed:
        return stored
    if kind in CODE_KINDS:
        return _code(item, call_in(stored))
    if kind == "words":
        return as_words(fields["text"], translation.markdown(stored)) + "\n\n"
    if kind == "image":
        return f"![{as_title(fields['description'])}](attachment:{item['key']})\n\n"
    if kind == "notes":
        return f"### {fields['step']}. {fields['title']}\n\n"
    if kind in HEADINGS:
        return HEADINGS[kind] + "\n\n"
    kept = {
        name: text for name, text in _stored_fields(kind, stored).items() if name not in changed
    }
    return _heading(kind, {name: text.strip() for name, text in (fields | kept).items()}) + "\n\n"


def title_in(step: str) -> str:
    """The title in a step's heading."""
    return _stored_fields("step", step)["title"]


def _stored_fields(kind: str, stored: str) -> dict[str, str]:
    if not stored or kind == "about":
        return about_in(stored) if stored else {}
    heading = next(blocks(stored)).text
    if kind == "title":
        return {"title": as_plain(heading)}
    step = step_heading(heading, 0)
    return {"stage": step.stage, "title": step.text}


def _heading(kind: str, fields: dict[str, str]) -> str:
    if kind == "about":
        settings = (
            f"- **{name.title()}:** {as_title(fields[name])}" for name in ("ages", "topics")
        )
        return "\n".join([as_title(fields["blurb"]), "", *settings])
    if not (title := as_title(fields["title"])):
        raise ValueError(tr("This needs a title."))
    if kind == "title":
        return f"# {title}"
    if not re.fullmatch("[0-9]{0,3}", minutes := fields["minutes"]):
        raise ValueError(tr("Give the minutes as a whole number."))
    stage = " ".join(re.findall(r"[^\W_]+", fields["stage"]))
    return f"## {stage and f'{stage}: '}{title}{minutes and f' ({minutes} min)'}"


def _code(item: FormItem, call: Call | None) -> str:
    """The cell of `call` with the item's changes, or else a new cell."""
    kind, now, fields = item["kind"], item["now"], item["now"]["fields"]
    if kind in questions.KINDS:
        changed = changed_fields(item) if call else {"rows", *fields}
        code = questions.arguments_of(kind, now, changed)
    elif kind == "setup":
        code = {"assumes": questions.plain_text(fields["assumes"])}
    elif kind == "drawing":
        code = {"drawing": repr(as_words(fields["text"]))}
    elif kind == "explorer":
        code = {"make": _explorer(fields["setup"], call.code("make") if call else "")}
    elif kind == "practice":
        code = {name: repr(fields[name]) for name in ("topic", "seed")}
        code["level"] = repr(int(fields["level"]))
    else:
        code = {}
    if call:
        return confirmed(call.rewritten(code))
    method = {"drawing": "picture", "explorer": "activity"}.get(kind, kind)
    named = {} if kind == "drawing" else {"id": repr(item["name"])}
    return written(f"lesson.{method}", method, named | code)


def _explorer(link: str, make: str) -> str:
    """One that was in the lesson keeps its other arguments, such as the parts that it shows."""
    setup = link.strip().rpartition("setup=")[2]
    try:
        name = json.loads(urlsafe_b64decode(f"{setup}==="))["explorer"]
        return linked(make or explorer_code(name), setup)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(tr("Set up an explorer, or paste the link to one.")) from None


def _refuse_long(item: FormItem) -> None:
    now, was = item["now"], item["was"]["fields"] if item["pieces"] else {}
    texts = [text for row in now["rows"] for text in (row["text"], row["feedback"])]
    texts += [
        text
        for name, text in now["fields"].items()
        if name not in ("image", "setup") and text != was.get(name)
    ]
    if any(len(text) > LONGEST_TEXT for text in texts):
        raise ValueError(tr("A box holds at most {most} characters.", most=number(LONGEST_TEXT)))
