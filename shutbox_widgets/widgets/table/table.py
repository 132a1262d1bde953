"""`GameTable`: matches, 1-on-1 and Lucky Number 7 on one device, or across a class."""

import hashlib
import json
import operator
import zlib
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any

from ...arguments import flag, shown, suggestion
from ...classroom.table_rows import TABLES_PAGE
from ...formats.records import Json
from ...game.dice import Faces, seeded_roll
from ...game.errors import RulesError
from ...game.match import MATCH_GAMES
from ...game.players import Program, programs_of
from ...game.rules import Rules, checked_rules
from ...game.saved_games import MAX_BYTES, checked_game, game_from_json
from ...game.standings import Square
from ...game.table import GAME_NAMES, TableGame
from ...text import ENGLISH, listed, speaking, tr
from ...ui.chart.charting import ChartingWidget
from ...ui.class_data.orders import is_pupil
from ...ui.intents import intent
from ...ui.play_area.play_area import random_roll
from ...ui.records.keeper import LONGEST_RECORD, Record
from ...ui.session import current_session
from ...ui.traits import Derived
from .class_reports import ClassReports
from .files import Files
from .options import Options
from .score_pad import ScorePad
from .seats import Seats
from .setup_form import SetupForm
from .shared import SharedTable
from .shared_view import shared_view
from .sitting import NO_GAME, Sitting
from .view import TableView, playing_view

EARLIER_GAMES = 3
_EVERY_GAME = tuple(GAME_NAMES)


