"""What a board sends to the browser."""

from typing import Literal, TypedDict

from ...ui.class_data.scores import ScoresView
from ...ui.look.controls import Choice
from ...ui.play_area.adviser import Goal
from ...ui.play_area.tray import ResultView
from ...ui.play_area.views import PlayAreaView
from ...ui.rules_picker.rules_picker import RulesPickerView
from .coach import CoachRanking, CoachReview

Panel = Literal["", "ranking", "review", "class", "options"]


class BoardPanel(TypedDict):
    name: Panel
    label: str


class BoardOptions(TypedDict):
    picker: RulesPickerView | None
    sentence: str
    goal: Choice[Goal] | None
    realDice: bool


class BoardView(TypedDict):
    area: PlayAreaView
    result: ResultView | None
    badge: str
    rules: str
    best: str
    given: str
    newGame: str
    panels: list[BoardPanel]
    panel: Panel
    ranking: CoachRanking | None
    review: CoachReview | None
    pooled: ScoresView | None
    options: BoardOptions | None
