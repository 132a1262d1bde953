"""The rolling lab's view, and its smaller panels."""

from itertools import zip_longest
from typing import Literal, TypedDict

from ...analysis.experiment import Experiment, Result
from ...analysis.simulating.sampling import Run
from ...chance.die import only_dice
from ...figures.view import ChartView
from ...text import marked, number, percent, tr, tr_plural
from ...ui.explorer.dice_picker import DicePickerView
from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.parts import StepperView
from ...ui.look.controls import Choice
from ...ui.look.die import DieView, die_view, shape_of, spinner_view
from .class_rolls import PooledRolls
from .paper_tallies import PaperTalliesView
from .real_rolls import RealRollsView
from .roll_import import RollImportView
from .small_samples import SamplesView

Source = Literal["fair", "biased", "mystery", "real"]

_HEAVIEST = 10


class RollButton(TypedDict):
    times: int
    label: str


class LabTray(TypedDict):
    dice: list[DieView]
    rolls: int
    last: str
    count: str
    steps: list[RollButton]


class FaceBar(TypedDict):
    die: DieView
    label: str
    value: int
    chance: str


class FaceBars(TypedDict):
    title: str
    editable: bool
    most: int
    bars: list[FaceBar]


class MysteryView(TypedDict):
    """`reveal` is empty while a lesson holds the answer back."""

    text: str
    revealed: bool
    reveal: str


class ClearView(TypedDict):
    """`confirm` is empty where Clear need not ask."""

    enabled: bool
    confirm: str


class RollingLabView(TypedDict):
    """`unordered` says why there is no running share; `first_dice` offers the way back to them."""

    sources: Choice[Source] | None
    tray: LabTray | None
    real: RealRollsView | None
    paper: bool | None
    tallies: PaperTalliesView | None
    importing: RollImportView | None
    first_dice: str
    mystery: MysteryView | None
    faces: FaceBars | None
    totals: ChartView | None
    pooled: PooledRolls | None
    running: ChartView | None
    unordered: str
    watch: StepperView | None
    theory: bool | None
    clear: ClearView
    folds: FoldsView
    samples: SamplesView | None
    result: Choice[Result] | None
    dice: DicePickerView | None


def source_names(experiment: Experiment) -> dict[Source, str]:
    """What each kind of dice is called."""
    return {
        "fair": tr("Fair"),
        "biased": tr("Biased"),
        "mystery": tr("Mystery"),
        "real": tr("Real dice") if only_dice(experiment.dice) else tr("For real"),
    }


def tray_view(run: Run, steps: tuple[int, ...]) -> LabTray:
    """The last roll, and the Roll buttons."""
    experiment, rolls = run.experiment, len(run.ranks)
    dice = [
        (spinner_view if shape_of(die) == "spinner" else die_view)(die, face, at)
        for at, (die, face) in enumerate(zip_longest(experiment.dice, run.last))
    ]
    prompt, label = tr("Roll the dice") * only_dice(experiment.dice), marked("Roll {times}")
    if experiment.spun:
        prompt, label = tr("Give it a spin"), marked("Spin {times}")
    elif experiment.tossed:
        prompt, label = tr("Give it a toss"), marked("Toss {times}")
    return {
        "dice": dice,
        "rolls": rolls,
        "last": experiment.equation(run.last) if rolls else prompt,
        "count": experiment.times(rolls),
        "steps": [{"times": n, "label": tr(label, times=number(n))} for n in steps],
    }


def faces_view(experiment: Experiment, editable: bool) -> FaceBars:
    """A bar for each face: to drag for biased dice, to look at once a mystery is revealed."""
    die, chances = experiment.dice[0], experiment.face_chances[0]
    weights = experiment.weights or die.weights
    as_they_are = editable and all(weight in range(_HEAVIEST + 1) for weight in weights)
    title = tr("Drag the bars to add a bias") if editable else tr("The chance of each face")
    if editable and experiment.alike and len(experiment.dice) == 2 and only_dice([die]):
        title = tr("Drag the bars to bias both dice")
    return {
        "title": title,
        "editable": editable,
        "most": _HEAVIEST,
        "bars": [
            {
                "die": die_view(die, face),
                "label": tr("Weight of face {face}", face=die.name(face)),
                "value": round(weight if as_they_are else _HEAVIEST * weight / max(weights)),
                "chance": percent(chances[face]),
            }
            for face, weight in zip(die.faces, weights, strict=True)
        ],
    }


def mystery_view(experiment: Experiment, revealed: bool, answers: bool) -> MysteryView:
    """The question, or its answer."""
    asked = tr("Is there a bias? Keep going until you are sure.")
    found = tr("There was a bias.") if experiment.loaded else tr("There was no bias.")
    if only_dice(experiment.dice):
        asked = tr("Are these dice fair? Roll until you are sure.")
        found = tr("These dice were biased.") if experiment.loaded else tr("These dice were fair.")
    return {
        "text": found if revealed else asked,
        "revealed": revealed,
        "reveal": tr("Reveal") if answers or revealed else "",
    }


def clear_view(enabled: bool, real_rolls: int) -> ClearView:
    """Real rolls took effort to make, so clearing them asks first."""
    confirm = tr_plural("Yes, clear {count} real roll", "Yes, clear {count} real rolls", real_rolls)
    return {
        "enabled": enabled,
        "confirm": confirm if real_rolls else "",
    }
