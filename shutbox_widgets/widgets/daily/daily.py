"""`Daily`: the same dice for everyone on a date."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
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
from ...game.turn import Turn
from ...text import tr, tr_plural
from ...text.dates import long_date, short_weekday
from ...ui.intents import intent
from ...ui.play_area import prompts
from ...ui.play_area.play_area import PlayArea
from ...ui.play_area.switches import Switches
from ...ui.play_area.tray import result_view
from ...ui.records.keeper import Record
from ...ui.traits import Derived
from ...ui.widget import BaseWidget
from .comparison import comparison_view
from .dates import FIRST_DAY, read_date
from .views import DailyDay, DailyPage, DailyView


@dataclass
class _Game:
    """A date's dice, on a board of their own."""

    day: date
    area: PlayArea

    @property
    def attempt(self) -> Attempt:
        area = self.area
        return Attempt(self.day, area.turn, area.hints_used, area.take_backs_used)

    def save(self) -> Json:
        in_hand = {} if self.area.turn.over else {"area": self.area.save()}
        return attempt_to_json(self.attempt) | in_hand


class Daily(BaseWidget):
    """The daily game, on the date that the player's own device shows.

    The first attempt on the day counts, and is kept in the browser. Any other is practice.

    >>> sb.Daily().streak
    0
    """

    _script = "daily"

    turn = Derived[Turn | None](
        lambda self: self._today and self._showing(self._today).area.turn,
        "The game on view; None until a browser has given its date.",
    )
    streak = Derived[int](
        lambda self: streak(self._diary, self._today) if self._today else 0,
        "Days in a row with a finished game that counted.",
    )

    def __init__(self, *, key: str | None = None, **traits: Any) -> None:
        self._today: date | None = None  # Only the browser knows the player's date.
        self._switches = Switches()
        self._counted: dict[date, _Game] = {}
        # What the player has turned to lasts until the end of the day on which they did so.
        self._practice: _Game | None = None
        self._chosen: date | None = None
        self._chosen_on: date | None = None
        records = [
            Record("shutbox-daily", 2, "device", self._save_diary, self._load_diary),
            Record("shutbox-daily-practice", 2, "tab", self._save_practice, self._load_practice),
            self._switches.record,
        ]
        super().__init__(key=key, records=records, **traits)

    def __repr__(self) -> str:
        return "Daily()"

    @property
    def _diary(self) -> dict[date, Attempt]:
        """The counted games that have begun, in order."""
        games = sorted(self._counted.items())
        return {day: game.attempt for day, game in games if game.area.turn.steps}

    def _new_game(self, attempt: Attempt, in_hand: object = None) -> _Game:
        area: PlayArea = PlayArea(
            attempt.turn,
            lambda turn: self._played(game, turn),
            self._say,
            lambda _: daily_faces(attempt.day, area.turn),
            switches=self._switches,
            hints_used=attempt.hints,
            take_backs_used=attempt.take_backs,
        )
        area.load(in_hand)
        game = _Game(attempt.day, area)
        return game

    def _showing(self, today: date) -> _Game:
        """The player's choice, or else today's game, unless last night's is still unfinished."""
        if self._chosen_on not in (today, None):
            self._practice = self._chosen = self._chosen_on = None
        if self._practice:
            return self._practice
        diary = self._diary
        late = diary.get(today - timedelta(1))
        day = late.day if late and not late.turn.over and today not in diary else today
        if self._chosen is not None and self._chosen in (*diary, today):
            day = self._chosen
        if day not in self._counted:
            self._counted[day] = self._new_game(Attempt(day))
        return self._counted[day]

    def _choose(self, day: date, practice: bool) -> None:
        self._chosen, self._chosen_on = day, self._today
        self._practice = self._new_game(Attempt(day)) if practice else None

    def _played(self, game: _Game, turn: Turn) -> None:
        self._chosen, self._chosen_on = game.day, self._today
        if turn.over:
            score = tr("You shut {score} of {most}.", score=turn.shut_total, most=PERFECT_SCORE)
            self._say(f"{prompts.ending(turn)} {score}")

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._showing(self._today).area) if self._today else (self,)

    def _view(self) -> DailyView:
        return {"page": self._page(self._today) if self._today else None}

    def _page(self, today: date) -> DailyPage:
        game, diary = self._showing(today), self._diary
        over, days = game.area.turn.over, streak(diary, today)
        area, result = game.area.view(), result_view(game.area.turn)
        if result:
            area["hint"] = area["takeBack"] = None
            # The daily is scored as the total shut, so that figure leads.
            result["figures"].reverse()
        week = [today - timedelta(ago) for ago in range(6, -1, -1)]
        return {
            "today": today.isoformat(),
            "title": long_date(game.day),
            "status": self._status(game),
            "streak": days,
            "streakLabel": tr_plural("day streak", "day streak", days),
            "area": area,
            "result": result,
            "practise": tr("Practise these dice") if over else "",
            "toToday": tr("Today’s game") if self._practice or game.day != today else "",
            "share": self._result_line(game, today) if over else "",
            "compare": comparison_view(game.attempt) if over else None,
            "past": {
                "week": [_day_view(day, diary.get(day), day == game.day) for day in week],
                "first": FIRST_DAY.isoformat(),
                "value": game.day.isoformat(),
            },
            "rules": tr(
                "{rules}. Your score is the total of the tiles shut.", rules=DAILY_RULES.label
            ),
        }

    def _status(self, game: _Game) -> str:
        if game is self._practice:
            return tr("Practice: this game does not count.")
        if game.area.turn.over and game.day == self._today:
            return tr("This game counted. New dice come at midnight.")
        if game.area.turn.over:
            return tr("This game counted.")
        if game.day != self._today:
            return tr("You began this game before midnight, so it keeps its date.")
        return tr("Everyone rolls the same dice today. Your first game counts.")

    def _result_line(self, game: _Game, today: date) -> str:
        days = None if self._practice else streak(self._diary, min(game.day, today))
        return game.attempt.result_line(days)

    def _save_diary(self) -> Json:
        return {"attempts": [self._counted[day].save() for day in self._diary]}

    def _load_diary(self, data: Json) -> None:
        self._counted = {game.day: game for game in map(self._stored_game, data["attempts"])}

    def _save_practice(self) -> Json:
        if not self._practice:
            return {"attempt": None}
        return {"attempt": self._practice.save(), "on": self._chosen_on and str(self._chosen_on)}

    def _load_practice(self, data: Json) -> None:
        game = None if data["attempt"] is None else self._stored_game(data["attempt"])
        self._chosen_on = date.fromisoformat(data["on"]) if data.get("on") else None
        self._practice, self._chosen = game, None

    def _stored_game(self, data: Json) -> _Game:
        return self._new_game(attempt_from_json(data), data.get("area"))

    @intent()
    def _on_today(self, day: str) -> None:
        self._today = read_date(day, date.max, tr("This device’s date cannot be right."))

    @intent()
    def _on_day(self, day: str) -> None:
        today = self._today or FIRST_DAY
        chosen = read_date(
            day, today, tr("Pick a day from {year} up to today.", year=FIRST_DAY.year)
        )
        left = self._practice.area.turn if self._practice else None
        unfinished = left and left.steps and not left.over
        with self._undoable(tr("You left a practice game.")) if unfinished else nullcontext():
            self._choose(chosen, practice=chosen != today and chosen not in self._diary)
        self._say(f"{long_date(chosen)}. {self._status(self._showing(today))}")

    @intent(once=True)
    def _on_practise(self) -> None:
        if self._today and (game := self._showing(self._today)).area.turn.over:
            self._choose(game.day, practice=True)
            self._say(tr("Practice: this game does not count."))


def _day_view(day: date, attempt: Attempt | None, current: bool) -> DailyDay:
    score = str(attempt.turn.shut_total) if attempt and attempt.turn.over else ""
    state = tr("unfinished") if attempt else tr("not played")
    return {
        "day": day.isoformat(),
        "name": short_weekday(day),
        "score": score or "–",
        "played": bool(score),
        "label": f"{long_date(day)}: {score or state}",
        "current": current,
    }
