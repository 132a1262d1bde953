"""What a table tells its class: the rolls and the penalties of the people who play at it.

Only what happens at the table is told, so opening a saved game counts nothing a second time.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...arguments import of_kind
from ...classroom.reports import Report, Retraction
from ...formats.records import Json
from ...game.match import Match
from ...game.players import in_sentence
from ...game.standings import Square
from ...game.table import TableGame
from ...game.turn import Turn
from ...text import tr
from ...ui.class_data.orders import is_pupil
from ...ui.class_data.turn_reports import last_roll, score_of


@dataclass
class ClassReports:
    """Names each report after its game and its place in it, so that a correction replaces it."""

    report: Callable[..., None]
    fresh_id: Callable[[], str]
    seeded: bool
    _game: str = ""
    _rolls: int = 0
    _hinted: set[Square] = field(default_factory=set)

    def begin(self) -> None:
        """Another game is on the table."""
        self._game, self._rolls, self._hinted = self.fresh_id(), 0, set()

    def rolled(self, before: Turn, after: Turn, real: bool) -> None:
        """Tell of a person's new roll, or withdraw the one that they have taken back."""
        # Thirty tables with one seed roll the same dice, which are no evidence about dice.
        if self.seeded and not real:
            return
        if len(after.steps) > len(before.steps):
            self._rolls += 1
            self.report(*last_roll(f"{self._game} roll {self._rolls}", after, real))
        elif len(after.steps) < len(before.steps):
            self.report(Retraction(f"{self._game} roll {self._rolls}"))
            self._rolls -= 1

    def scored(self, game: TableGame, square: Square, hinted: bool = False) -> None:
        """Have the class count whatever now stands in a person's square of the score sheet."""
        if not isinstance(game, Match) or game.players[square.seat].computer:
            return
        if hinted:
            self._hinted.add(square)
        name, entry = f"{self._game} turn {square.round}.{square.seat}", game._entries.get(square)
        reports: list[Report] = [Retraction(name)]
        if entry and entry.over:
            guest = _people(game).index(square.seat)
            reports.append(score_of(name, game.rules, entry, square in self._hinted, guest))
        self.report(*reports)

    def save(self) -> Json:
        """The part of the table's record that is kept only in a class."""
        names = {"game": self._game, "rolls": self._rolls, "hinted": sorted(self._hinted)}
        return {"reported": names} if is_pupil() else {}

    def load(self, saved: Json) -> None:
        """Take up what `save` wrote. A game from outside a class is given a name."""
        if names := saved.get("reported"):
            self._game = of_kind("game", names["game"], str)[:100]
            self._rolls = of_kind("rolls", names["rolls"], int)
            self._hinted = {Square(*map(int, each)) for each in names["hinted"]}
        else:
            self.begin()


def whose_turns(game: TableGame) -> str:
    """Where several people share a pupil's device, says whose turns are the pupil's."""
    people = _people(game)
    if not (is_pupil() and isinstance(game, Match) and len(people) > 1):
        return ""
    return tr(
        "In your class, {name}’s turns count as yours, and the other people’s as your guests’.",
        name=in_sentence(game.players[people[0]].name),
    )


def _people(game: TableGame) -> list[int]:
    return [seat for seat, player in enumerate(game.players) if not player.computer]
