"""Entering and correcting the penalties of a game played on a real box."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import TypedDict

from ...game.errors import IllegalMove
from ...game.match import Match, Penalty
from ...game.players import in_sentence
from ...game.scores import LONGEST_ENTRY, typed_tiles
from ...game.standings import Square
from ...text import tr
from ...ui.intents import BadIntent, intent
from .sheets import correcting, may_correct
from .sitting import Sitting


class PadView(TypedDict):
    square: tuple[int, int]
    label: str
    help: str
    text: str
    longest: int
    tiles: list[int]
    correcting: bool
    error: str


@dataclass
class ScorePad:
    """`editing` is the entry being corrected.

    The browser names the square that it means, as another tab may have filled it meanwhile.
    """

    _sitting: Sitting
    _undoable: Callable[[str, Callable[[], None]], AbstractContextManager[None]]
    editing: Square | None = None
    _error: str = ""

    def reset(self, editing: Square | None = None) -> None:
        """Go back to the player on turn, or to the entry `editing` if it may be corrected."""
        game, real_dice = self._sitting.game, self._sitting.options.real_dice
        allowed = editing and isinstance(game, Match) and may_correct(game, editing, real_dice)
        self.editing, self._error = editing if allowed else None, ""

    def view(self) -> PadView | None:
        """What to draw; None unless a score is wanted."""
        match, square = self._sitting.game, self._square()
        if square is None or not isinstance(match, Match):
            return None
        name, counting = in_sentence(match.players[square.seat].name), self._counting
        label = (
            tr("{name}’s open tiles", name=name) if counting else tr("{name}’s penalty", name=name)
        )
        return {
            "square": square,
            "label": correcting(match, square) if self.editing else label,
            "help": self._help(),
            "text": str(match._entries[square].penalty) if self.editing and not counting else "",
            "longest": LONGEST_ENTRY,
            "tiles": list(match.rules.tiles),
            "correcting": bool(self.editing),
            "error": self._error,
        }

    @property
    def _counting(self) -> bool:
        return self._sitting.game.rules.scoring == "count"

    def _help(self) -> str:
        if self._counting:
            return tr("Tap the tiles left open, or type them, such as 3 4 5. Each one scores 1.")
        return tr("Tap the tiles left open, or type the penalty.")

    def _square(self) -> Square | None:
        sitting = self._sitting
        if self.editing or not sitting.typing or sitting.on_screen:
            return self.editing
        return sitting.game._standings.waiting if isinstance(sitting.game, Match) else None

    def _write(self, meant: list[int] | None, entry: Penalty | None, shut: bool | None) -> None:
        match, square = self._sitting.game, self._square()
        if square is None or not isinstance(match, Match) or meant not in (None, list(square)):
            raise IllegalMove(tr("The score sheet had just changed, so that was not entered."))
        name = match.players[square.seat].name
        if entry is None or self.editing:
            match = match.correct(square.round, name, entry, shut_the_box=shut)
            done = tr("Score rubbed out.") if entry is None else tr("Score corrected.")
        else:
            match, done = match.score(entry, shut_the_box=shut), ""

        def tell_class() -> None:
            self._sitting.reports.scored(self._sitting.game, square)

        with self._undoable(done, tell_class) if done else nullcontext():
            self._sitting.move_on(match)
            self.reset()
            tell_class()

    @intent(once=True)
    def _on_score(self, text: str, square: list[int] | None = None) -> None:
        rules = self._sitting.game.rules
        try:
            if not text.strip():
                raise IllegalMove(self._help())
            # Where the last tile matters, a 0 is only an empty box: a shut one has its own button.
            shut = None if rules.finish_with is None else False
            self._write(square, typed_tiles(rules, text) or text, shut)
        except IllegalMove as refusal:
            if self._square() is None:
                raise
            self._error = str(refusal)

    @intent(once=True)
    def _on_score_shut(self, square: list[int] | None = None) -> None:
        self._write(square, 0, True)

    @intent(once=True)
    def _on_rub_out(self, square: list[int] | None = None) -> None:
        self._write(square, None, None)

    @intent()
    def _on_correct(self, round: int, seat: int) -> None:
        self.reset(Square(round, seat))
        if not self.editing:
            raise BadIntent

    @intent()
    def _on_cancel_correction(self) -> None:
        self.reset()