class GameTable(ChartingWidget):
    """A game for several players: a form to set it up, the board, and the score sheet.

    Args:
        seed: A number or text that fixes the dice.

    >>> table = sb.GameTable(offer=["knockout", "golf"])
    >>> table.game = sb.Match(["Ada", "Bo"]).score(7).score(12)
    >>> table.winners
    ('Ada',)
    """

    _script = "table"
    _follows = ("given_rules", "pooled_scores")

    game = Derived[TableGame | None](
        lambda self: None if self._sitting.game is NO_GAME else self._sitting.game,
        "The Match, Duel or LuckySeven in play, or None for the form. The one before is kept.",
        lambda self, game: self._set_game(game),
    )
    offer = Derived[tuple[str, ...]](
        lambda self: self._form.offer,
        'The games on the form, of "round", "knockout", "golf", "lucky7" and "duel".',
        lambda self, offer: self._set_offer(_offered(offer)),
    )
    rules = Derived[Rules](
        lambda self: self._form.rules,
        "The rules on the form, for the next game.",
        lambda self, rules: setattr(self._form, "rules", checked_rules(rules)),
    )
    wooden_box = Derived[bool](
        lambda self: self._form.options.wooden_box,
        "Whether, in the next game, people play on a real box and type their penalties.",
        lambda self, on: self._set_wooden_box(flag("wooden_box", on)),
    )
    winners = Derived[tuple[str, ...]](
        lambda self: self.game.winners if self.game else (), "Who has won, once the game is over."
    )

    def __init__(
        self,
        game: TableGame | None = None,
        *,
        offer: Iterable[str] = _EVERY_GAME,
        rules: Rules | None = None,
        wooden_box: bool = False,
        seed: int | str | None = None,
        key: str | None = None,
        **traits: Any,
    ) -> None:
        games, options = _offered(offer), Options(wooden_box=flag("wooden_box", wooden_box))
        self._seed, self._rolls_drawn = seed, 0
        self._programs: dict[str, Program] = {}
        self._earlier: list[Json] = []
        self._tabs_taken: list[str] = []
        self._last_set = game
        self._form = SetupForm(
            games, checked_rules(rules), options, Seats(self._programs, self._undoable)
        )
        reports = ClassReports(self._report, self._fresh_id, seeded=seed is not None)
        self._sitting = Sitting(self, self._next_roll, reports)
        self._pad = ScorePad(self._sitting, self._undoable)
        self._files = Files(self._shown, self._form, self._begin)
        self._shared = self._share()
        if game is not None:
            self._programs.update(programs_of(checked_game(game).players))
            self._seat(game, options)
        records = [
            Record("shutbox-table-latest", 2, "page", self._save, self._load),
            Record("shutbox-table", 1, "tab", None, self._take_tabs_own_game),
            self._sitting.area.switches.record,
            self._form.picker.kept.record,
        ]
        # Release 0.1 named a table's records after its arguments, when matches were the default.
        named = MATCH_GAMES if offer is _EVERY_GAME else games
        with speaking(ENGLISH):
            setup = f"{game!r}, {named}, {rules!r}, {wooden_box}, {seed}"
        super().__init__(key=key, setup=setup, records=records, **traits)

    def __repr__(self) -> str:
        if self.game is None:
            return f"GameTable(offer={self._form.offer!r})"
        return f"GameTable({self.game!r})"

    def _share(self) -> SharedTable | None:
        """A game with classmates stands beside this pupil's own, which waits for them."""
        session = current_session()
        if not (session.classroom and is_pupil() and session.page == TABLES_PAGE):
            return None
        shared = SharedTable(self, session.classroom, self._form)
        shared.sitting.area.switches = self._sitting.area.switches
        session.followers[shared] = None
        return shared

    def _shown(self) -> Sitting:
        return self._shared.sitting if self._shared and self._shared.in_play else self._sitting

    def _act(self, name: str, /, **arguments: Any) -> Any:
        run = partial(super()._act, name, **arguments)
        with self._one_refresh():
            return self._shared.play(run) if self._shared else run()

    def _dispatch(self, ticket: str, message: Json, buffers: Sequence[memoryview]) -> bool:
        """A tap on a shared board that turns up after the game has moved on is dropped."""
        match message:
            case {"arguments": {"position": position, **arguments}} if self._shared:
                if position != self._shared.position:
                    return False
                message = {**message, "arguments": arguments}
        return super()._dispatch(ticket, message, buffers)

    def _set_game(self, game: TableGame | None) -> None:
        if game is not None:
            self._programs.update(programs_of(checked_game(game).players))
        # A program that plays step by step must not push people's games out of the earlier ones.
        played, self._last_set = self._worth_keeping and self.game is not self._last_set, game
        with self._discarding(tr("The last game has been put away."), played):
            if played:
                self._put_away()
            if game is None:
                self._resume(NO_GAME, Options(), {})
            else:
                self._seat(game, self._form.options)

    def _set_offer(self, games: tuple[str, ...]) -> None:
        form = self._form
        form.offer, form.kind = games, form.kind if form.kind in games else games[0]

    def _set_wooden_box(self, on: bool) -> None:
        self._form.options = replace(self._form.options, wooden_box=on)

    def _seat(self, game: TableGame, options: Options) -> None:
        """Put another game on the table, and on the form for next time."""
        self._sitting.reports.begin()
        self._sitting.show(game, options)
        self._pad.reset()
        self._sitting.computers.failures.clear()
        self._form.fill_from(game, options)

    def _begin(self, game: TableGame, options: Options) -> None:
        """`_seat` a game, without losing the one that it replaces."""
        replaces = self._worth_keeping
        with self._undoable(tr("The last game has been put away.")) if replaces else nullcontext():
            self._put_away()
            self._seat(game, options)
        self._say(self._sitting.headline().spoken)

    @property
    def _worth_keeping(self) -> bool:
        return self.game is not None and self.game != self.game._afresh()

    def _put_away(self) -> None:
        if self._worth_keeping:
            self._earlier = [self._sitting.save(), *self._earlier][:EARLIER_GAMES]
            while len(json.dumps(self._earlier)) > LONGEST_RECORD // 2:
                self._earlier.pop()

    def _next_roll(self, rules: Rules) -> Faces:
        if self._seed is None:
            return random_roll(rules)
        self._rolls_drawn += 1
        return seeded_roll(str(self._seed), self._rolls_drawn, rules.dice)

    def _intent_owners(self) -> Sequence[object]:
        shared = self._shared.intent_owners() if self._shared else ()
        if self._shared and self._shared.table:
            return (*shared, self._files) if self._shared.seating.is_free else shared
        in_play = () if self.game is None else (self._pad, self._sitting, self._sitting.area)
        return (self._files, self._form, self._form.seats, self._form.picker, *in_play, *shared)

    def _view(self) -> TableView:
        playing, shared, busy = not self._sitting.setting_up, self._shared, bool(self._working)
        setup, game = None, None
        if shared and shared.table:
            game = playing_view(shared.sitting, None, busy) if shared.in_play else None
        elif playing:
            game = playing_view(self._sitting, self._pad, busy)
        else:
            setup = self._form.view()
        return {
            "stamp": zlib.crc32(json.dumps(self._earlier, sort_keys=True).encode()),
            "setup": setup,
            "playing": game,
            "shared": shared_view(shared) if shared else None,
            "back": not playing and self.game is not None,
            "earlier": bool(self._earlier),
            "maxBytes": MAX_BYTES,
        }

    def _save(self) -> Json:
        return {
            **({"game": None} if self.game is None else self._sitting.save()),
            "form": self._form.save(),
            "setting_up": self._sitting.setting_up,
            "editing": self._pad.editing,
            "rolls_drawn": self._rolls_drawn,
            "earlier": self._earlier,
            "tabs_taken": self._tabs_taken,
        }

    def _load(self, data: Json) -> None:
        if data["version"] == 1:
            self._load_version_1(data)
            return
        game, options = self._read(data)
        rolls_drawn, tabs_taken = operator.index(data["rolls_drawn"]), list(data["tabs_taken"])
        earlier = [dict(each) for each in data["earlier"]]
        editing = data["editing"] and Square(*map(int, data["editing"]))
        self._form.load(data["form"])
        self._rolls_drawn, self._earlier, self._tabs_taken = rolls_drawn, earlier, tabs_taken
        self._resume(game, options, data)
        self._sitting.setting_up |= data.get("setting_up") is True
        self._pad.reset(editing or None)

    def _read(self, saved: Json) -> tuple[TableGame, Options]:
        if saved["game"] is None:
            return NO_GAME, Options()
        return game_from_json(saved["game"], self._programs), Options.from_json(saved["options"])

    def _resume(self, game: TableGame, options: Options, saved: Json) -> None:
        self._sitting.resume(game, options, saved)
        self._pad.reset()

    def _load_version_1(self, data: Json) -> None:
        game, options = self._read({**data, "options": {**data["options"], "pace": data["pace"]}})
        self._rolls_drawn = max(self._rolls_drawn, operator.index(data["rolls_drawn"]))
        if game is not NO_GAME:
            if game != self.game:
                self._put_away()
            self._form.fill_from(game, options)
            self._resume(game, options, data)

    def _take_tabs_own_game(self, data: Json) -> None:
        """Version 1 kept a game for each tab as well. Each is taken once, and none is lost."""
        digest = hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]
        if digest not in self._tabs_taken:
            self._load_version_1(data)
            self._tabs_taken.append(digest)

    @intent(once=True)
    def _on_start(self) -> None:
        if not self._sitting.setting_up:
            return
        try:
            game = self._form.game()
        except RulesError as refusal:
            self._form.refuse(str(refusal))
        else:
            self._begin(game, replace(self._form.options, pace=self._sitting.options.pace))

    @intent(once=True)
    def _on_again(self) -> None:
        if self.game is not None and self.game.over:
            self._begin(self.game._afresh(), self._sitting.options)

    @intent(once=True)
    def _on_earlier(self) -> None:
        if self._earlier:
            saved, *others = self._earlier
            game, options = self._read(saved)
            # The game in hand goes last, so that tapping on brings every game round.
            self._earlier = others + [self._sitting.save()] * self._worth_keeping
            self._resume(game, options, saved)
            self._say(self._sitting.headline().spoken)

    @intent()
    def _on_setup(self, on: bool) -> None:
        if self.game is not None:
            self._sitting.setting_up = on
            self._sitting.step += 1


def _offered(offer: Any) -> tuple[str, ...]:
    games = tuple(offer) if isinstance(offer, Iterable) and not isinstance(offer, str) else (offer,)
    for name in games or [games]:
        if not isinstance(name, str) or name not in GAME_NAMES:
            choices = listed(map(repr, GAME_NAMES), "or")
            problem = tr(
                "A table can offer {games}, not {value}.", games=choices, value=shown(name)
            )
            raise RulesError(problem + suggestion(name, GAME_NAMES))
    return games
