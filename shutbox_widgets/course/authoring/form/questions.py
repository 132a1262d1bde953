"""A question's fields in the form, and the literal arguments that they become."""

import re
from collections.abc import Iterable
from fractions import Fraction

from ....text import ENGLISH, current_language, decimal, number, speaking, tr
from ...markup.slots import local_figures
from ...markup.translation import Translation
from ...questions.kinds import Choice, Question, TilePick, numbers_in
from ...questions.number_questions import Number
from ...questions.sketch import Sketch
from ...questions.typed import ask_which, readings
from .items import FormRow, FormValues
from .typed_text import as_typed, as_words

KINDS = ("choice", "number", "probability", "tiles", "sketch", "written", "ponder")
_PLAIN_DENOMINATOR = 10_000


def values_of(question: Question, translation: Translation) -> FormValues:
    """In the reader's language."""
    fields = {"prompt": as_typed(question.prompt), "why": as_typed(question.why)}
    fields |= {"confirmed": fields["prompt"], "predict": "yes" * question.predict}
    said = {id: as_typed(mark.feedback) for id, mark in question.wrong.items()}
    texts = {id: mark.label for id, mark in question.wrong.items()}
    if isinstance(question, Choice):
        options = (as_typed(translation.phrase(each)) for each in question.written)
        texts = dict(zip(question.options, options, strict=True))
        fields["answer"] = question.answer or ""
    elif isinstance(question, Number):
        texts = {id: _as_given(question, Fraction(id)) for id in texts}
        fields["answer"] = _as_given(question, question.answer)
        fields["within"] = "" if question.within is None else _local(question.within)
    elif isinstance(question, TilePick):
        texts = {id: id for id in texts}
        fields["answer"] = "; ".join(" + ".join(map(str, each)) for each in question.answers)
        fields["tiles"], fields["shut"] = _spaced(question.tiles), _spaced(question.shut)
        fields["total"] = str(question.total or "")
    elif isinstance(question, Sketch):
        bars = zip(question.labels, question.shares, strict=True)
        heights = ((label, Fraction(share).limit_denominator(10_000)) for label, share in bars)
        fields["answer"] = "; ".join(f"{label}: {height}" for label, height in heights)
        fields["axis"] = question.axis
    rows = [FormRow(id=id, text=text, feedback=said.get(id, "")) for id, text in texts.items()]
    return {"fields": fields, "rows": rows}


def arguments_of(kind: str, values: FormValues, changed: set[str]) -> dict[str, str]:
    """The code of the arguments that `changed` fields make. It is empty for one to leave out."""
    fields, code = values["fields"], {}
    rows = [row for row in values["rows"] if row["text"].strip() or row["feedback"].strip()]
    if "prompt" in changed:
        code["prompt"] = repr(as_words(fields["prompt"]))
    if "why" in changed:
        code["model" if kind in ("written", "ponder") else "why"] = _words(fields["why"])
    if "assumes" in changed:
        code["assumes"] = plain_text(fields["assumes"])
    if "predict" in changed and kind != "ponder":
        code["predict"] = fields["predict"] and "True"
    if kind == "choice" or (kind == "ponder" and values["rows"]):
        if not (fields["predict"] or any(row["id"] == fields["answer"] for row in rows)):
            raise ValueError(tr("Mark the right option."))
        return code | (_options(rows, fields["answer"]) if changed & {"rows", "answer"} else {})
    for name in changed & fields.keys() - {"prompt", "why", "assumes", "predict", "confirmed"}:
        code[name] = _argument(kind, name, fields[name].strip())
    if "rows" in changed:
        code["wrong"] = _dict((_mistake(kind, row), row["feedback"]) for row in rows)
    return code


def plain_text(typed: str) -> str:
    """The code of an argument that is no Markdown, or nothing if it is blank."""
    return repr(text) if (text := typed.strip()) else ""


def _options(rows: list[FormRow], answer: str) -> dict[str, str]:
    wrong = [row for row in rows if row["feedback"].strip() and row["id"] != answer]
    if any(not row["text"].strip() for row in rows):
        raise ValueError(tr("Each option needs some words."))
    return {
        "options": _dict((row["id"], row["text"]) for row in rows) or "{}",
        "answer": repr(answer) if any(row["id"] == answer for row in rows) else "",
        "wrong": _dict((row["id"], row["feedback"]) for row in wrong),
    }


def _argument(kind: str, name: str, typed: str) -> str:
    if not typed and name not in ("answer", "tiles"):
        return ""
    if kind in ("number", "probability"):
        return repr(_in_english(typed))
    if name == "axis":
        return repr(typed)
    if kind == "sketch":
        bars = (bar.rpartition(":") for bar in typed.split(";") if bar.strip())
        return repr({label.strip(): float(_read(height)) for label, _, height in bars})
    if name == "total":
        return repr(int(_read(typed)))
    picks = [list(numbers_in(pick)) for pick in typed.split(";")]
    return repr(picks if name == "answer" else picks[0])


def _mistake(kind: str, row: FormRow) -> object:
    if kind == "sketch":
        return row["id"]
    return numbers_in(row["text"]) if kind == "tiles" else _in_english(row["text"].strip())


def _read(typed: str) -> Fraction:
    if not typed.strip():
        raise ValueError(tr("An answer is missing."))
    ask_which(typed.replace(number(0.5, 1)[1], " "))
    return readings(typed, current_language()).own[0].value


def _in_english(typed: str) -> str:
    """A number as a lesson stores it, where 6/36 stays uncancelled and 0,250 keeps its places."""
    value = _read(typed)
    english = typed.replace(number(0.5, 1)[1], ".")
    if re.fullmatch(r"[-−]?\d+(\.\d+|/\d+)?\s?%?", english):
        return english
    return str(value)


def _as_given(question: Number, value: Fraction) -> str:
    if not isinstance(given := question.given[value], str):
        return _local(value)
    return local_figures(given) if "." in given else given


def _local(value: Fraction) -> str:
    if value.denominator <= _PLAIN_DENOMINATOR:
        return str(value)
    with speaking(ENGLISH):
        english = decimal(value, 6)
    return local_figures(english)


def _words(typed: str) -> str:
    return repr(as_words(typed)) if typed.strip() else ""


def _dict(pairs: Iterable[tuple[object, str]]) -> str:
    """Written pair by pair, so that proofreading sees two equal keys."""
    lines = "".join(f"        {key!r}: {as_words(words)!r},\n" for key, words in pairs)
    return lines and f"{{\n{lines}    }}"


def _spaced(tiles: Iterable[int]) -> str:
    return " ".join(map(str, tiles))
