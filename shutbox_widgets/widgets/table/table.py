"""`GameTable`: matches, 1-on-1 and Lucky Number 7 for the people round one device."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any, Literal, cast

import traitlets

from ...arguments import shown
from ...formats.records import Json, RecordError
from ...game.dice import Faces, seeded_roll
from ...game.errors import RulesError
from ...game.match import MATCH_GAMES, Match
from ...game.players import in_sentence
from ...game.relay import Relay
from ...game.rules import Rules
from ...game.saved_games import MAX_BYTES, game_from_json, game_to_json, open_game, save_game
from ...game.scores import TypedScore
from ...game.table import GAME_NAMES, TableGame
from ...game.turn import checked_rules
from ...text import listed
from ...ui.intents import BadIntent, intent
from ...ui.play_area.play_area import random_roll, result_view
from ...ui.records import Record
from ...ui.widget import BaseWidget
from .advice import aim_sentence
from .commentary import story_view
from .score_pad import ScorePad
from .setup_form import Options, SetupForm
from .sheets import filled_pages, live_sheet
from .sitting import PACES, Sitting


class GameTable(BaseWidget):
    """A game for several players: a form to set it up, the board, and the score sheet.

    `game` is the Match, Duel or LuckySeven in play. It can be observed and set; with None the
    form is shown. `offer` names the games on the form, and `rules` its first rules. With
    `wooden_box`, people type their penalties. `seed` and `key` are as for `Board`.
    """

    _script = "table"

    game: Any = traitlets.Instance(cast(Any, TableGame), allow_none=True)  # mypy: it is abstract.

    def __init__(
        self,
        game: TableGame | None = None,
        *,
        offer: Iterable[str] = MATCH_GAMES,
        rules: Rules | None = None,
        wooden_box: bool = False,
        seed: int | str | None = None,
        key: str | None = None,
        **traits: Any,
    ) -> None:
        games = (offer,) if isinstance(offer, str) else tuple(offer)
        if not games or any(name not in GAME_NAMES for name in games):
            choices = listed(map(repr, GAME_NAMES), "or")
            raise RulesError(f"A table can offer {choices}, not {shown(games)}.")
        self._seed, self._rolls_drawn = seed, 0
        self._form = SetupForm(games, checked_rules(rules), Options(wooden_box=bool(wooden_box)))
        self._setting_up = True
        self._sitting = Sitting(Match(["Player"]), self._changed, self._next_roll, self._say)
        self._pad = ScorePad(self._sitting, self._typed)
        if game is not None:
            self.game = game
        # The device's copy lets a closed tab be picked up again. The tab's own copy is loaded
        # second, so that two open tabs each keep their game.
        records = [
            Record("shutbox-table-latest", 1, "page", self._save, self._load),
            Record("shutbox-table", 1, "tab", self._save, self._load),
        ]
        setup = f"{game!r}, {games}, {rules!r}, {wooden_box}, {seed}"
        super().__init__(key=key, setup=setup, records=records, **traits)

    def __repr__(self) -> str:
        if self.game is None:
            return f"GameTable(offer={self._form.offer!r})"
        return f"GameTable({self.game!r})"

    @traitlets.observe("game")
    def _game_set(self, change: Any) -> None:
        if self.game is None:
            self._setting_up = True
        elif self._setting_up or self.game is not self._sitting.game:
            self._seat(self.game, self._form.options)

    def _seat(self, game: TableGame, options: Options, holding: bool = False) -> None:
        with self._one_refresh():
            self._setting_up = False
            self._sitting.show(game, options, holding)
            self._pad.reset()
            self.game = game

    def _begin(self, game: TableGame, options: Options) -> None:
        self._sitting.area.dice = 2
        self._seat(game, options)
        self._say(self._sitting.headline().spoken)

    def _changed(self, game: TableGame) -> None:
        self.game = game

    def _typed(self, match: Match) -> None:
        self._begin(match, self._sitting.options)

    def _next_roll(self) -> Faces:
        if self._seed is None:
            return random_roll()
        self._rolls_drawn += 1
        return seeded_roll(str(self._seed), self._rolls_drawn)

    def _intent_owners(self) -> Sequence[object]:
        in_play = () if self.game is None else (self._pad, self._sitting, self._sitting.area)
        return (self, self._form, self._form.picker, *in_play)

    def _view(self) -> Json:
        files = {"open": "Open a saved game", "maxBytes": MAX_BYTES}
        if self._setting_up:
            back = self.game is not None and "Back to the game"
            return {"setup": self._form.view(), "back": back, "files": files}
        sitting, game = self._sitting, self._sitting.game
        is_match, editing = isinstance(game, Match), self._pad.editing
        playing = sitting.on_screen and not editing
        waiting = game.player if sitting.holding else None
        story = story_view(game, sitting.options.hints) if isinstance(game, Relay) else None
        return {
            "headline": {**sitting.headline()._asdict(), "won": game.over},
            "area": sitting.area_view() if playing else None,
            "result": result_view(sitting.area.turn) if is_match else None,
            "typing": sitting.typing,
            "pad": self._pad.view(),
            "next": waiting and f"Next: {in_sentence(waiting.name)}",
            "again": game.over and "Play again",
            "tick": {"step": sitting.step, "wait": 0 if editing else sitting.wait},
            "pace": self._pace_view(),
            "sheet": live_sheet(game, editing) if isinstance(game, Match) else None,
            "story": story,
            "notes": ["" if story and story["chances"] else game.rules.label, self._aim()],
            "newGame": "New game",
            "print": is_match and "Print score sheet",
            "files": {**files, "save": "Save game", "csv": is_match and "Export CSV"},
        }

    def _aim(self) -> str:
        sitting = self._sitting
        hints = sitting.options.hints and not sitting.typing
        perfect = any(player.computer == "perfect" for player in sitting.game.players)
        return aim_sentence(sitting.game) if hints or perfect else ""

    def _pace_view(self) -> Json | None:
        game = self._sitting.game
        if game.over or not (game.game == "lucky7" or any(p.computer for p in game.players)):
            return None
        paces = [{"value": pace, "label": pace.capitalize()} for pace in PACES]
        return {"label": "Pace", "options": paces, "value": self._sitting.pace}

    def _save(self) -> Json:
        sitting = self._sitting
        return {
            "game": self.game and game_to_json(self.game),
            "options": asdict(sitting.options),
            "holding": sitting.holding,
            "pace": sitting.pace,
            "rolls_drawn": self._rolls_drawn,
        }

    def _load(self, data: Json) -> None:
        options, pace, rolls_drawn = Options(**data["options"]), data["pace"], data["rolls_drawn"]
        switches = (*asdict(options).values(), data["holding"])
        if {*map(type, switches)} != {bool} or pace not in PACES or type(rolls_drawn) is not int:
            raise RecordError("This table's record is damaged.")
        if data["game"] is None:
            self.game = None
            return
        game = game_from_json(data["game"], {})
        self._sitting.pace, self._rolls_drawn = pace, rolls_drawn
        self._seat(game, options, data["holding"])

    @intent(once=True)
    def _on_start(self) -> None:
        try:
            self._begin(self._form.game(), self._form.options)
        except RulesError as refusal:
            self._form.error = str(refusal)

    @intent(once=True)
    def _on_again(self) -> None:
        game = self._sitting.game
        if game.over:
            fresh = game._afresh()
            self._begin(fresh, self._sitting.options)

    @intent()
    def _on_setup(self, on: bool) -> None:
        if self.game is not None:
            self._setting_up = on
            self._sitting.step += 1
            self._form.fill_from(self.game, self._sitting.options)

    @intent(reply=True)
    def _on_export(self, kind: Literal["json", "csv", "print"]) -> Json:
        game = self._sitting.game
        if kind == "json":
            return {"name": f"shutbox-{game.game}.json", "text": save_game(game)}
        if not isinstance(game, Match):
            raise BadIntent
        if kind == "csv":
            return {"name": f"shutbox-{game.game}.csv", "text": game.to_csv()}
        return {"pages": filled_pages(game)}

    # The browser sends one byte more than a game may have, so that `open_game` can refuse it.
    @intent(limit=MAX_BYTES + 100)
    def _on_open(self, data: bytes = b"") -> None:
        try:
            game = open_game(data)
        except RecordError as refusal:
            kept = " Your game is as it was." * (self.game is not None)
            raise RecordError(f"That file could not be opened. {refusal}{kept}") from refusal
        options = self._form.options if self._setting_up else self._sitting.options
        entries = game._entries.items() if isinstance(game, Match) else ()
        by_people = [entry for at, entry in entries if not game.players[at.seat].computer]
        typed = any(isinstance(entry, TypedScore) for entry in by_people)
        wooden_box = typed if by_people else options.wooden_box
        self._begin(game, Options(wooden_box, options.real_dice, options.hints))
