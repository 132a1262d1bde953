"""Splits Markdown into headings, fenced blocks, markers and words.

Whatever may have been meant for the teacher alone, and is not understood, is refused by its line.
"""

import difflib
import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from ...arguments import suggestion
from ...text import listed, tr
from . import prose

QUESTION_KINDS = ("choice", "number", "probability", "tiles", "sketch", "written")
NOTE_KINDS = ("teacher", "paper", "key")

_SHOWN_AS_CODE = {
    *("", "text", "txt", "plain", "plaintext", "python", "py", "python3", "pycon", "ipython"),
    *("sh", "bash", "console", "js", "javascript", "json", "csv", "r", "math", "latex", "scratch"),
}
_MARKERS = ("activity", "rules", "reveal", "plan")
_MARKER = re.compile(r"\[\s*([^\W\d]+)(?:[\s:]+(.*?))?\s*\]")
_LOOSE_HEADING = re.compile(r"(#{1,6})(?:[^\S \t]\s*|(?=[^\W\d]))(.+)")
_FIELD = re.compile(r"^[\s>]*(ask|predict|right|wrong|why)\s*:", re.MULTILINE | re.IGNORECASE)
_TEACHERS = re.compile(
    r"(?:(?:notes? )?(?:for|to) (?:the )?)?(?:teacher|tutor|instructor)s?(?: s)?"
    r"(?: (?:notes?|guide|only|key|tips?|answers?|section|material|copy))*"
    r"|teaching notes?|answers|answer key|mark scheme"
)


class LineError(ValueError):
    """A mistake at a line of the text."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Block(NamedTuple):
    """`name` is a heading's hashes, a fence's kind or a marker's word."""

    kind: Literal["words", "heading", "fence", "marker"]
    text: str
    line: int
    name: str = ""


def blocks(text: str, *, levels: int = 2) -> Iterator[Block]:
    """Headings down to `levels` stand alone. Runs of other Markdown are joined together."""
    lines = re.split(r"\r\n?|\n", without_comments(text))
    done = 0
    tokens = _markdown.parse("\n".join(lines))
    for at, token in enumerate(tokens):
        if token.map and (block := _block(token, tokens[at + 1 : at + 2], levels)):
            yield from _words(lines[done : token.map[0]], done + 1)
            yield block
            done = token.map[1]
    yield from _words(lines[done:], done + 1)


def section_named(heading: str) -> Literal["coding", "guide"] | None:
    """Which closing section a '# ' heading starts."""
    if _letters(heading) in ("coding task", "coding tasks"):
        return "coding"
    return "guide" if is_for_teachers(heading) else None


def is_for_teachers(label: str) -> bool:
    """Whether a heading, a tag or the start of a line says that this is not for pupils."""
    words = _letters(label)
    near = difflib.get_close_matches(words, ("for the teacher", "teacher s notes"), cutoff=0.9)
    return bool(near or _TEACHERS.fullmatch(words))


def refuse_secrets(block: Block) -> None:
    """Raise if words or a heading that pupils would see seem not to be meant for them."""
    for offset, row in enumerate(block.text.split("\n")):
        lead = re.split(r"[:.(—–\]]|\s-\s|(?<=\w)[*_]", re.sub(r"^[\W_]+", "", row))[0]
        # The end of a sentence, such as "teacher.", can begin a line too.
        labelled = block.kind == "heading" or not row.lstrip()[:1].islower() or ":" in row
        if (labelled and is_for_teachers(lead)) or "<details" in row.lower():
            advice = tr("Pupils would see this. Put it under the heading '# For the teacher'.")
            raise LineError(block.line + offset, advice)
    fields = list(_FIELD.finditer(block.text))
    names = {found[1].lower() for found in fields}
    answers = [found for found in fields if found[1].lower() in ("right", "wrong")]
    if answers and (names & {"ask", "predict"} or answers[0][1].islower()):
        line = block.line + block.text.count("\n", 0, answers[0].start(1))
        raise LineError(line, tr("Pupils would see this answer, as it is not inside a question."))


