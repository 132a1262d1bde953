"""A lesson's record in the browser. docs/developing/formats.md describes it."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...formats.records import Json
from ..questions.attempts import checked_tries, renamed

FORMAT, VERSION = "shutbox-lesson", 3


@dataclass
class Saved:
    """The step reached, and the tries at each question by its id, even one that has since gone."""

    step: int = 1
    answers: dict[str, Json] = field(default_factory=dict)

    @classmethod
    def opened(cls, record: Json, lesson: str, asked: list[str]) -> "Saved":
        """A record of any version, under the ids that `lesson` has `asked` its questions by."""
        answers = {
            name.rpartition("/")[2]: checked_tries(it) for name, it in record["answers"].items()
        }
        ours = _first_release().get(lesson, {})
        # An upgraded copy of one of our first lessons has its name, but still has the old ids.
        for name, first in ours.items() if ours.keys() & asked else ():
            if first["id"] in answers:
                tries, ids = answers.pop(first["id"]), first.get("options", {})
                responses = [ids.get(each, each) for each in tries["responses"]]
                answers.setdefault(name, {"responses": responses, "shown": tries["shown"]})
        # A two-file lesson listed its ids, as rewording a question gave it a new one.
        for old, new in renamed(record.get("asked", ()), asked).items():
            if old in answers:
                answers.setdefault(new, answers.pop(old))
        return cls(max(1, int(record["step"])), answers)

    def record(self) -> Json:
        """What to store."""
        return {"step": self.step, "answers": self.answers}


def former_id(lesson: str, name: str) -> str:
    """What release 0.1 called one of our own questions, or nothing."""
    first = _first_release().get(lesson, {}).get(name)
    return f"{lesson}/{first['id']}" if first else ""


@cache
def _first_release() -> dict[str, dict[str, Json]]:
    """Release 0.1 named a question by a hash of its prompt, and an option by its words."""
    names: dict[str, dict[str, Json]] = json.loads(
        Path(__file__).with_name("first_release.json").read_bytes()
    )
    return names
