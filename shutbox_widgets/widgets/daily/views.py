"""What the daily game sends to the browser."""

from typing import TypedDict

from ...ui.play_area.tray import ResultView
from ...ui.play_area.views import PlayAreaView
from .comparison import DailyComparison


class DailyDay(TypedDict):
    day: str
    name: str
    score: str
    played: bool
    label: str
    current: bool


class DailyPast(TypedDict):
    week: list[DailyDay]
    first: str
    value: str


class DailyPage(TypedDict):
    today: str
    title: str
    status: str
    streak: int
    streakLabel: str
    area: PlayAreaView
    result: ResultView | None
    practise: str
    toToday: str
    share: str
    compare: DailyComparison | None
    past: DailyPast
    rules: str


class DailyView(TypedDict):
    """There is no page until the browser has told its date."""

    page: DailyPage | None