def _letters(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text[:80].lower()))


def without_comments(text: str) -> str:
    """A notebook hides <!-- these -->, so an author may trust them with anything."""
    text = re.sub(r"<!--.*?-->", lambda found: "\n" * found[0].count("\n"), text, flags=re.DOTALL)
    if "<!--" in text:
        line = text.count("\n", 0, text.index("<!--")) + 1
        raise LineError(line, tr("This comment needs a closing -->."))
    return text


def _words(lines: list[str], first: int) -> Iterator[Block]:
    text = "\n".join(lines).rstrip()
    if blank := re.match(r"(?:[ \t]*\n)*(?=.*\S)", text):
        yield Block("words", text[blank.end() :], first + blank[0].count("\n"))


def _block(token: Token, following: list[Token], levels: int) -> Block | None:
    line = token.map[0] + 1 if token.map else 1
    if token.type == "heading_open" and token.markup != "-" and int(token.tag[1]) <= levels:
        return Block("heading", following[0].content, line, "#" * int(token.tag[1]))
    if token.type == "loose_heading" and len(token.markup) <= levels:
        return Block("heading", token.content.strip(" #"), line, token.markup)
    if token.type == "marker":
        return _marker(token, line)
    return _fence(token, line) if token.type == "fence" else None


def _marker(token: Token, line: int) -> Block:
    name = token.markup.lower()
    if name not in _MARKERS:
        problem = tr("There is no marker [{name}].", name=token.markup)
        raise LineError(line, problem + suggestion(name, _MARKERS))
    if bool(token.content) != (name in ("activity", "rules")):
        raise LineError(line, tr("Write [activity NAME], [rules Rules(...)], [reveal] or [plan]."))
    return Block("marker", token.content, line, name)


def _fence(token: Token, line: int) -> Block | None:
    rows, (start, end) = token.content.splitlines(), token.map or (0, 0)
    if end - start < len(rows) + 2 or any(re.match(r"\s*(```|~~~)\s*\w", row) for row in rows):
        raise LineError(line, tr("This block needs a closing {fence} line.", fence=token.markup))
    words = _letters(token.info).split() or [""]
    kind = "teacher" if any(map(is_for_teachers, [token.info, *words])) else words[0]
    if kind in (*QUESTION_KINDS, *NOTE_KINDS):
        return Block("fence", "\n".join(rows), line + 1, kind)
    if _FIELD.search(token.content) and "right" in token.content.lower():
        problem = tr("A question is a {kinds}.", kinds=listed(QUESTION_KINDS, "or"))
        raise LineError(line, problem + suggestion(kind, QUESTION_KINDS))
    if kind not in _SHOWN_AS_CODE:
        problem = tr("There is no {name} block. To show code, call it text.", name=repr(kind))
        raise LineError(line, problem + suggestion(kind, (*QUESTION_KINDS, *NOTE_KINDS)))
    return None


def _line_rule(
    name: str, match: Callable[[str], re.Match[str] | None]
) -> Callable[[StateBlock, int, int, bool], bool]:
    def rule(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
        found = match(state.src[state.bMarks[line] : state.eMarks[line]].strip())
        if found and not silent:
            token = state.push(name, "", 0)
            token.markup, token.content, token.map = found[1], found[2] or "", [line, line + 1]
            state.line = line + 1
        return bool(found)

    return rule


def _marker_in(row: str) -> re.Match[str] | None:
    found = _MARKER.fullmatch(row)
    near = found and difflib.get_close_matches(found[1].lower(), _MARKERS, cutoff=0.7)
    return found if near else None


# Only the blocks matter here. An indented heading or fence still counts, so it cannot show as code.
_markdown = prose.parser().disable(["code", "inline"])
for _name, _match in (("marker", _marker_in), ("loose_heading", _LOOSE_HEADING.fullmatch)):
    _markdown.block.ruler.before(
        "table", _name, _line_rule(_name, _match), {"alt": ["paragraph", "blockquote", "list"]}
    )
