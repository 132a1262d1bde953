"""A script's fenced block of fields as a call of `lesson`."""

import re

from ....arguments import suggestion
from ....text import listed, tr
from ...lessons.notebook_file import SHORT_ID
from ...lessons.outline import digest
from ...markup.blocks import Block
from ...questions.kinds import numbers_in
from ...questions.typed import read_number
from .figures import Figures, quoted

_FIELD = re.compile(r"^([A-Za-z]+)[^\S\n]*:[^\S\n]*", re.MULTILINE)
_ARROW = re.compile(r"[-–—=]+>|[→⇒⟶⟹➔➜➡🡪]\ufe0f?")
_COMMON = ("id", "ask", "predict", "why")
_OWN_FIELDS = {
    "choice": ("right", "wrong", "option"),
    "number": ("right", "wrong", "within"),
    "probability": ("right", "wrong", "within"),
    "tiles": ("right", "wrong", "tiles", "shut", "total"),
    "sketch": ("right", "wrong", "axis", "within"),
    "written": (),
}
_POSITIONAL = ("id", "prompt", "options", "tiles", "answer", "model")
_INNER = " " * 8


class ScriptQuestion:
    """With no 'id:', its id is a hash of its prompt, and of how many `earlier` ones share that."""

    def __init__(self, block: Block, earlier: list["ScriptQuestion"]) -> None:
        _, *pieces = _FIELD.split(block.text)
        self._kind = block.name
        self._fields = [
            (name.lower(), re.sub(r"(?m)^[ \t]+", "", value).strip())
            for name, value in zip(pieces[::2], pieces[1::2], strict=True)
        ]
        self._named = dict(self._fields)
        self._refuse_mistakes(block.text)
        self.predicts = "predict" in self._named
        self.prompt = self._named["predict" if self.predicts else "ask"]
        repeats = sum(each.prompt == self.prompt for each in earlier)
        self.id = (self._named.get("id") or digest(f"{self.prompt}{repeats}"))[:40]

    def call(self, figures: Figures) -> str:
        """The Python that asks it."""
        arguments = {"id": quoted(self.id), "prompt": figures.literal(self.prompt)}
        arguments |= self._answers(figures)
        if why := self._named.get("why"):
            arguments["model" if self._kind == "written" else "why"] = figures.literal(why)
        if self.predicts:
            arguments["predict"] = "True"
        unnamed = _POSITIONAL if SHORT_ID.fullmatch(self.id) else ()
        lines = [it if name in unnamed else f"{name}={it}" for name, it in arguments.items()]
        return "".join([f"lesson.{self._kind}(\n", *(f"    {line},\n" for line in lines), ")"])

    def _answers(self, figures: Figures) -> dict[str, str]:
        named, arguments = self._named, {}
        wrong = [_with_feedback(text) for text in self._all("wrong")]
        if self._kind == "choice":
            options = (
                _with_feedback(text)[0] if name == "wrong" else text.partition("->")[0]
                for name, text in self._fields
                if name in _OWN_FIELDS["choice"]
            )
            arguments["options"] = _listing("[]", [figures.literal(it, _INNER) for it in options])
        if self._kind == "tiles":
            arguments |= self._tiles(figures)
            keys = [(str(it), why) for each, why in wrong for it in _moves_in(figures.fixed(each))]
        else:
            keys = [(figures.literal(each, _INNER), why) for each, why in wrong]
        if self._kind == "sketch":
            arguments |= self._sketch(figures)
        elif self._kind != "tiles":
            given = {"answer": named.get("right"), "within": named.get("within")}
            arguments |= {name: figures.literal(text) for name, text in given.items() if text}
        if keys:
            pairs = [f"{key}: {figures.literal(why, _INNER)}" for key, why in keys]
            arguments["wrong"] = _listing("{}", pairs)
        return arguments

    def _tiles(self, figures: Figures) -> dict[str, str]:
        tiles = numbers_in(figures.fixed(self._named.get("tiles", "1 to 9")))
        moves = [move for text in self._all("right") for move in _moves_in(figures.fixed(text))]
        arguments = {"tiles": str(list(tiles)), "answer": str(moves)}
        if shut := self._named.get("shut"):
            arguments["shut"] = str(list(numbers_in(figures.fixed(shut))))
        if total := self._named.get("total"):
            arguments["total"] = str(int(read_number(figures.fixed(total)).value))
        return arguments

    def _sketch(self, figures: Figures) -> dict[str, str]:
        bars = []
        for bar in re.split(r",\s", figures.fixed(self._named["right"])):
            label, _, written = bar.rpartition("=")
            height = read_number(written).value
            python = str(height) if height.denominator == 1 else repr(height)
            bars.append(f"{quoted(label.strip())}: {python}")
        arguments = {"answer": _listing("{}", bars)}
        if axis := self._named.get("axis"):
            arguments["axis"] = figures.literal(axis)
        if within := self._named.get("within"):
            arguments["within"] = str(float(read_number(figures.fixed(within)).value))
        return arguments

    def _all(self, wanted: str) -> list[str]:
        return [text for name, text in self._fields if name == wanted]

    def _refuse_mistakes(self, text: str) -> None:
        """Each of these would lose a field, or make an answer part of the prompt."""
        if slipped := re.search(r"(?mi)^[ \t]+(right|wrong|why) *:", text):
            raise ValueError(tr("'{name}:' must start at the margin.", name=slipped[1]))
        if slipped := re.search(r"(?m)^(right|wrong|why)\b(?!\s*:)", text):
            raise ValueError(tr("'{name}' needs a colon after it.", name=slipped[1]))
        kind, allowed = self._kind, (*_COMMON, *_OWN_FIELDS[self._kind])
        for name in self._named:
            if name not in allowed:
                problem = tr(
                    "A {kind} question has no '{name}:'. It has {names}.",
                    kind=kind,
                    name=name,
                    names=listed(allowed),
                )
                raise ValueError(problem + suggestion(name, allowed))
            repeatable = name in ("wrong", "option") or (name, kind) == ("right", "tiles")
            if len(self._all(name)) > 1 and not repeatable:
                raise ValueError(tr("This question has '{name}:' twice.", name=name))
        if ("ask" in self._named) == ("predict" in self._named):
            raise ValueError(tr("A question needs either 'ask:' or 'predict:'."))
        open_ended = kind == "written" or (kind == "choice" and "predict" in self._named)
        if not (self._named.get("right") or open_ended):
            raise ValueError(tr("This question needs a 'right:' answer."))


def _listing(brackets: str, items: list[str]) -> str:
    if len(line := ", ".join(items)) > 76:
        line = "".join(f"\n{_INNER}{item}," for item in items) + "\n    "
    return brackets[0] + line + brackets[1]


def _with_feedback(text: str) -> tuple[str, str]:
    """A word processor turns -> into an arrow, but an option may hold an arrow of its own."""
    arrow = re.search("-+>", text) or _ARROW.search(text)
    return (text[: arrow.start()], text[arrow.end() :]) if arrow else (text, "")


def _moves_in(text: str) -> list[tuple[int, ...]]:
    """'1 + 4, 2 + 3 or 5' is three moves, and '3, 4 and 7' is one."""
    between = r"\bor\b|[;/|]" + (r"|,|\band\b" if "+" in text else "")
    return [numbers_in(each) for each in re.split(between, text) if each.strip()] or [()]
