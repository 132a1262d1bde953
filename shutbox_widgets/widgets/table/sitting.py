"""A game under way: the board, passing it on, and the computers' steps."""

from collections.abc import Callable
from dataclasses import asdict, replace

from ...formats.records import Json
from ...game.dice import Faces
from ...game.duel import Duel
from ...game.match import Match
from ...game.players import Player, in_sentence
from ...game.relay import LuckySeven
from ...game.rules import Rules
from ...game.saved_games import game_to_json
from ...game.table import TableGame
from ...game.turn import Turn
from ...text import listed, marked, tr
from ...ui.intents import intent
from ...ui.play_area.play_area import PlayArea
from ...ui.play_area.views import PlayAreaView
from ...ui.widget import BaseWidget
from .advice import adviser_for
from .class_reports import ClassReports
from .commentary import FLIPPED, Headline, headline, last_square, rolled
from .computers import Computers
from .options import PACES, Options, Pace

NO_GAME = Match(["-"])
# A tab that follows another lets that one move the computers, by always being slower.
_FOLLOWER_MS = 1500
_FLIPS = {False: marked("{name} shuts {tiles}."), True: marked("{name} reopens {tiles}.")}


class Sitting:
    """`holding` keeps a finished turn on the board until the next player takes over.

    While `setting_up`, the form is on show in its place.
    Nothing here waits. While `wait` is not 0, the browser sends a tick after that long.
    At a shared table, only the seats that are this device's `own` can be played here, and
    the banner may have an `aside` for this device's pupil.
    """

    own: set[int] | None = None
    aside = ""

    def __init__(
        self, widget: BaseWidget, next_roll: Callable[[Rules], Faces], reports: ClassReports
    ) -> None:
        self.step, self.reports, self.computers = 0, reports, Computers()
        self._duels_solved: dict[Rules, bool] = {}  # False once begun, and if stopped.
        self._say, self._work = widget._say, widget._work
        self.area = PlayArea(Turn(), self._played, self._say, next_roll, work=self._work)
        self.show(NO_GAME, Options())

    def show(self, game: TableGame, options: Options, holding: bool = False) -> None:
        """Put a game on the table."""
        self.game, self.options, self.following = game, options, False
        self.setting_up = game is NO_GAME
        last = game._last_played()
        self.holding = last is not None and (holding or game.over)
        seat, turn = last if last and self.holding else (game.seat, game.turn)
        self.seat = seat
        self.step += 1
        area, helped = self.area, options.hints and not isinstance(game, LuckySeven)
        area.adviser = adviser_for(game) if helped and not self.holding else None
        area.take_back = helped and not self.holding
        area.real_dice = options.real_dice and not self._computer
        area.reopening = isinstance(game, Duel) and seat == 1
        area.show(turn or Turn(game.rules))
        area.waiting = self._commentary()

    def move_on(self, game: TableGame) -> None:
        """Put a game on the table with the same options, and say whose turn it is."""
        self.show(game, self.options)
        self._say(self.headline().spoken)

    def save(self) -> Json:
        """The game, and how it stands on the table."""
        return {
            "game": game_to_json(self.game),
            "options": asdict(self.options),
            "holding": self.holding,
            "area": self.area.save(),
            **self.reports.save(),
        }

    def resume(self, game: TableGame, options: Options, saved: Json) -> None:
        """Put a game on the table as `save` left it."""
        self.reports.load(saved)
        self.show(game, options, saved.get("holding") is True)
        self.area.load(saved.get("area"))
        self.area.waiting, self.following = self._commentary(), True

    @property
    def typing(self) -> bool:
        """Whether people play on a real box and type their scores."""
        return self.options.wooden_box and isinstance(self.game, Match)

    @property
    def on_screen(self) -> bool:
        """Whether the board has a turn to show."""
        return self.seat is not None and (self.holding or not self.typing or bool(self._computer))

    @property
    def shows_odds(self) -> bool:
        """Whether 1-on-1 has been solved, so that each player's chance can be shown at once."""
        return self.options.hints and self._duels_solved.get(self.game.rules, False)

    @property
    def wait(self) -> int:
        """Milliseconds until the next step that needs no tap, or 0 if there is none."""
        if self._needs_odds:
            return 1
        passes_itself = isinstance(self.game, LuckySeven) or self.own is not None
        automatic = self._computer or (self.holding and passes_itself)
        _, pause = PACES[self.options.pace]
        if self.game.over or not automatic or not pause:
            return 0
        return pause * (2 if self.holding else 1) + _FOLLOWER_MS * self.following

    def headline(self) -> Headline:
        """Whose turn it is, or what has just happened."""
        banner = headline(self.game, self.holding)
        banner = banner._replace(detail=f"{banner.detail} {self.aside}".strip())
        if self.seat in (self.own or ()) and not (self.holding or self._computer or self.game.over):
            name = self.game.players[self.seat or 0].name
            return banner._replace(title=tr("Your turn, {name}", name=name))
        return banner

    def spoken(self) -> str:
        """The headline, after the roll that has ended a turn."""
        faces = self.area.turn.faces if self.holding else ()
        roll = tr("Rolled {faces}.", faces=listed(faces)) if faces else ""
        return f"{roll} {self.headline().spoken}".strip()

    def area_view(self) -> PlayAreaView:
        """The board, which cheers the winner of a game that has no scores."""
        view = self.area.view()
        if self.game.over and not isinstance(self.game, Match):
            view["won"], view["message"] = True, self.headline().title
        return view

    @property
    def _needs_odds(self) -> bool:
        game = self.game
        wanted = isinstance(game, Duel) and self.options.hints and not game.over
        return wanted and game.rules not in self._duels_solved and adviser_for(game).aim == "win"

    def _solve_duel(self) -> None:
        rules, solved = self.game.rules, self._duels_solved
        solved[rules] = False
        self.step += 1
        self._work(
            tr("Working out each player’s chance"),
            adviser_for(self.game).preparing(rules),
            lambda: solved.update({rules: True}),
        )

    @property
    def _computer(self) -> Player | None:
        player = None if self.seat is None else self.game.players[self.seat]
        return player if player and player.computer else None

    def _commentary(self) -> str:
        area, turn = self.area, self.area.turn
        if self.seat is None or turn.over:
            return ""
        name = in_sentence(self.game.players[self.seat].name)
        if not self._computer and (self.own is None or self.seat in self.own):
            return tr("{name} is playing on the real box.", name=name) if self.typing else ""
        if self._computer and area.picked:
            return tr(_FLIPS[area.reopening], name=name, tiles=listed(area.picked))
        if turn.faces:
            return tr("{name} rolled {roll}.", name=name, roll=rolled(turn))
        if turn.free_roll:
            return tr("{name} has a free double, and rolls again.", name=name)
        if turn.steps and not self._computer:
            return tr(FLIPPED[area.reopening], name=name, tiles=listed(turn.steps[-1].move or ()))
        return tr("{name} is about to roll.", name=name)

    def _played(self, turn: Turn) -> None:
        # A finished turn changes only when the real dice that ended it are corrected.
        game = self.game._with_last_played(turn) if self.holding else self.game.play(turn)
        if not self._computer:
            self._tell_class(game, turn)
        self.show(game, self.options, holding=turn.over)
        if turn.over:
            self._say(self.spoken())

    def _tell_class(self, game: TableGame, turn: Turn) -> None:
        """A person's step is about to make `turn` of the one on the board, and so `game`."""
        last = self.game._last_played()
        before = last[1] if last and self.holding else self.game._current_turn()
        self.reports.rolled(before, turn, self.options.real_dice)
        if isinstance(self.game, Match) and (before.over or turn.over):
            square = last_square(self.game) if self.holding else self.game._square()
            self.reports.scored(game, square, self.area.hinted)

    def _computer_step(self, player: Player, step: int) -> None:
        if step != self.step:  # The game went on while the computer was thinking.
            return
        self.computers.step(player, self.game, self.area)
        self.step += 1
        self.area.waiting, self.following = self._commentary(), False
        if self.area.waiting:
            self._say(self.area.waiting)

    @intent(once=True)
    def _on_next(self) -> None:
        if self.holding and not self.game.over:
            self.move_on(self.game)

    @intent()
    def _on_tick(self, step: int) -> None:
        # Two views of one widget both tick; the later one names a step that has passed.
        if step != self.step or not self.wait:
            return
        if self._needs_odds:
            self._solve_duel()
        elif self.holding:
            self._on_next()
        elif player := self._computer:
            is_perfect = player.computer == "perfect"
            self._work(
                tr("{name} is working out how to play.", name=in_sentence(player.name)),
                adviser_for(self.game).preparing(self.game.rules) if is_perfect else iter(()),
                lambda: self._computer_step(player, step),
                lambda: self._on_pace("paused"),
            )

    @intent()
    def _on_pace(self, pace: Pace) -> None:
        self.options, self.following = replace(self.options, pace=pace), False
        self.step += 1
