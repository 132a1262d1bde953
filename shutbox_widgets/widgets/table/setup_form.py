"""The form that starts a game; static/table/setup_form.js draws it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...formats.records import Json
from ...game.duel import Duel
from ...game.errors import RulesError
from ...game.match import GOLF_ROUNDS, MATCH_GAMES, Match
from ...game.players import LONGEST_NAME, MOST_PLAYERS, Level, Player
from ...game.relay import LuckySeven
from ...game.rules import Rules
from ...game.table import GAME_NAMES, TableGame
from ...ui.intents import BadIntent, intent
from ...ui.rules_picker.rules_picker import RulesPicker

COMPUTER_NAMES: dict[Level | None, str] = {
    None: "Person",
    "random": "Random computer",
    "highest_first": "Highest-first computer",
    "perfect": "Perfect computer",
}
_BLURBS = {
    "round": "One turn each. The lowest penalty wins.",
    "knockout": "Penalties add up. Reach the limit and you are out. The last player left wins.",
    "golf": "A fixed number of rounds. The lowest total wins.",
    "lucky7": "Only tile 7 is open. Take one roll each, in order. The first 7 wins.",
    "duel": "One box. The first player shuts tiles until stuck, then the second reopens them "
    "until stuck, and so on. Flip all of yours to win.",
}


@dataclass(frozen=True)
class Options:
    """How a game is played at this table, which is no part of the game itself."""

    wooden_box: bool = False
    real_dice: bool = False
    hints: bool = True


class SetupForm:
    """Holds what has been typed, right or wrong, until `game` is asked for."""

    def __init__(self, offer: Sequence[str], rules: Rules, options: Options) -> None:
        self.offer, self.rules, self.options = offer, rules, options
        self.kind = offer[0]
        self.error = ""
        self.picker = RulesPicker(lambda: self.rules, self._change_rules)
        self._seats: list[tuple[str, Level | None]] = [("", None), ("", None)]
        self._numbers = {"knockout": "", "golf": ""}
        self._shut_wins = {kind: kind == "round" for kind in MATCH_GAMES}

    def fill_from(self, game: TableGame, options: Options) -> None:
        """Offer the same table again."""
        self.rules = self.rules if isinstance(game, LuckySeven) else game.rules
        self.options, self.error = options, ""
        self._seats = [(player.name, player.computer) for player in game.players]
        usual = self._usual_names()
        self._seats = [
            ("" if name == usual_name else name, computer)
            for (name, computer), usual_name in zip(self._seats, usual, strict=True)
        ]
        self.kind = game.game if game.game in self.offer else self.kind
        if isinstance(game, Match):
            self._shut_wins[game.game] = game.shut_wins
        if isinstance(game, Match) and game.game in self._numbers:
            number = str(game.limit or game.rounds)
            self._numbers[game.game] = "" if number == self._usual_number(game.game) else number

    def game(self) -> TableGame:
        """The game that the form describes. Raises `RulesError` if there can be none."""
        names = self._usual_names()
        players = [
            Player(name.strip() or usual, computer)
            for (name, computer), usual in zip(self._seated(), names, strict=False)
        ]
        if self.kind == "lucky7":
            return LuckySeven(players)
        if self.kind == "duel":
            return Duel(players, self.rules)
        kind: Any = self.kind
        return Match(
            players,
            self.rules,
            kind,
            limit=self._number() if kind == "knockout" else None,
            rounds=self._number() if kind == "golf" else None,
            shut_wins=self._shut_wins[kind],
        )

    def view(self) -> Json:
        """What to draw."""
        kind, fixed = self.kind, self.kind == "duel"
        games = [{"value": each, "label": GAME_NAMES[each]} for each in self.offer]
        return {
            "title": GAME_NAMES[kind] if len(games) == 1 else "Choose a game",
            "games": len(games) > 1 and {"label": "Kind of game", "options": games, "value": kind},
            "blurb": _BLURBS[kind],
            "number": kind in self._numbers and self._number_view(),
            "playersTitle": "Who is playing?",
            "seats": [self._seat_view(seat) for seat in range(len(self._seated()))],
            "longestName": LONGEST_NAME,
            "computers": [{"value": each, "label": name} for each, name in COMPUTER_NAMES.items()],
            "add": not fixed and len(self._seats) < MOST_PLAYERS and "Add a player",
            "more": "Options" if kind == "lucky7" else "Rules and options",
            "rules": kind != "lucky7" and self.rules.label,
            "picker": kind != "lucky7" and self.picker.view(),
            "place": kind in MATCH_GAMES and self._place_view(),
            "switches": self._switches(),
            "error": self.error,
            "start": "Start",
        }

    def _seated(self) -> list[tuple[str, Level | None]]:
        if self.kind == "duel":
            self._seats += [("", None)] * (2 - len(self._seats))
            return self._seats[:2]
        return self._seats

    def _usual_names(self) -> list[str]:
        alone = sum(computer is not None for _, computer in self._seats) == 1
        return [
            f"Player {number}" if not computer else "Computer" if alone else f"Computer {number}"
            for number, (_, computer) in enumerate(self._seats, 1)
        ]

    def _usual_number(self, kind: str) -> str:
        if kind == "golf":
            return str(GOLF_ROUNDS)
        return "" if self.rules.scoring == "digits" else str(self.rules.penalty(self.rules.tiles))

    def _number(self) -> int | None:
        typed = re.sub(r"[\s,]", "", self._numbers[self.kind])
        if typed and not typed.isdecimal():
            raise RulesError(f"{self._number_view()['label']}: type a whole number.")
        return int(typed) if typed else None

    def _number_view(self) -> Json:
        return {
            "label": "Rounds" if self.kind == "golf" else "Out at",
            "value": self._numbers[self.kind],
            "usual": self._usual_number(self.kind),
        }

    def _seat_view(self, seat: int) -> Json:
        name, computer = self._seats[seat]
        who, fixed = f"player {seat + 1}", self.kind == "duel"
        return {
            "name": name,
            "usual": self._usual_names()[seat],
            "computer": computer,
            "role": fixed and ("Shuts tiles, and starts", "Reopens tiles")[seat],
            "nameLabel": f"Name of {who}",
            "kindLabel": f"Who is {who}",
            "remove": not fixed and len(self._seats) > 1 and f"Remove {who}",
        }

    def _place_view(self) -> Json:
        places = [{"value": False, "label": "This screen"}, {"value": True, "label": "A real box"}]
        return {"label": "Play on", "options": places, "value": self.options.wooden_box}

    def _switches(self) -> list[Json]:
        switches = []
        if self.kind in MATCH_GAMES:
            wins = "at once" if self.kind == "round" else "the whole match"
            switches.append(("shut_wins", f"A shut box wins {wins}", self._shut_wins[self.kind]))
        if not (self.options.wooden_box and self.kind in MATCH_GAMES):
            switches.append(("real_dice", "We have real dice", self.options.real_dice))
            if self.kind != "lucky7":
                switches.append(("hints", "Allow hints and take-backs", self.options.hints))
        return [{"name": name, "label": label, "value": on} for name, label, on in switches]

    def _change_rules(self, rules: Rules) -> None:
        self.rules, self.error = rules, ""

    def _seat(self, seat: int) -> tuple[str, Level | None]:
        if not 0 <= seat < len(self._seats):
            raise BadIntent
        self.error = ""
        return self._seats[seat]

    @intent()
    def _on_kind(self, kind: str) -> None:
        if kind not in self.offer:
            raise BadIntent
        self.kind, self.error = kind, ""

    @intent(limit=1000)
    def _on_name(self, seat: int, name: str) -> None:
        self._seats[seat] = _sendable(name), self._seat(seat)[1]

    @intent()
    def _on_computer(self, seat: int, computer: Level | None) -> None:
        self._seats[seat] = self._seat(seat)[0], computer

    @intent()
    def _on_add_seat(self) -> None:
        self._seats = [*self._seats, ("", None)][:MOST_PLAYERS]

    @intent(once=True)
    def _on_remove_seat(self, seat: int) -> None:
        self._seat(seat)
        if len(self._seats) > 1:
            del self._seats[seat]

    @intent(limit=100)
    def _on_number(self, text: str) -> None:
        if self.kind in self._numbers:
            self._numbers[self.kind], self.error = _sendable(text), ""

    @intent()
    def _on_switch(
        self, name: Literal["shut_wins", "wooden_box", "real_dice", "hints"], on: bool
    ) -> None:
        if name == "shut_wins":
            self._shut_wins[self.kind] = on
        else:
            self.options = replace(self.options, **{name: on})


def _sendable(text: str) -> str:
    # Half an emoji, as a length limit can leave, could not be sent back to the browser.
    return text.encode(errors="ignore").decode()
