"""Typing and correcting the penalties of a game played on a real box."""

from collections.abc import Callable

from ...formats.records import Json
from ...game.errors import IllegalMove
from ...game.match import Match
from ...game.players import in_sentence
from ...game.scores import TypedScore
from ...game.standings import Square
from ...ui.intents import BadIntent, intent
from .sitting import Sitting


class ScorePad:
    """`editing` is the entry being corrected. `entered` hears of each match that results."""

    def __init__(self, sitting: Sitting, entered: Callable[[Match], None]) -> None:
        self.editing: Square | None = None
        self._sitting, self._entered = sitting, entered
        self._error = ""
        self._serial = 0

    def reset(self, editing: Square | None = None) -> None:
        """Clear what has been typed."""
        self.editing, self._error = editing, ""
        self._serial += 1

    def view(self) -> Json | None:
        """What to draw; None unless a score is wanted."""
        match, place = self._sitting.game, self._place()
        if place is None or not isinstance(match, Match):
            return None
        name = in_sentence(match.players[place.seat].name)
        return {
            "label": f"Correct {name}’s round {place.round}"
            if self.editing
            else f"{name}’s penalty",
            "help": "Type the penalty, or the tiles left open, such as 3 4 5.",
            "text": str(match._entries[place].penalty) if self.editing else "",
            "serial": self._serial,
            "error": self._error,
            "enter": "Save" if self.editing else "Enter",
            "shut": "Shut the box",
            "rubOut": self.editing and "Rub out",
            "cancel": self.editing and "Cancel",
        }

    def _place(self) -> Square | None:
        sitting = self._sitting
        if self.editing or not sitting.typing or sitting.on_screen:
            return self.editing
        return sitting.game._standings.waiting if isinstance(sitting.game, Match) else None

    def _write(self, penalty: str | None, shut_the_box: bool | None) -> None:
        match, place = self._sitting.game, self._place()
        if place is None or not isinstance(match, Match) or (penalty is None and not self.editing):
            raise BadIntent
        try:
            if self.editing or penalty is None:
                name = match.players[place.seat].name
                match = match.correct(place.round, name, penalty, shut_the_box=shut_the_box)
            else:
                match = match.score(penalty, shut_the_box=shut_the_box)
        except IllegalMove as refusal:
            self._error = str(refusal)
        else:
            self._entered(match)

    @intent(once=True)
    def _on_score(self, text: str) -> None:
        # Where the last tile matters, a 0 is only an empty box: a shut one has its own button.
        self._write(text, None if self._sitting.game.rules.finish_with is None else False)

    @intent(once=True)
    def _on_score_shut(self) -> None:
        self._write("0", True)

    @intent(once=True)
    def _on_rub_out(self) -> None:
        self._write(None, None)

    @intent()
    def _on_correct(self, round: int, seat: int) -> None:
        match, place = self._sitting.game, Square(round, seat)
        if not (isinstance(match, Match) and isinstance(match._entries.get(place), TypedScore)):
            raise BadIntent
        self.reset(place)

    @intent()
    def _on_cancel_correction(self) -> None:
        self.reset()
