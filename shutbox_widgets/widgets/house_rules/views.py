"""What the house-rules page sends to the browser."""

from typing import Literal, TypedDict

from ...ui.look.controls import Choice
from ..board.views import BoardView
from .odds import Guess, OddsView
from .pictures import GamePicture, RuleCard
from .workbench import DiceStep, RulesStep, TilesStep

Stage = Literal["dice", "tiles", "rules", "predict", "play", "odds", "share"]


class StageLink(TypedDict):
    stage: Stage
    label: str
    enabled: bool


class ReadyGame(TypedDict):
    """`remove` labels the button that forgets one of the pupil's own."""

    code: str
    name: str
    picture: GamePicture
    remove: str


class PredictStep(TypedDict):
    choice: Choice[Guess | None]
    classic: str
    settled: str


class ShareStep(TypedDict):
    name: str
    longestName: int
    kept: str
    code: str
    card: RuleCard


class HouseRulesView(BoardView):
    """Of the parts from `dice` on, only those of the present `stage` are filled."""

    stage: Stage
    stages: list[StageLink]
    question: str
    next: StageLink | None
    name: str
    picture: GamePicture
    sentence: str
    earlier: str
    dice: DiceStep | None
    ready: list[ReadyGame] | None
    tiles: TilesStep | None
    ways: RulesStep | None
    predict: PredictStep | None
    odds: OddsView | None
    workOut: str
    share: ShareStep | None
