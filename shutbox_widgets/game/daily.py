"""The daily game: the same dice for everyone on a date, and a diary of counted attempts."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from ..arguments import shown, whole
from ..formats.records import Json, RecordError
from ..text import tr, tr_plural
from .dice import seeded_roll
from .errors import RulesError
from .rules import Rules
from .turn import Turn

DAILY_RULES = Rules(tiles=9, one_die="auto")
PERFECT_SCORE = sum(DAILY_RULES.tiles)


def daily_roll(day: date, number: int) -> tuple[int, int]:
    """The two faces of roll `number`, from 1, on a calendar `day`; one die uses the first.

    >>> import datetime
    >>> sb.daily_roll(datetime.date(2027, 1, 4), 1)
    (5, 4)
    """
    if not isinstance(day, date):
        raise RulesError(
            tr(
                "Expected a date, such as {example}, not {value}.",
                example="datetime.date(2027, 1, 4)",
                value=shown(day),
            )
        )
    roll = whole(number)
    if roll is None or roll < 1:
        raise RulesError(
            tr("Rolls are numbered from 1, so there is no roll {value}.", value=shown(number))
        )
    calendar_date = day.date() if isinstance(day, datetime) else day
    first, second = seeded_roll(f"shutbox-daily:{calendar_date.isoformat()}", roll)
    return first, second


def daily_faces(day: date, turn: Turn) -> tuple[int, ...]:
    """What `turn` rolls next on that date."""
    return daily_roll(day, len(turn.steps) + 1)[: max(turn.dice_choices, default=0)]


@dataclass(frozen=True)
class Attempt:
    """One go at a date's dice, and the help that it had."""

    day: date
    turn: Turn = Turn(DAILY_RULES)  # noqa: RUF009 (a Turn is immutable)
    hints: int = 0
    take_backs: int = 0

    def result_line(self, streak: int | None) -> str:
        """A line to share, with no roll or tile in it. Practice has no `streak`."""
        score = self.turn.shut_total
        filled = score * len(DAILY_RULES.tiles) // PERFECT_SCORE
        bar = "🟩" * filled + "⬜" * (len(DAILY_RULES.tiles) - filled)
        slots = {"day": self.day, "bar": bar, "score": score, "most": PERFECT_SCORE}
        hints = tr_plural("{count} hint", "{count} hints", self.hints)
        take_backs = tr_plural("{count} take-back", "{count} take-backs", self.take_backs)
        parts = [
            tr("Shut the Box daily {day} {bar} {score}/{most}", **slots),
            hints if self.hints else tr("no hints"),
            take_backs if self.take_backs else tr("no take-backs"),
            tr("practice") if streak is None else tr("streak {days}", days=streak),
        ]
        return " · ".join(parts)


def streak(diary: Mapping[date, Attempt], today: date) -> int:
    """Days in a row with a finished attempt. Until today's is played, yesterday's run stands."""
    finished = {day for day, attempt in diary.items() if attempt.turn.over}
    last = today if today in finished else today - timedelta(1)
    days = 0
    while last - timedelta(days) in finished:
        days += 1
    return days


def attempt_to_json(attempt: Attempt) -> Json:
    """An attempt as plain JSON values. The date gives the dice, so only their number is kept."""
    steps = attempt.turn.steps
    return {
        "day": attempt.day.isoformat(),
        "rolls": len(steps),
        "moves": [list(step.move) for step in steps if step.move],
        "hints": attempt.hints,
        "take_backs": attempt.take_backs,
    }


def attempt_from_json(data: Any) -> Attempt:
    """Replay what `attempt_to_json` wrote with its date's dice."""
    try:
        day, turn = date.fromisoformat(data["day"]), Turn(DAILY_RULES)
        rolls, hints, take_backs = counts = data["rolls"], data["hints"], data["take_backs"]
        for move in data["moves"]:
            turn = turn.roll(*daily_faces(day, turn)).shut(*move)
        if rolls != len(turn.steps):
            turn = turn.roll(*daily_faces(day, turn))
    except (KeyError, TypeError, ValueError) as error:
        raise RecordError(tr("A daily game in this record is damaged.")) from error
    if rolls != len(turn.steps) or any(whole(count) is None or count < 0 for count in counts):
        raise RecordError(tr("A daily game in this record is damaged."))
    return Attempt(day, turn, hints, take_backs)
