"""The form that starts a game."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, Literal, TypedDict

from ...formats.records import Json
from ...game.duel import Duel
from ...game.errors import RulesError
from ...game.match import GOLF_ROUNDS, MATCH_GAMES, Match
from ...game.players import MOST_PLAYERS, Player
from ...game.records import rules_from_json, rules_to_json
from ...game.relay import LuckySeven
from ...game.rules import Rules
from ...game.table import GAME_NAMES, TableGame
from ...text import marked, tr
from ...ui.class_data.given import given_note, given_rules
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import Choice, choice
from ...ui.rules_picker.rules_picker import RulesPicker, RulesPickerView
from .options import Options
from .seats import Seats, SeatView, sendable

SwitchName = Literal["shut_wins", "wooden_box", "real_dice", "hints"]

_BLURBS = {
    "round": marked("One turn each. The lowest penalty wins."),
    "knockout": marked(
        "Penalties add up. Reach the limit and you are out. The last player left wins."
    ),
    "golf": marked("A fixed number of rounds. The lowest total wins."),
    "lucky7": marked("Only tile 7 is open. Take one roll each, in order. The first 7 wins."),
    "duel": marked(
        "One box. The first player shuts tiles until stuck, then the second reopens them "
        "until stuck, and so on. Flip all of yours to win."
    ),
}
_NUMBERS = {"knockout": marked("Out at"), "golf": marked("Rounds")}


class SetupNumber(TypedDict):
    label: str
    value: str
    usual: str


class SetupSwitch(TypedDict):
    name: SwitchName
    label: str
    value: bool


class SetupView(TypedDict):
    title: str
    games: Choice[str] | None
    blurb: str
    number: SetupNumber | None
    seats: list[SeatView]
    duel: bool
    add: bool
    rules: str | None
    given: str
    picker: RulesPickerView | None
    woodenBox: Choice[bool] | None
    switches: list[SetupSwitch]
    error: str


class SetupForm:
    """Holds what has been typed, right or wrong, until `game` is asked for."""

    def __init__(self, offer: Sequence[str], rules: Rules, options: Options, seats: Seats) -> None:
        self.offer, self.rules, self.options, self.seats = offer, rules, options, seats
        self.kind = offer[0]
        self.picker = RulesPicker(lambda: self.rules, partial(setattr, self, "rules"))
        # The form as it stood when Start was refused, and why.
        self._refusal: dict[str, str] = {}
        self._numbers = dict.fromkeys(_NUMBERS, "")
        self._shut_wins = {kind: kind == "round" for kind in MATCH_GAMES}

    @property
    def _next_rules(self) -> Rules:
        """The pupil's own choice waits while the class has a game."""
        return given_rules() or self.rules

    def fill_from(self, game: TableGame, options: Options) -> None:
        """Offer the same table again."""
        self.rules = self.rules if isinstance(game, LuckySeven) else game.rules
        self.options = options
        self.seats.fill_from(game.players)
        self.kind = game.game if game.game in self.offer else self.kind
        if isinstance(game, Match):
            self._shut_wins[game.game] = game.shut_wins
        if isinstance(game, Match) and game.game in self._numbers:
            number = str(game.limit or game.rounds)
            self._numbers[game.game] = "" if number == self._usual_number(game.game) else number

    def save(self) -> Json:
        """Everything on the form."""
        return {
            "kind": self.kind,
            "rules": rules_to_json(self.rules),
            "options": asdict(self.options),
            "seats": self.seats.all,
            "numbers": self._numbers,
            "shut_wins": self._shut_wins,
        }

    def load(self, data: Any) -> None:
        """Take on what `save` wrote, or raise and change nothing."""
        rules, options = rules_from_json(data["rules"]), Options.from_json(data["options"])
        seats = self.seats.checked(data["seats"])
        numbers = {kind: sendable(data["numbers"][kind]) for kind in _NUMBERS}
        shut_wins = {kind: data["shut_wins"][kind] is True for kind in MATCH_GAMES}
        self.kind = data["kind"] if data["kind"] in self.offer else self.offer[0]
        self.rules, self.options, self.seats.all = rules, options, seats
        self._numbers, self._shut_wins = numbers, shut_wins

    def game(self, players: Sequence[Player] = ()) -> TableGame:
        """The form's game, for its own players or these. Raises `RulesError` if there is none."""
        kind: Any = self.kind
        players = players or self.seats.players(kind == "duel")
        if kind == "lucky7":
            return LuckySeven(players)
        if kind == "duel":
            return Duel(players, self._next_rules)
        return Match(
            players,
            self._next_rules,
            kind,
            limit=self._number() if kind == "knockout" else None,
            rounds=self._number() if kind == "golf" else None,
            shut_wins=self._shut_wins[kind],
        )

    def refuse(self, why: str) -> None:
        """Show this until the form changes."""
        self._refusal = {json.dumps(self.save()): why}

    def view(self) -> SetupView:
        """What to draw."""
        kind, several = self.kind, len(self.offer) > 1
        given = None if kind == "lucky7" else given_rules()
        games = {each: tr(GAME_NAMES[each]) for each in self.offer}
        boxes = {False: tr("This screen"), True: tr("A real box")}
        wooden_box = choice(tr("Play on"), self.options.wooden_box, boxes)
        return {
            "title": tr("Choose a game") if several else games[kind],
            "games": choice(tr("Kind of game"), kind, games) if several else None,
            "blurb": tr(_BLURBS[kind]),
            "number": self._number_view() if kind in _NUMBERS else None,
            "seats": self.seats.view(kind == "duel"),
            "duel": kind == "duel",
            "add": kind != "duel" and len(self.seats.all) < MOST_PLAYERS,
            "rules": None if kind == "lucky7" else self._next_rules.label,
            "given": given_note(given, self._next_rules),
            "picker": None if kind == "lucky7" or given else self.picker.view(),
            "woodenBox": wooden_box if kind in MATCH_GAMES else None,
            "switches": self._switches(),
            "error": self._refusal.get(json.dumps(self.save()), ""),
        }

    def _usual_number(self, kind: str) -> str:
        if kind == "golf":
            return str(GOLF_ROUNDS)
        rules = self._next_rules
        return "" if rules.scoring == "digits" else str(rules.penalty(rules.tiles))

    def _number(self) -> int | None:
        typed = re.sub(r"[\s,]", "", self._numbers[self.kind])
        if typed and not typed.isdecimal():
            raise RulesError(tr("{field}: type a whole number.", field=tr(_NUMBERS[self.kind])))
        return int(typed) if typed else None

    def _number_view(self) -> SetupNumber:
        return {
            "label": tr(_NUMBERS[self.kind]),
            "value": self._numbers[self.kind],
            "usual": self._usual_number(self.kind),
        }

    def _switches(self) -> list[SetupSwitch]:
        labels: dict[SwitchName, str] = {}
        if self.kind == "round":
            labels["shut_wins"] = tr("A shut box wins at once")
        elif self.kind in MATCH_GAMES:
            labels["shut_wins"] = tr("A shut box wins the whole match")
        if not (self.options.wooden_box and self.kind in MATCH_GAMES):
            labels["real_dice"] = tr("We have real dice")
            if self.kind != "lucky7":
                labels["hints"] = tr("Allow hints and take-backs")
        on = {**asdict(self.options), "shut_wins": self._shut_wins.get(self.kind)}
        return [{"name": name, "label": label, "value": on[name]} for name, label in labels.items()]

    @intent()
    def _on_kind(self, kind: str) -> None:
        if kind not in self.offer:
            raise BadIntent
        self.kind = kind

    @intent(limit=100)
    def _on_number(self, text: str) -> None:
        if self.kind in self._numbers:
            self._numbers[self.kind] = sendable(text)

    @intent()
    def _on_option(self, name: SwitchName, on: bool) -> None:
        if name != "shut_wins":
            self.options = Options.from_json({**asdict(self.options), name: on})
        elif self.kind in MATCH_GAMES:
            self._shut_wins[self.kind] = on
