"""`Daily`: the same dice for everyone on a date."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from ...formats.records import Json
from ...game.daily import (
    DAILY_RULES,
    PERFECT_SCORE,
    Attempt,
    attempt_from_json,
    attempt_to_json,
    daily_faces,
    streak,
)
from ...game.dice import Faces
from ...game.errors import RulesError
from ...game.turn import Turn
from ...text import listed
from ...ui.intents import intent
from ...ui.play_area.adviser import PerfectPlay
from ...ui.play_area.play_area import PlayArea, result_view
from ...ui.records import Record
from ...ui.widget import BaseWidget

FIRST_DAY = date(2000, 1, 1)


class Daily(BaseWidget):
    """The daily game, on the date that the player's own device shows.

    The first attempt on the day counts, and is kept in the browser. Any other is practice.
    """

    _script = "daily"

    def __init__(self, *, key: str | None = None, **traits: Any) -> None:
        self._today: date | None = None  # Only the browser knows the player's date.
        self._diary: dict[date, Attempt] = {}
        self._attempt = Attempt(FIRST_DAY)
        self._practice = False
        self._area = PlayArea(self._attempt.turn, self._played, self._say, self._next_roll)
        records = [
            Record("shutbox-daily", 1, "device", self._save_diary, self._load_diary),
            Record("shutbox-daily-practice", 1, "tab", self._save_practice, self._load_practice),
        ]
        super().__init__(key=key, records=records, **traits)

    def __repr__(self) -> str:
        return "Daily()"

    def _show(self, attempt: Attempt, practice: bool = False) -> None:
        self._attempt, self._practice = attempt, practice
        self._area.hints_used, self._area.take_backs_used = attempt.hints, attempt.take_backs
        self._area.show(attempt.turn)

    def _show_day(self, day: date) -> None:
        self._show(
            self._diary.get(day, Attempt(day)), day not in self._diary and day != self._today
        )

    def _show_default(self) -> None:
        """Today's game, unless one begun before midnight is still to be finished."""
        if self._today is None or self._practice or self._attempt.turn.steps:
            return
        late = self._diary.get(self._today - timedelta(1))
        unfinished = late and not late.turn.over and self._today not in self._diary
        self._show_day(late.day if late and unfinished else self._today)

    def _next_roll(self) -> Faces:
        return daily_faces(self._attempt.day, self._area.turn)

    def _played(self, turn: Turn) -> None:
        area = self._area
        self._attempt = replace(
            self._attempt, turn=turn, hints=area.hints_used, take_backs=area.take_backs_used
        )
        if turn.steps and not self._practice:
            self._diary[self._attempt.day] = self._attempt
        if turn.over:
            rolled = f"Rolled {listed(turn.faces)}. " if turn.faces else ""
            self._say(f"{rolled}{turn.why_over} You shut {turn.shut_total} of {PERFECT_SCORE}.")

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._area) if self._today else (self,)

    def _view(self) -> Json:
        today, attempt = self._today, self._attempt
        if today is None:
            return {"today": None}
        over, days = attempt.turn.over, streak(self._diary, today)
        on_todays = attempt.day == today and not self._practice
        result = result_view(attempt.turn)
        return {
            "today": today.isoformat(),
            "title": _long_date(attempt.day),
            "status": self._status(),
            "streak": {"days": days, "label": "day streak"},
            "area": self._area.view() | ({"hint": None, "takeBack": None} if over else {}),
            # The daily is scored as the total shut, so that figure leads.
            "result": result and {**result, "figures": result["figures"][::-1]},
            "practise": over and "Practise these dice",
            "toToday": not on_todays and "Today’s game",
            "share": over and self._share_view(today),
            "compare": over and _comparison(attempt),
            "week": [self._day_view(today - timedelta(ago)) for ago in range(6, -1, -1)],
            "past": {
                "title": "Past days are for practice",
                "label": "Pick any past day",
                "first": FIRST_DAY.isoformat(),
                "value": attempt.day.isoformat(),
            },
            "rules": f"{DAILY_RULES.label}. Your score is the total of the tiles shut.",
        }

    def _status(self) -> str:
        attempt = self._attempt
        if self._practice:
            return "Practice: this game does not count."
        if attempt.turn.over:
            return "This game counted." + " New dice come at midnight." * (
                attempt.day == self._today
            )
        if attempt.day != self._today:
            return "You began this game before midnight, so it keeps its date."
        return "Everyone rolls the same dice today. Your first game counts."

    def _share_view(self, today: date) -> Json:
        days = None if self._practice else streak(self._diary, min(self._attempt.day, today))
        return {
            "label": "Your result, with no spoilers",
            "line": self._attempt.result_line(days),
            "copy": "Copy result",
            "copied": "Copied",
            "failed": "Select the line and copy it by hand.",
        }

    def _day_view(self, day: date) -> Json:
        attempt = self._diary.get(day)
        score = attempt.turn.shut_total if attempt and attempt.turn.over else None
        state = "unfinished" if attempt else "not played"
        return {
            "day": day.isoformat(),
            "name": f"{day:%a}",
            "score": "–" if score is None else str(score),
            "played": score is not None,
            "label": f"{_long_date(day)}: {state if score is None else score}",
            "current": day == self._attempt.day,
        }

    def _save_diary(self) -> Json:
        return {"attempts": [attempt_to_json(self._diary[day]) for day in sorted(self._diary)]}

    def _load_diary(self, data: Json) -> None:
        for stored in list(map(attempt_from_json, data["attempts"])):
            self._diary[stored.day] = self._diary.get(stored.day, stored).merged(stored)
        counted_here = None if self._practice else self._diary.get(self._attempt.day)
        if counted_here and counted_here != self._attempt:
            self._show(counted_here)
        self._show_default()

    def _save_practice(self) -> Json:
        return {"attempt": attempt_to_json(self._attempt) if self._practice else None}

    def _load_practice(self, data: Json) -> None:
        if data["attempt"] is not None:
            self._show(attempt_from_json(data["attempt"]), practice=True)

    @intent()
    def _on_today(self, day: str) -> None:
        self._today = _read_date(day, date.max, "This device’s date cannot be right.")
        self._show_default()

    @intent()
    def _on_day(self, day: str) -> None:
        advice = f"Pick a day from {FIRST_DAY.year} up to today."
        self._show_day(_read_date(day, self._today or FIRST_DAY, advice))
        self._say(f"{_long_date(self._attempt.day)}. {self._status()}")

    @intent(once=True)
    def _on_practise(self) -> None:
        if self._attempt.turn.over:
            self._show(Attempt(self._attempt.day), practice=True)
            self._say(self._status())

    @intent()
    def _on_hint(self) -> None:
        # A hint is written down at once, so that a refresh cannot hide it.
        self._area._on_hint()
        if not self._area.turn.over:
            self._played(self._area.turn)


