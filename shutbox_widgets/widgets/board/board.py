"""`Board`: one player, one box."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Literal

import traitlets

from ...classroom.reports import Rolls, Score
from ...formats.records import Json, RecordError
from ...game.dice import Faces, seeded_roll
from ...game.records import rules_from_json, rules_to_json, turn_from_json, turn_to_json
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import listed
from ...ui.intents import BadIntent, intent
from ...ui.play_area.adviser import GOAL_NAMES, Goal, PerfectPlay
from ...ui.play_area.play_area import PlayArea, random_roll, result_view
from ...ui.records import Record
from ...ui.rules_picker.rules_picker import RulesPicker
from ...ui.widget import BaseWidget
from .coach import ranking_view, review_view
from .personal_bests import PersonalBests


class Board(BaseWidget):
    """A playable game of Shut the Box.

    `turn` can be observed, and set to show any position. `open` is where each game starts.
    `seed` makes the dice repeatable. `hint`, `take_back` and `picker` turn those helps on or
    off, `real_dice` has the player tap in their own rolls, and `pips` draws counters on the
    tiles. `key` names the board's record in the browser.
    """

    _script = "board"
    _scope: ClassVar[Literal["tab", "page"]] = "tab"

    turn = traitlets.Instance(Turn)
    goal = traitlets.Enum(list(GOAL_NAMES), "score")
    hint = traitlets.Bool(True)
    take_back = traitlets.Bool(True)
    picker = traitlets.Bool(True)
    real_dice = traitlets.Bool(False)
    pips = traitlets.Bool(False)

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | str | None = None,
        *,
        open: Iterable[int] | None = None,
        key: str | None = None,
        **traits: Any,
    ) -> None:
        turn = traits.pop("turn", None) or Turn(rules, open)
        self._seed = seed
        self._rolls_drawn = 0
        self._panel = ""
        self._bests = PersonalBests()
        self._picker = RulesPicker(lambda: self.rules, self._change_rules)
        self._area = PlayArea(turn, self._played, self._say, self._next_roll)
        self._begin(turn)
        records = [
            Record("shutbox-board", 1, self._scope, self._save, self._load),
            Record("shutbox-bests", 1, "device", self._bests.save, self._bests.load),
        ]
        setup = f"{turn.rules!r}, {turn.open}, {seed}"
        super().__init__(key=key, setup=setup, records=records, **traits)

    @property
    def rules(self) -> Rules:
        """The rules in play. Setting them starts a new game."""
        return self.turn.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._begin(Turn(rules))

    def new_game(self) -> None:
        """Start again from the starting position."""
        self._begin(Turn(self.rules, self._start))

    def __repr__(self) -> str:
        return f"Board({self.rules!r}, {self.turn!r})"

    def _begin(self, turn: Turn) -> None:
        self._start = turn.start
        self._game = secrets.token_hex(8)
        self._practice = self._beat_record = False
        self._area.dice = 2
        self._show(turn)

    def _show(self, turn: Turn, note: str = "") -> None:
        with self._one_refresh():
            self._area.show(turn, note)
            self.turn = turn

    @traitlets.observe("turn")
    def _turn_set(self, change: Any) -> None:
        if self.turn != self._area.turn:
            self._begin(self.turn)

    @traitlets.observe("goal", "hint", "take_back", "real_dice", "pips")
    def _option_set(self, change: Any) -> None:
        area = self._area
        area.adviser = PerfectPlay(self.goal) if self.hint else None
        area.take_back, area.real_dice, area.pips = self.take_back, self.real_dice, self.pips
        if area.hinting:
            area.show(self.turn)
        self._refresh()

    def _next_roll(self) -> Faces:
        if self._seed is None:
            return random_roll()
        self._rolls_drawn += 1
        return seeded_roll(str(self._seed), self._rolls_drawn)

    def _played(self, turn: Turn) -> None:
        if len(turn.steps) > len(self.turn.steps):
            self._pool_roll(turn)
        if turn.over:
            self._finish(turn)
        self.turn = turn

    def _pool_roll(self, turn: Turn) -> None:
        # Thirty boards with one seed roll the same dice, which are no evidence about dice.
        if len(turn.faces) == 2 and (self.real_dice or self._seed is None):
            name = f"{self._game}:{len(turn.steps)}"
            self._report(Rolls(name, {turn.total: 1}, "real" if self.real_dice else "screen"))

    def _finish(self, turn: Turn) -> None:
        if turn.start == turn.rules.tiles and not self._practice:
            self._count(turn)
        left = f" Left open: {listed(turn.open)}." if turn.open else ""
        rolled = f"Rolled {listed(turn.faces)}. " if turn.faces else ""
        self._say(
            f"{rolled}{turn.why_over} Penalty {turn.penalty}. Total shut {turn.shut_total}.{left}"
        )

    def _count(self, turn: Turn) -> None:
        self._beat_record = self._bests.add(turn)
        self._report(Score(self._game, turn.rules.label, turn.penalty))

    def _change_rules(self, rules: Rules) -> None:
        if not self.picker:
            raise BadIntent("The rules of this board are fixed.")
        self.rules = rules

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._area, self._picker)

    def _coaching(self) -> bool:
        """Whether there is a finished turn that the player may review."""
        return self.hint and self.turn.over and bool(self.turn.steps)

    def _panels(self) -> dict[str, str]:
        """The panels that can be opened now, with their buttons' labels."""
        panels = {"ranking": "Why?"} if self._area.hinting else {}
        if self._coaching():
            panels["review"] = "Luck or skill?"
        return {**panels, "options": "Rules and dice" if self.picker else "Options"}

    def _view(self) -> Json:
        turn, panels = self.turn, self._panels()
        panel = self._panel if self._panel in panels else ""
        return {
            "area": self._area.view(),
            "result": result_view(turn),
            "badge": "New record!" if self._beat_record else "Practice" * self._practice,
            "rules": turn.rules.label,
            "best": self._bests.summary(turn.rules),
            "newGame": "New game",
            "panels": [{"name": name, "label": label} for name, label in panels.items()],
            "panel": panel,
            "ranking": ranking_view(turn, self.goal) if panel == "ranking" else None,
            "review": review_view(turn) if panel == "review" else None,
            "options": self._options_view() if panel == "options" else None,
        }

    def _options_view(self) -> Json:
        goals = [{"value": goal, "label": name} for goal, name in GOAL_NAMES.items()]
        return {
            "picker": self._picker.view() if self.picker else None,
            "sentence": self.rules.describe(),
            "goal": self.hint and {"label": "Hints aim for", "options": goals, "value": self.goal},
            "realDice": {"label": "I have real dice", "value": self.real_dice},
        }

    def _save(self) -> Json:
        return {
            "rules": rules_to_json(self.rules),
            "turn": turn_to_json(self.turn),
            "game": self._game,
            "rolls_drawn": self._rolls_drawn,
            "practice": self._practice,
            "goal": self.goal,
            "real_dice": self.real_dice,
        }

    def _load(self, data: Json) -> None:
        turn = turn_from_json(rules_from_json(data["rules"]), data["turn"])
        kinds = {"game": str, "rolls_drawn": int, "practice": bool, "real_dice": bool}
        fits = all(type(data[name]) is kind for name, kind in kinds.items())
        if not fits or data["goal"] not in GOAL_NAMES:
            raise RecordError("This board's record is damaged.")
        if turn.rules != self.rules and not self.picker:
            return
        self._begin(turn)
        self._game, self._rolls_drawn = data["game"][:40], data["rolls_drawn"]
        self._practice, self.goal, self.real_dice = (
            data["practice"],
            data["goal"],
            data["real_dice"],
        )

    @intent(once=True)
    def _on_new_game(self) -> None:
        self.new_game()
        self._say("New game. Roll the dice.")

    @intent()
    def _on_panel(self, name: str) -> None:
        self._panel = name

    @intent()
    def _on_goal(self, goal: Goal) -> None:
        self.goal = goal

    @intent()
    def _on_real_dice(self, on: bool) -> None:
        self.real_dice = on

    @intent(once=True)
    def _on_retry(self, step: int, reroll: bool) -> None:
        if not (self._coaching() and 0 <= step < len(self.turn.steps)):
            raise BadIntent
        turn = Turn(self.rules, self.turn.start)
        for earlier in self.turn.steps[:step]:
            turn = turn.roll(*earlier.faces).shut(*earlier.move or ())
        self._practice, self._beat_record, self._panel = True, False, ""
        self._game = secrets.token_hex(8)
        self._show(turn if reroll else turn.roll(*self.turn.steps[step].faces))
        self._say("Practice. Try this choice again.")
