"""`HouseRules`: change a rule, predict, play, compare."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...analysis.pacing.limits import is_quick
from ...arguments import flag, one_of
from ...formats.records import Json
from ...game import presets
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import marked, tr, tr_as
from ...ui.class_data.given import given_rules
from ...ui.intents import intent
from ...ui.look.controls import choice
from ...ui.records.keeper import Record
from ...ui.rules_picker.kept_games import (
    LONGEST_NAME,
    MOST_GAMES,
    KeptGames,
    read_shared,
    tidy_name,
)
from ..board.board import Board
from ..board.game_notes import GameNotes
from ..board.views import BoardOptions, Panel
from .odds import GUESSES, Guess, Outlook, odds_view, outlook, working_out
from .pictures import picture_of, rule_card
from .views import HouseRulesView, PredictStep, ReadyGame, ShareStep, Stage, StageLink
from .workbench import Workbench

# What each stage asks.
_STAGES: dict[Stage, str] = {
    "dice": marked("Invent a game. Which dice will you roll?"),
    "tiles": marked("How many tiles are in your box?"),
    "rules": marked("What are your rules?"),
    "predict": marked("Will your box be easier to shut than the classic one?"),
    "play": marked("Try your game"),
    "odds": marked("The exact odds"),
    "share": marked("Name it and share it"),
}


def _stage_names() -> dict[Stage, str]:
    return {
        "dice": tr("Dice"),
        "tiles": tr("Tiles"),
        "rules": tr("Rules"),
        "predict": tr("Predict"),
        "play": tr_as("step", "Play"),
        "odds": tr("Odds"),
        "share": tr("Share"),
    }


def _starters() -> dict[Rules, str]:
    return {presets.by_id[id]: presets.name(id) for id in ("classic", *presets.HOUSE)}


@dataclass
class _Trial:
    """What belongs to one rule set, and starts afresh when a rule changes."""

    name: str = ""
    guess: Guess | None = None
    revealed: bool = False


class HouseRules(Board):
    """A board on which a pupil invents the rules, predicts, plays, and reads the exact odds.

    `rules` is where the pupil starts, and then their game. A game that you replace is kept.

    >>> sb.HouseRules(sb.presets.plus_or_minus).rules.id
    '9-add-sub'
    """

    _script = "house_rules"
    _scope = "page"

    def __init__(
        self, rules: Rules | None = None, seed: int | str | None = None, **traits: Any
    ) -> None:
        self._stage: Stage = "dice"
        self._trial = _Trial()
        self._outlooks: dict[Rules, Outlook] = {}
        self._workbench = Workbench(lambda: self.rules, self._change_rules)
        self._tried: Rules | None = None
        # The games that opening another has replaced, oldest first.
        self._earlier = KeptGames("shutbox-earlier-games", "page")
        super().__init__(rules, seed, **traits)

    def __repr__(self) -> str:
        return f"HouseRules({self.rules!r})"

    @property
    def _name(self) -> str:
        """What the pupil, or whoever shared it, calls this game; empty if it has no name."""
        return self._trial.name or self._picker.kept.names.get(self.rules, "")

    @property
    def _title(self) -> str:
        preset = presets.id_of(self.rules)
        return self._name or (presets.name(preset) if preset in presets.HOUSE else tr("Your game"))

    def _records(self) -> list[Record]:
        return [*super()._records(), self._earlier.record]

    def _given(self) -> None:
        """Inventing is the point here, so the class's game is only one to start from."""

    def _begin(self, turn: Turn, notes: GameNotes | None = None) -> None:
        if turn.rules != self._tried:
            self._tried, self._trial = turn.rules, _Trial()
            if self._stage in ("play", "odds"):
                self._stage = "predict"
        super()._begin(turn, notes)

    def _set_turn(self, turn: Turn) -> None:
        if turn.rules != self.rules:
            self._put_away(self.rules, self._trial.name or self._earlier.names.get(self.rules, ""))
        super()._set_turn(turn)

    def _change_rules(self, rules: Rules) -> None:
        """The pupil's own steps are not each kept as an earlier game."""
        self._require_choice()
        super()._set_turn(Turn(rules))

    def _intent_owners(self) -> Sequence[object]:
        return (*super()._intent_owners(), self._workbench, self._workbench.dice_picker)

    def _panels(self) -> dict[Panel, str]:
        return {**super()._panels(), "options": tr("Options")} if self._stage == "play" else {}

    def _options_view(self) -> BoardOptions:
        return {**super()._options_view(), "picker": None}

    def _view(self) -> HouseRulesView:
        stage, rules, guess, bench = self._stage, self.rules, self._trial.guess, self._workbench
        stages: list[StageLink] = [
            {"stage": each, "label": name, "enabled": self._may_enter(each)}
            for each, name in _stage_names().items()
        ]
        following = stages[list(_STAGES).index(stage) + 1 :]
        known = stage == "odds" and self._outlook()
        earlier = next(reversed(self._earlier.names), None)
        return {
            **super()._view(),
            "stage": stage,
            "stages": stages,
            "question": tr(_STAGES[stage]),
            "next": {**following[0], "label": tr("Next")} if following else None,
            "name": self._name,
            "picture": picture_of(rules),
            "sentence": rules.describe(),
            "earlier": earlier.id if earlier else "",
            "dice": bench.dice_view() if stage == "dice" else None,
            "ready": self._ready_view() if stage == "dice" else None,
            "tiles": bench.tiles_view() if stage == "tiles" else None,
            "ways": bench.rules_view() if stage == "rules" else None,
            "predict": self._predict_view() if stage == "predict" else None,
            "odds": odds_view(rules, known, self._title, guess) if known and guess else None,
            "workOut": tr("Work out the odds") if stage == "odds" and not known else "",
            "share": self._share_view() if stage == "share" else None,
        }

    def _may_enter(self, stage: Stage) -> bool:
        return stage not in ("play", "odds") or self._trial.guess is not None

    def _outlook(self) -> Outlook | None:
        """The odds, unless they would take a while and have not been worked out."""
        return outlook(self.rules) if is_quick(self.rules) else self._outlooks.get(self.rules)

    def _ready_view(self) -> list[ReadyGame]:
        own = {
            rules: name or tr("Earlier game {number}", number=at)
            for at, (rules, name) in enumerate(self._earlier.names.items(), 1)
        } | self._picker.kept.names
        starters = _starters()
        if given := given_rules():
            starters.pop(given, None)
            starters = {given: tr("Your class’s game"), **starters}
        return [
            {
                "code": rules.id,
                "name": name,
                "picture": picture_of(rules),
                "remove": tr("Remove {name}", name=name) if rules in own else "",
            }
            for rules, name in (starters | own).items()
        ]

    def _predict_view(self) -> PredictStep:
        options: dict[Guess | None, str] = {guess: tr(text) for guess, text in GUESSES.items()}
        settled = tr("You have seen the odds. Change a rule to predict again.")
        return {
            "choice": choice(tr("Your prediction"), self._trial.guess, options),
            "classic": tr("The classic game: {rules}.", rules=Rules().label),
            "settled": settled if self._trial.revealed else "",
        }

    def _share_view(self) -> ShareStep:
        kept = tr("On this device, find it under Game on the board and at a table.")
        return {
            "name": self._name,
            "longestName": LONGEST_NAME,
            "kept": kept if self._picker.kept.names.get(self.rules) == self._name else "",
            "code": self.rules.code,
            "card": rule_card(self.rules, self._title),
        }

    def _save(self) -> Json:
        return {**super()._save(), "stage": self._stage, "trial": asdict(self._trial)}

    def _load(self, data: Json) -> None:
        # A board with the same key leaves a record without these.
        stage = one_of("stage", data.get("stage", "dice"), tuple(_STAGES))
        stored = _Trial(**data.get("trial", {}))
        guess = one_of("guess", stored.guess, (None, *GUESSES))
        trial = _Trial(tidy_name(stored.name), guess, flag("revealed", stored.revealed))
        super()._load(data)
        self._trial = trial
        self._stage = stage if self._may_enter(stage) else "predict"

    def _put_away(self, rules: Rules, name: str) -> None:
        """Keep a game as an earlier one, unless it is among those to start from."""
        if name or rules not in _starters() | self._picker.kept.names:
            games = [*self._earlier.names.items(), (rules, name)]
            self._earlier.names = dict(games[-MOST_GAMES:])

    @intent()
    def _on_stage(self, stage: Stage) -> None:
        if not self._may_enter(stage):
            raise ValueError(tr("Make your prediction first."))
        self._stage, rules = stage, self.rules
        self._say(tr(_STAGES[stage]))
        if stage == "odds":
            self._trial.revealed = True
            if not self._outlook():
                steps = working_out(rules, self._outlooks)
                self._work(tr("Working out the odds"), steps)

    @intent()
    def _on_predict(self, guess: Guess) -> None:
        if not self._trial.revealed:
            self._trial.guess = guess

    @intent()
    def _on_open_game(self, text: str, stage: Stage) -> None:
        rules, name = read_shared(text)
        with self._undoable(tr("You opened another game.")):
            if rules != self.rules:
                replaced = self.rules, self._trial.name
                self._change_rules(rules)
                self._put_away(*replaced)
            name = self._earlier.names.pop(rules, "") or name
            if not self._name:
                self._trial.name = name
            self._stage = stage if self._may_enter(stage) else "predict"

    @intent()
    def _on_name(self, name: str) -> None:
        self._trial.name = tidy_name(name)

    @intent()
    def _on_keep(self, name: str) -> None:
        self._picker.kept.keep(self.rules, tidy_name(name))
        self._trial.name = ""
        self._say(self._share_view()["kept"])

    @intent(once=True)
    def _on_forget(self, code: str) -> None:
        names = {it["code"]: it["name"] for it in self._ready_view() if it["remove"]}
        if code in names:
            with self._undoable(tr("You removed {name}.", name=names[code])):
                for games in (self._picker.kept, self._earlier):
                    games.names.pop(Rules.from_id(code), None)