def _read_date(text: str, latest: date, advice: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RulesError(advice) from None
    if not FIRST_DAY <= day <= latest:
        raise RulesError(advice)
    return day


def _long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def _comparison(attempt: Attempt) -> Json:
    perfect = Turn(DAILY_RULES)
    while not perfect.over:
        if perfect.faces:
            perfect = perfect.shut(*PerfectPlay().best_move(perfect))
        else:
            perfect = perfect.roll(*daily_faces(attempt.day, perfect))
    lead = attempt.turn.shut_total - perfect.shut_total
    if lead > 0:
        verdict = f"You beat it by {lead}: luck was on your side."
    else:
        verdict = f"That is {-lead} more than you." if lead else "You matched it."
    return {
        "title": f"Perfect play scored {perfect.shut_total} with these dice",
        "verdict": f"{verdict} Perfect play aims for the best average, and cannot see ahead.",
        "columns": [_steps("You", attempt.turn), _steps("Perfect play", perfect)],
    }


def _steps(name: str, turn: Turn) -> Json:
    steps = [
        {
            "faces": step.faces,
            "rolled": f"Rolled {listed(step.faces)}:",
            "tiles": step.move or (),
            "stuck": "" if step.move else "no move",
        }
        for step in turn.steps
    ]
    return {"name": f"{name}: {turn.shut_total}", "steps": steps}
