"""`ClassScores`: a dot plot of the class's penalties in each of a few games."""

import re
import unicodedata
from collections import Counter
from typing import Any, TypedDict

from ...arguments import of_kind, several, shown, within
from ...formats.records import Json
from ...game.errors import IllegalMove
from ...game.rules import Rules
from ...game.scores import typed_score
from ...text import number, tr
from ...ui.chart.charting import ChartingWidget
from ...ui.class_data.scores import Scores, ScoresView, class_scores
from ...ui.intents import BadIntent, intent
from ...ui.records.keeper import Record
from ...ui.session import current_session
from ...ui.traits import Checked, Derived

LETTERS = "ABCD"
MOST_TYPED = 500


class ScoresForm(TypedDict):
    label: str
    text: str


class ComparedGame(TypedDict):
    name: str
    scores: ScoresView
    form: ScoresForm | None


class ClassScoresView(TypedDict):
    help: str
    games: list[ComparedGame]
    boxes: bool | None


class ClassScores(ChartingWidget):
    """Compares the scores under several rule sets, on one scale.

    In a class it shows the pupil's own scores, and everyone's once the teacher shares them.
    Elsewhere the scores are typed in.

    >>> sb.ClassScores(sb.Rules(), sb.Rules(tiles=10), boxes=True).scores
    ({}, {})
    """

    _script = "class_scores"
    _follows = ("pooled_scores", "pool")

    games = Checked[tuple[Rules, ...]](
        (), lambda _, games: _games(games), "Up to four rule sets; by default the classic one."
    )
    scores = Derived[tuple[dict[int, int], ...]](
        lambda self: tuple(dict(self._scores(rules).counts) for rules in self.games),
        "For each game, how often each penalty on view was scored.",
    )
    boxes = Checked.flag(False, "Add box plots.")

    def __init__(self, *games: Rules, key: str | None = None, **traits: Any) -> None:
        self.games = games
        self._typed: dict[str, list[int]] = {}
        self._in_class = bool(current_session().classroom)
        record = Record("shutbox-scores", 1, "page", self._save, self._load)
        super().__init__(key=key, records=[record], **traits)

    def __repr__(self) -> str:
        return f"ClassScores({', '.join(map(repr, self.games))})"

    def _scores(self, rules: Rules) -> Scores:
        if self._in_class:
            return class_scores(rules)
        return Scores(rules, Counter(self._typed.get(rules.id, ())), Counter())

    def _view(self) -> ClassScoresView:
        scores = list(map(self._scores, self.games))
        on_one_line = [each for each in scores if each.rules.scoring != "digits"]
        up_to = max((penalty for each in on_one_line for penalty in each.counts), default=0)
        help = tr("Type your class’s penalties, with a space or a comma between them.")
        return {
            "help": "" if self._in_class else help,
            "games": [
                {
                    "name": tr("Game {letter}", letter=letter),
                    "scores": each.view(up_to, self.boxes),
                    "form": None if self._in_class else self._form(each.rules, letter),
                }
                for letter, each in zip(LETTERS, scores, strict=False)
            ],
            "boxes": self.boxes if any(each.counts for each in scores) else None,
        }

    def _form(self, rules: Rules, letter: str) -> ScoresForm:
        return {
            "label": tr("Penalties in game {letter}", letter=letter),
            "text": " ".join(map(str, self._typed.get(rules.id, ()))),
        }

    def _save(self) -> Json:
        return {"typed": self._typed, "boxes": self.boxes}

    def _load(self, data: Json) -> None:
        typed = {id: _checked(Rules.from_id(id), scores) for id, scores in data["typed"].items()}
        self.boxes, self._typed = data["boxes"], typed

    @intent(limit=8000)
    def _on_plot(self, game: int, text: str) -> None:
        if self._in_class or game not in range(len(self.games)):
            raise BadIntent
        rules, words = self.games[game], re.findall(r"[^\s,;]+", text)
        scores = _checked(rules, list(map(_whole_number, words)))
        self._typed = {**self._typed, rules.id: scores}

    @intent()
    def _on_boxes(self, value: bool) -> None:
        self.boxes = value


def _whole_number(word: str) -> int:
    digits = unicodedata.normalize("NFKC", word).removesuffix(".")
    if not digits.isdecimal() or len(digits) > 50:
        raise IllegalMove(tr("A penalty is a whole number, not {value}.", value=shown(word)))
    return int(digits)


def _checked(rules: Rules, scores: list[int]) -> list[int]:
    if len(scores) > MOST_TYPED:
        raise ValueError(tr("Type at most {most} penalties.", most=number(MOST_TYPED)))
    for score in dict.fromkeys(scores):
        try:
            typed_score(rules, of_kind("penalty", score, int))
        except IllegalMove as why:
            raise IllegalMove(tr("Check the {score}. {why}", score=score, why=why)) from why
    return scores


def _games(given: Any) -> tuple[Rules, ...]:
    games = several("games", given)
    within(tr("The number of games"), len(games), range(len(LETTERS) + 1))
    return tuple(of_kind(tr("Each game"), rules, Rules) for rules in games) or (Rules(),)
