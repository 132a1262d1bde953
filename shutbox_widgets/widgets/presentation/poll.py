"""What a class answers to one question, by a show of hands."""

from dataclasses import asdict, dataclass
from typing import TypedDict

from ...arguments import of_kind, within
from ...course.markup.prose import html
from ...course.questions.kinds import Choice, Mark, Question
from ...course.questions.numerals import Unreadable
from ...course.questions.sketch import Sketch
from ...formats.records import Json
from ...text import current_language, tr

MOST_HANDS = 999
MOST_SUGGESTIONS = 5


class PollRow(TypedDict):
    """An option's `html` may hold pictures. `right` is false until the answer is revealed."""

    response: str
    label: str
    html: str
    hands: int
    right: bool


class PollAnswer(TypedDict):
    """Each of `mistakes` is a wrong answer, and what to say to it. `truth` is a sketch's."""

    label: str
    why: str
    mistakes: list[tuple[str, str]]
    truth: list[float] | None


@dataclass
class Vote:
    """A response, the language that it was typed in, and how many hands it has."""

    response: str
    language: str
    hands: int

    @classmethod
    def from_json(cls, data: Json) -> "Vote":
        response, language = (of_kind(name, data[name], str) for name in ("response", "language"))
        return cls(response, language, within("hands", data["hands"], range(MOST_HANDS + 1)))

    def to_json(self) -> Json:
        return asdict(self)


@dataclass
class Poll:
    """A choice has its options to vote for. For any other question, the class suggests answers."""

    question: Question
    votes: list[Vote]

    @property
    def has_answer(self) -> bool:
        """Whether Reveal would show anything."""
        return bool(self.question.answer_label or self.question.why or self.votes)

    def count(self, response: str, hands: int) -> None:
        """Set the hands for a response. A suggestion with none is dropped."""
        if not 0 <= hands <= MOST_HANDS:
            raise ValueError(tr("Count from 0 to {most} hands.", most=MOST_HANDS))
        id = self.question.mark(response).id if hands else None
        marked = self._marked()
        same = next((it for it, mark in marked if it.response == response or mark.id == id), None)
        if isinstance(self.question, Sketch):
            self.votes[:] = [Vote(response, current_language(), hands)]
        elif same and hands:
            same.hands = hands if same.response == response else same.hands
        elif same:
            self.votes.remove(same)
        elif len(marked) >= MOST_SUGGESTIONS and not isinstance(self.question, Choice):
            raise ValueError(tr("There is room for {most} answers.", most=MOST_SUGGESTIONS))
        elif hands:
            self.votes.append(Vote(response, current_language(), hands))

    def rows(self, revealed: bool) -> list[PollRow]:
        question, marked = self.question, self._marked()
        if isinstance(question, Choice):
            hands = {mark.id: vote.hands for vote, mark in marked}
            return [
                {
                    "response": id,
                    "label": question.labels[id],
                    "html": markup,
                    "hands": hands.get(id, 0),
                    "right": revealed and id == question.answer,
                }
                for id, markup in question.options.items()
            ]
        return [
            {
                "response": vote.response,
                "label": vote.response if question.form()["kind"] == "typed" else mark.label,
                "html": "",
                "hands": vote.hands,
                "right": revealed and mark.right,
            }
            for vote, mark in marked
        ]

    def answer(self) -> PollAnswer:
        """The class's own mistakes come first, the commonest at the top."""
        question = self.question
        hands = {mark.id: vote.hands for vote, mark in self._marked()}
        usual = sorted(question.wrong.values(), key=lambda mark: -hands.get(mark.id, 0))
        return {
            "label": question.answer_label,
            "why": html(question.why),
            "mistakes": [(mark.label, html(mark.feedback)) for mark in usual if mark.feedback],
            "truth": question.shares if isinstance(question, Sketch) else None,
        }

    def _marked(self) -> list[tuple[Vote, Mark]]:
        """The votes that still make sense, since the lesson may have been edited."""
        marked = []
        for vote in self.votes:
            try:
                marked.append((vote, self.question.mark_in(vote.language, vote.response)))
            except Unreadable:
                continue
        return marked
