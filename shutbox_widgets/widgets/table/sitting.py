"""A game under way: the board, passing it on, and the computers' steps."""

from collections.abc import Callable
from typing import Literal

from ...formats.records import Json
from ...game.dice import Faces
from ...game.duel import Duel
from ...game.match import Match
from ...game.players import Level, in_sentence
from ...game.relay import LuckySeven
from ...game.table import TableGame
from ...game.turn import Turn
from ...text import listed
from ...ui.intents import intent
from ...ui.play_area.play_area import PlayArea
from .advice import adviser_for, computer_dice, computer_move
from .commentary import Headline, headline
from .setup_form import Options

Pace = Literal["paused", "slow", "steady", "quick"]

# Milliseconds between a computer's steps. A finished turn stays twice as long.
PACES: dict[Pace, int] = {"paused": 0, "slow": 1800, "steady": 1000, "quick": 250}


class Sitting:
    """`holding` keeps a finished turn on the board until the next player takes over.

    Nothing here waits. While `wait` is not 0, the browser sends a tick after that long.
    """

    def __init__(
        self,
        game: TableGame,
        changed: Callable[[TableGame], None],
        next_roll: Callable[[], Faces],
        say: Callable[[str], None],
    ) -> None:
        self.pace: Pace = "steady"
        self.step = 0
        self._changed, self._say = changed, say
        self.area = PlayArea(Turn(game.rules), self._played, say, next_roll)
        self.show(game, Options())

    def show(self, game: TableGame, options: Options, holding: bool = False) -> None:
        """Put a game on the table."""
        self.game, self.options = game, options
        last = game._last_played()
        self.holding = last is not None and (holding or game.over)
        seat, turn = last if last and self.holding else (game.seat, game.turn)
        self.seat = seat
        self.step += 1
        area, helped = self.area, options.hints and not isinstance(game, LuckySeven)
        area.adviser = adviser_for(game) if helped else None
        area.take_back, area.real_dice = helped, options.real_dice
        area.reopening = isinstance(game, Duel) and seat == 1
        area.show(turn or Turn(game.rules))
        area.waiting = self._commentary()

    @property
    def typing(self) -> bool:
        """Whether people play on a real box and type their scores."""
        return self.options.wooden_box and isinstance(self.game, Match)

    @property
    def on_screen(self) -> bool:
        """Whether the board has a turn to show."""
        return self.seat is not None and (self.holding or not self.typing or bool(self._computer))

    @property
    def wait(self) -> int:
        """Milliseconds until the next step that needs no tap, or 0 if there is none."""
        automatic = self._computer or (self.holding and isinstance(self.game, LuckySeven))
        if self.game.over or not automatic:
            return 0
        return PACES[self.pace] * (2 if self.holding else 1)

    def headline(self) -> Headline:
        """Whose turn it is, or what has just happened."""
        return headline(self.game, self.holding)

    def area_view(self) -> Json:
        """The board, with no helps offered once its turn is over."""
        view = self.area.view()
        if self.holding:
            view |= {"hint": None, "takeBack": None}
        if self.game.over and not isinstance(self.game, Match):
            view |= {"won": True, "message": self.headline().title}
        return view

    @property
    def _computer(self) -> Level | None:
        return None if self.seat is None else self.game.players[self.seat].computer

    def _commentary(self) -> str:
        area, turn = self.area, self.area.turn
        if self.seat is None or turn.over:
            return ""
        name = in_sentence(self.game.players[self.seat].name)
        if not self._computer:
            return f"{name} is playing on the real box." if self.typing else ""
        if area.picked:
            return f"{name} {'reopens' if area.reopening else 'shuts'} {listed(area.picked)}."
        return f"{name} rolled {turn.total}." if turn.faces else f"{name} is about to roll."

    def _played(self, turn: Turn) -> None:
        game = self.game.play(turn)
        self.show(game, self.options, holding=turn.over)
        self._changed(game)
        if turn.over:
            rolled = f"Rolled {listed(turn.faces)}. " if turn.faces else ""
            self._say(rolled + self.headline().spoken)

    def _computer_step(self, level: Level) -> None:
        area, turn = self.area, self.area.turn
        if not turn.faces:
            area.dice = computer_dice(level, self.game, turn)
            area.roll(*area.next_roll()[: area.dice])
        elif not area.picked:
            area.picked = list(computer_move(level, self.game, turn))
        else:
            area.shut(*area.picked)
        self.step += 1
        area.waiting = self._commentary()
        if area.waiting:
            self._say(area.waiting)

    @intent(once=True)
    def _on_next(self) -> None:
        if self.holding and not self.game.over:
            self.area.dice = 2
            self.show(self.game, self.options)
            self._say(self.headline().spoken)

    @intent()
    def _on_tick(self, step: int) -> None:
        # Two views of one widget both tick; the later one names a step that has passed.
        if step != self.step or not self.wait:
            return
        if self.holding:
            self._on_next()
        elif self._computer:
            self._computer_step(self._computer)

    @intent()
    def _on_pace(self, pace: Pace) -> None:
        self.pace = pace
        self.step += 1
