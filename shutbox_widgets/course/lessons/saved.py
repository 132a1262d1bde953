"""A lesson's record in the browser. docs/developing/formats.md describes it."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...formats.records import Json
from ..questions.attempts import renamed

FORMAT, VERSION = "shutbox-lesson", 3


@dataclass
class Saved:
    """The step reached, and the tries at each question by its id, even one that has since gone.

    `asked` lists a script's questions, which may be named after their prompts.
    """

    step: int = 1
    answers: dict[str, Json] = field(default_factory=dict)
    asked: list[str] = field(default_factory=list)

    @classmethod
    def opened(cls, record: Json, lesson: str, asked: list[str]) -> "Saved":
        """A record of any version, under the names that `lesson` uses today."""
        answers = {name.rpartition("/")[2]: _tries(it) for name, it in record["answers"].items()}
        for old, new in renamed(record.get("asked", ()), asked).items():
            if old in answers:
                answers.setdefault(new, answers.pop(old))
        for name, first in _first_release().get(lesson, {}).items():
            if first["id"] in answers and first["id"] not in asked:
                tries, ids = answers.pop(first["id"]), first.get("options", {})
                responses = [ids.get(each, each) for each in tries["responses"]]
                answers.setdefault(name, {"responses": responses, "shown": tries["shown"]})
        return cls(max(1, int(record["step"])), answers, asked)

    def record(self) -> Json:
        """What to store."""
        asked = {"asked": self.asked} if self.asked else {}
        return {"step": self.step, "answers": self.answers, **asked}


def former_id(lesson: str, name: str) -> str:
    """What release 0.1 called one of our own questions, or nothing."""
    first = _first_release().get(lesson, {}).get(name)
    return f"{lesson}/{first['id']}" if first else ""


def _tries(saved: Json) -> Json:
    texts = [*saved["responses"], *saved.get("options", ()), saved.get("unread", "")]
    if not all(isinstance(each, str) for each in texts):
        raise TypeError
    return {**saved, "shown": bool(saved["shown"])}


@cache
def _first_release() -> dict[str, dict[str, Json]]:
    """Release 0.1 named a question by a hash of its prompt, and an option by its words."""
    names: dict[str, dict[str, Json]] = json.loads(
        Path(__file__).with_name("first_release.json").read_bytes()
    )
    return names
