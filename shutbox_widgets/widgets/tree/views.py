"""What tree.js and diagram.js draw."""

from typing import Literal, TypedDict

from ...ui.explorer.chances import WorkedChance
from ...ui.explorer.dice_picker import DicePickerView
from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.parts import ListingView, StepperView
from ...ui.look.controls import Choice

Run = Literal[1, 10, 100, 1000]


class TreeBlank(TypedDict):
    """A place to type in. It has a `mark` once its text has been checked."""

    id: str
    label: str
    text: str
    mark: Literal["right", "wrong", ""]


class TreeFigure(TypedDict):
    """A fraction, or a number with no `bottom`, unless a `blank` stands in its place."""

    top: str
    bottom: str
    blank: TreeBlank | None


class TreeBranch(TypedDict):
    """One branch. It spans `rows` of the ends, and leaves from `start`, counted in rows too."""

    stage: int
    row: int
    rows: int
    start: float
    name: str
    look: str
    figure: TreeFigure
    thickness: float
    picked: bool
    travelled: bool


class TreeArrivals(TypedDict):
    """The trials that reached an end, and the number expected, as parts of a bar."""

    count: str
    share: float
    expected: float | None


class TreeEnd(TypedDict):
    """The end of a path."""

    label: str
    figure: TreeFigure | None
    picked: bool
    arrivals: TreeArrivals | None


class TreeDiagram(TypedDict):
    """`id` changes with the tree, and `run` with each run of trials."""

    id: str
    run: int
    root: str
    headings: list[str]
    branches: list[TreeBranch]
    ends: list[TreeEnd]


class TreeChecking(TypedDict):
    """How the pupil's tree stands, with advice on the first few mistakes."""

    verdict: str
    done: bool
    advice: list[str]


class TreeTrials(TypedDict):
    """Each button's number of trials and label."""

    runs: list[tuple[Run, str]]
    summary: str
    legend: str


class BagForm(TypedDict):
    """What is in the bag, and how it is drawn from."""

    counts: dict[str, StepperView]
    draws: StepperView
    replace: bool


class ExperimentForm(TypedDict):
    """Either `bag` or `dice` is there."""

    stock: Choice[str]
    bag: BagForm | None
    dice: DicePickerView | None


class TreeView(TypedDict):
    """`bag` has the text and look of each thing in the bag, if there are few enough to draw."""

    bag: list[tuple[str, str]]
    assumes: str
    diagram: TreeDiagram
    answer: WorkedChance | None
    checking: TreeChecking | None
    trials: TreeTrials | None
    folds: FoldsView
    out_of: Choice[int] | None
    listing: ListingView | None
    split: Choice[str] | None
    experiment: ExperimentForm | None
