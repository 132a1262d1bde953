"""`Board`: one player, one box."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, ClassVar, get_args

import traitlets

from ...analysis.pacing.limits import is_quick
from ...arguments import of_kind, one_of
from ...classroom.reports import Retraction
from ...formats.records import Json, RecordError
from ...game.dice import Faces
from ...game.records import rules_from_json, rules_to_json, turn_from_json, turn_to_json
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import listed, tr
from ...ui.chart.charting import ChartingWidget
from ...ui.class_data.given import given_note, given_rules
from ...ui.class_data.scores import class_scores, shares_scores
from ...ui.class_data.turn_reports import last_roll, score_of
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import choice
from ...ui.play_area import prompts
from ...ui.play_area.adviser import GOAL_NAMES, Goal, PerfectPlay
from ...ui.play_area.play_area import PlayArea, before_roll, random_roll
from ...ui.play_area.tray import result_view
from ...ui.records.keeper import Record, Scope
from ...ui.rules_picker.rules_picker import RulesPicker
from ...ui.traits import Derived
from .coach import ranking_view, review_view
from .game_notes import GameNotes
from .personal_bests import PersonalBests
from .views import BoardOptions, BoardView, Panel


class Board(ChartingWidget):
    """A playable game of Shut the Box.

    Args:
        seed: A number or text that fixes the dice, from one game to the next.
        open: The tiles with which each game starts; by default all.

    >>> board = sb.Board(sb.Rules(tiles=12), seed=1)
    >>> board.turn = sb.Turn(open={3, 4}).roll(3, 4)
    >>> board.rules, board.turn.penalty
    (Rules(tiles=9), 7)
    """

    _script = "board"
    _scope: ClassVar[Scope] = "tab"
    _follows: ClassVar[tuple[str, ...]] = ("given_rules", "pooled_scores")

    rules = Derived[Rules](
        lambda self: self.turn.rules,
        "The rules in play; by default the classic ones. Others start a new game, with Undo.",
        lambda self, rules: self._set_turn(Turn(rules)),
    )
    turn = Derived[Turn](
        lambda self: self._turn,
        "The game so far. Set it to show any position.",
        lambda self, turn: self._set_turn(of_kind("turn", turn, Turn)),
    )
    goal = traitlets.Enum(
        list(GOAL_NAMES), "score", help='What hints aim for: the lowest mean "score", or to "shut".'
    )
    hint = traitlets.Bool(True, help="Offer hints, and a review of each finished turn.")
    take_back = traitlets.Bool(True, help="A move can be taken back until the next roll.")
    picker = traitlets.Bool(True, help="The player may change the rules.")
    real_dice = traitlets.Bool(False, help="The player taps in the faces of their own dice.")
    pips = traitlets.Bool(False, help="Counters on the tiles, whatever the player chose.")

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | str | None = None,
        *,
        open: Iterable[int] | None = None,
        key: str | None = None,
        **traits: Any,
    ) -> None:
        turn = of_kind("turn", traits.pop("turn", None) or Turn(rules, open), Turn)
        self._seed = seed
        self._rolls_drawn = 0
        self._rules_left: Rules | None = None
        self._panel: Panel = ""
        self._bests = PersonalBests()
        self._picker = RulesPicker(lambda: self.rules, self._change_rules)
        self._area = PlayArea(turn, self._played, self._say, self._next_roll, self._work)
        self._begin(turn)
        setup = f"{turn.rules!r}, {turn.open}, {seed}"
        super().__init__(key=key, setup=setup, records=self._records(), **traits)
        self._class_changed()

    def new_game(self) -> None:
        """Start again from the starting position."""
        given = self._given()
        self._begin(Turn(given) if given else Turn(self.rules, self.turn.start))

    def __repr__(self) -> str:
        return f"Board({self.rules!r}, {self.turn!r})"

    def _records(self) -> list[Record]:
        own = Record("shutbox-board", 2, self._scope, self._save, self._load)
        return [own, self._bests.record, self._area.switches.record, self._picker.kept.record]

    def _given(self) -> Rules | None:
        """The class's game, on a board whose rules the pupil could otherwise choose."""
        return given_rules() if self.picker and self.turn.start == self.rules.tiles else None

    def _class_changed(self) -> None:
        # A game that has begun is played to its end.
        if not self.turn.steps and self._given() not in (None, self.rules):
            self.new_game()

    def _begin(self, turn: Turn, notes: GameNotes | None = None) -> None:
        self._notes = notes or GameNotes()
        if self._panel != "options":
            self._panel = ""
        with self._one_refresh():
            self._area.show(turn)
            self._turn = turn

    def _set_turn(self, turn: Turn) -> None:
        new_rules = turn.rules != self.rules
        text = tr("New rules start a new game.") if new_rules else tr("You started a new game.")
        rolls, later = ([(it.open, it.faces) for it in each.steps] for each in (self.turn, turn))
        if lost := rolls and (new_rules or later[: len(rolls)] != rolls):
            self._rules_left = self.rules  # Undo may go back to them, though the rules are fixed.
        with self._discarding(text, lost):
            self._begin(turn)

    @traitlets.observe("goal", "hint", "take_back", "real_dice", "pips")
    def _option_set(self, change: Any) -> None:
        area = self._area
        if area.hinting and change["name"] in ("goal", "hint"):
            area.show(self.turn)
        area.adviser = PerfectPlay(self.goal) if self.hint else None
        area.take_back, area.real_dice, area.pips = self.take_back, self.real_dice, self.pips
        self._refresh()

    def _next_roll(self, rules: Rules) -> Faces:
        if self._seed is None:
            return random_roll(rules)
        self._rolls_drawn += 1
        return rules.seeded_roll(str(self._seed), self._rolls_drawn, len(rules.dice))

    def _played(self, turn: Turn) -> None:
        if len(turn.steps) > len(self.turn.steps):
            self._pool_roll(turn)
        elif len(turn.steps) < len(self.turn.steps):
            self._withdraw_roll(self.turn)
        if turn.over:
            self._finish(turn)
        self._turn = turn

    def _pool_roll(self, turn: Turn) -> None:
        # Thirty boards with one seed roll the same dice, which are no evidence about dice.
        if self.real_dice or self._seed is None:
            name = self._fresh_id()
            self._report(*last_roll(name, turn, self.real_dice))
            if self.real_dice:
                self._notes.real_rolls[str(len(turn.steps))] = name

    def _withdraw_roll(self, mistaken: Turn) -> None:
        notes = self._notes
        if name := notes.real_rolls.pop(str(len(mistaken.steps)), None):
            self._report(Retraction(name))
        if notes.score:
            self._bests.remove(mistaken, notes.beaten)
            self._report(Retraction(notes.score))
            notes.score, notes.beaten = "", None

    def _finish(self, turn: Turn) -> None:
        if turn.start == turn.rules.tiles and not self._notes.practice:
            self._count(turn)
        scores = tr(
            "Penalty {penalty}. Total shut {shut}.", penalty=turn.penalty, shut=turn.shut_total
        )
        left = [tr("Left open: {tiles}.", tiles=listed(turn.open))] if turn.open else []
        self._say(" ".join([prompts.ending(turn), scores, *left]))

    def _count(self, turn: Turn) -> None:
        self._notes.score, self._notes.beaten = self._fresh_id(), self._bests.add(turn)
        self._report(score_of(self._notes.score, turn.rules, turn, self._area.hinted))

    def _require_choice(self) -> None:
        if not self.picker or self._given():
            raise BadIntent(tr("The rules of this board are fixed."))

    def _change_rules(self, rules: Rules) -> None:
        self._require_choice()
        self._set_turn(Turn(rules))

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._area, self._picker)

    def _coaching(self) -> bool:
        """Whether there is a finished turn that the player may review."""
        return self.hint and self.turn.over and bool(self.turn.steps)

    def _panels(self) -> dict[Panel, str]:
        """The panels that can be opened now, with their buttons' labels."""
        panels: dict[Panel, str] = {"ranking": tr("Why?")} if self._area.hinting else {}
        if self._coaching():
            panels["review"] = tr("Luck or skill?")
        if self.turn.start == self.rules.tiles and shares_scores():
            panels["class"] = tr("The class’s scores")
        return {**panels, "options": tr("Rules and dice") if self.picker else tr("Options")}

    def _view(self) -> BoardView:
        turn, panels, notes = self.turn, self._panels(), self._notes
        panel = self._panel if self._panel in panels else ""
        practice = tr("Practice") if notes.practice else ""
        return {
            "area": self._area.view(),
            "result": result_view(turn),
            "badge": tr("New record!") if notes.beaten else practice,
            "rules": turn.rules.label,
            "best": self._bests.summary(turn.rules) if turn.start == turn.rules.tiles else "",
            "given": given_note(self._given(), turn.rules),
            "newGame": tr("New game"),
            "panels": [{"name": name, "label": label} for name, label in panels.items()],
            "panel": panel,
            "ranking": ranking_view(turn, self.goal) if panel == "ranking" else None,
            "review": review_view(turn) if panel == "review" else None,
            "pooled": class_scores(turn.rules).view() if panel == "class" else None,
            "options": self._options_view() if panel == "options" else None,
        }

    def _options_view(self) -> BoardOptions:
        goals = {goal: tr(name) for goal, name in GOAL_NAMES.items()}
        return {
            "picker": self._picker.view() if self.picker and not self._given() else None,
            "sentence": self.rules.describe(),
            "goal": choice(tr("Hints aim for"), self.goal, goals) if self.hint else None,
            "realDice": self.real_dice,
        }

    def _save(self) -> Json:
        return {
            **asdict(self._notes),
            "rules": rules_to_json(self.rules),
            "turn": turn_to_json(self.turn),
            "area": self._area.save(),
            "rolls_drawn": self._rolls_drawn,
            "goal": self.goal,
            "real_dice": self.real_dice,
            "panel": self._panel,
        }

    def _load(self, data: Json) -> None:
        turn = turn_from_json(rules_from_json(data["rules"]), data["turn"])
        notes = GameNotes.from_json(data)
        goal = one_of("goal", data["goal"], tuple(GOAL_NAMES))
        panel = one_of("panel", data.get("panel", ""), get_args(Panel))
        if type(data["rolls_drawn"]) is not int or type(data["real_dice"]) is not bool:
            raise RecordError(tr("This board's record is damaged."))
        if turn.rules not in (self.rules, self._rules_left) and not self.picker:
            return
        self._rolls_drawn, self.goal, self.real_dice = data["rolls_drawn"], goal, data["real_dice"]
        self._begin(turn, notes)
        self._area.load(data.get("area"))
        # The coach would have to solve a large box again before anything could be drawn.
        self._panel = panel if panel == "options" or is_quick(turn.rules) else ""
        self._class_changed()

    @intent(once=True)
    def _on_new_game(self) -> None:
        with self._discarding(tr("You started a new game."), self.turn.steps):
            self.new_game()
        self._say(tr("New game. Roll the dice."))

    @intent()
    def _on_panel(self, name: Panel) -> None:
        show = partial(setattr, self, "_panel", name)
        if name in ("ranking", "review") and name in self._panels():
            coach = PerfectPlay(self.goal if name == "ranking" else "score")
            self._work(tr("Working out perfect play"), coach.preparing(self.rules), show)
        else:
            show()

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
        turn = before_roll(self.turn, step)
        self._begin(turn if reroll else turn.roll(*self.turn.steps[step].faces), GameNotes(True))
        self._say(tr("Practice. Try this choice again."))
