"""What the browser is sent to draw a question, and the other parts of a lesson."""

from typing import Literal, TypedDict


class QuestionOption(TypedDict):
    id: str
    label: str
    html: str


class ChoiceForm(TypedDict):
    kind: Literal["choice"]
    options: list[QuestionOption]


class OfferedTile(TypedDict):
    number: int
    label: str
    standing: bool


class TilesForm(TypedDict):
    kind: Literal["tiles"]
    tiles: list[OfferedTile]


class TypedForm(TypedDict):
    kind: Literal["typed", "written"]
    help: str
    longest: int


class SketchForm(TypedDict):
    kind: Literal["sketch"]
    labels: list[str]
    axis: str
    tallest: int
    help: str


Form = ChoiceForm | TilesForm | TypedForm | SketchForm


class QuestionVerdict(TypedDict):
    tone: Literal["good", "bad", "note", "locked"]
    title: str
    html: str


class QuestionCard(TypedDict):
    """`tried` holds the ids of wrong answers, and `truth` a finished sketch's true shares."""

    type: Literal["question"]
    id: str
    label: str
    predict: bool
    prompt: str
    form: Form
    response: str
    tries: int
    tried: list[str]
    done: bool
    submit: str
    giveUp: str
    verdict: QuestionVerdict | None
    truth: list[float] | None
    assumes: str


class OutcomeCard(TypedDict):
    """A prediction beside its answer. Each of `facts` is a name and a value."""

    type: Literal["outcome"]
    id: str
    label: str
    prompt: str
    form: Form
    response: str
    facts: list[tuple[str, str]]
    verdict: QuestionVerdict
    truth: list[float] | None
    assumes: str


class LessonNote(TypedDict):
    type: Literal["note"]
    id: str
    text: str


class LessonWords(TypedDict):
    type: Literal["words"]
    id: str
    html: str


class LessonStep(TypedDict):
    type: Literal["step"]
    id: str
    number: int
    count: int
    label: str
    title: str


Card = QuestionCard | OutcomeCard | LessonNote | LessonWords | LessonStep
