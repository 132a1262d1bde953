"""Any position: which rolls survive, the best move for each, and how the turn will end."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, ClassVar, TypedDict

import traitlets

from ...analysis.counting import survival_chance
from ...analysis.pacing.slices import Work, part
from ...arguments import ArgumentError, one_of, shown
from ...figures.parts import position_label
from ...game.dice import Faces, throws
from ...game.rules import Move, Rules, Tiles
from ...game.turn import Turn
from ...text import direction, listed, marked, number, tr
from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.parts import RackView, added, rack, toggled
from ...ui.explorer.rules_explorer import RulesExplorer, WaitingView
from ...ui.intents import intent
from ...ui.look.controls import Choice, choice
from ...ui.play_area.adviser import GOAL_NAMES, Goal
from ...ui.play_area.views import count_name
from ...ui.rules_picker.rules_picker import RulesPickerView
from ...ui.traits import Checked, Derived
from .panels import DiceCard, EndingView, MovesView, dice_cards, ending_view, moves_view
from .prospects import is_slow, odds_after, solution, solving
from .rolls import BestMovesView, NextRoll, RollsView

Path = tuple[tuple[Tiles, Faces, Move], ...]


class Outlook(TypedDict):
    rolls: RollsView | None
    dice: list[DiceCard] | None
    moves: MovesView | None
    distribution: EndingView | None
    tree: BestMovesView | None


class PositionView(TypedDict):
    tiles: RackView | None
    path: str
    empty: str
    outlook: Outlook | None
    waiting: WaitingView | None
    goal: Choice[Goal] | None
    assumes: str
    folds: FoldsView
    rules: RulesPickerView | None


class PositionExplorer(RulesExplorer[Outlook]):
    """Set any board, see which rolls survive and which move is best, and step down the tree.

    Args:
        open: The tiles that are open, by default all; afterwards, the trait `open_tiles`.

    >>> sb.PositionExplorer(open={3, 4}, dice=2).survival
    Fraction(11, 36)
    """

    _script = "position"
    _parts = ("tiles", "rolls", "dice", "moves", "tree", "distribution", "rules")
    _folds: ClassVar = {
        "moves": marked("Which move is best?"),
        "dice": marked("How many dice?"),
        "distribution": marked("The final penalty"),
        "tree": marked("As a table"),
        "rules": marked("Change the rules"),
    }
    _not_arguments = ("open_tiles",)
    _unlinked = ("_path",)
    _choices = ("rules", "open_tiles", "dice", "roll", "goal", *_unlinked)

    open_tiles = Checked[Tiles](
        (), lambda self, tiles: self.rules.position(tiles), help="The position; None is a full box."
    )
    dice = Checked[int | None](
        None,
        lambda self, n: one_of("dice", n, (*self._counts(), None)),
        help="How many to roll. None, or a number that the rules forbid, rolls the best allowed.",
    )
    roll = Checked[Faces | None](
        None,
        lambda self, roll: self._checked_roll(roll),
        help="The faces whose moves are weighed up; None picks a roll with a real choice.",
    )
    goal = Checked[Goal].one_of(
        "score",
        GOAL_NAMES,
        'What perfect play aims for: the lowest mean "score", or to "shut" the box.',
    )
    survival = Derived[Fraction](
        lambda self: survival_chance(self.rules, self.open_tiles, self._rolling()),
        "The chance that the next roll allows a move.",
    )
    _path = Checked[Path]((), lambda self, path: self._checked_path(path))

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        open: Iterable[int] | None = None,
        dice: int | None = None,
        roll: Iterable[int] | None = None,
        goal: Goal = "score",
        show: Iterable[str] | None = None,
        answers: bool = True,
        **kwargs: Any,
    ) -> None:
        self.rules, self.show, self.answers = rules, show, answers
        self.dice, self.roll, self.goal, self.open_tiles = dice, roll, goal, open
        if self.roll or self.goal != "score":
            self._unfold("moves")
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        tiles = " ".join(map(str, self.open_tiles)) or "none"
        chance = f", chance of a move {self.survival}" if self._answers_shown else ""
        return f"<PositionExplorer: open {tiles}{chance}>"

    def _counts(self) -> list[int]:
        return sorted({1, len(self.rules.dice)})

    def _checked_roll(self, roll: Any) -> Faces | None:
        if roll is None:
            return None
        faces = tuple(roll) if isinstance(roll, Iterable) else ()
        if len(faces) not in self._counts():
            problem = tr(
                "A roll is one face or a face for each die, such as (5,) or (2, 3), not {value}.",
                value=shown(roll),
            )
            raise ArgumentError(problem)
        pairs = zip(faces, self.rules.dice, strict=False)
        return tuple(one_of(tr("A face"), face, die.faces) for face, die in pairs)

    def _checked_path(self, path: Path) -> Path:
        for open, faces, move in path:
            Turn(self.rules, open).roll(*faces).shut(*move)
        return path

    @traitlets.observe("rules")
    def _new_box(self, change: Any) -> None:
        old = change["old"] if isinstance(change["old"], Rules) else Rules()
        with self._one_refresh(), self.hold_trait_notifications():
            self._path = ()
            if old.dice != self.rules.dice:
                self.dice = self.roll = None
            if old.tiles != self.rules.tiles:
                self.open_tiles = None

    @traitlets.observe("open_tiles")
    def _new_position(self, _: object) -> None:
        self._path = ()

    def _turn(self) -> Turn:
        return Turn(self.rules, self.open_tiles)

    def _rolling(self) -> int:
        """The number of dice on view: the one asked for if the rules allow it, else the best."""
        allowed = self.rules.dice_choices(self.open_tiles)
        asked = self.dice or len(self.roll or ())
        if asked in allowed:
            return asked
        if (
            len(allowed) == 1
            or not self.open_tiles
            or not self._answers_shown
            or is_slow(self._turn())
        ):
            return allowed[-1]
        return solution(self.rules, self.goal).best_dice(self._turn())

    def _offers(self, part: str) -> bool:
        if part == "dice":
            return len(self.rules.dice) > 1
        return self._answers_shown or part not in ("distribution", "tree")

    def _asking(self) -> object:
        choices = self.rules, self.open_tiles, self.dice, self.roll, self.goal
        return choices, self._answers_shown, self._parts_seen()

    def _figuring(self) -> Work[Outlook]:
        parts = self._parts_seen() if self.open_tiles else set()
        turn, dice, goal = self._turn(), self._rolling(), self.goal
        weighed = turn.dice_choices if self._answers_shown and "dice" in parts else ()
        wanted = {(aim, count) for aim in GOAL_NAMES for count in weighed if len(weighed) > 1}
        wanted |= {(goal, dice)} if "distribution" in parts else set()
        for at, aim in enumerate(
            GOAL_NAMES if self._answers_shown and parts & {"moves", "tree"} else ()
        ):
            yield from part(solving(turn, aim), at / 3, (at + 1) / 3)
        odds, share = {}, 1 / 3 / max(len(wanted), 1)
        for at, (aim, count) in enumerate(sorted(wanted)):
            start = 2 / 3 + at * share
            odds[aim, count] = yield from part(odds_after(turn, count, aim), start, start + share)

        rolls, picked = NextRoll(turn, dice, self._answers_shown), None
        if "moves" in parts:
            picked = self.roll if self.roll and len(self.roll) == dice else rolls.most_to_weigh()
        return {
            "rolls": rolls.view(picked, goal) if "rolls" in parts else None,
            "dice": dice_cards(turn, dice, odds, self._answers_shown) if "dice" in parts else None,
            "moves": moves_view(turn, picked, goal, self._answers_shown) if picked else None,
            "distribution": ending_view(turn, dice, goal, odds[goal, dice])
            if "distribution" in parts
            else None,
            "tree": rolls.best_moves(picked) if "tree" in parts else None,
        }

    def _view(self) -> PositionView:
        advised = self._shows("moves", "distribution") and self._answers_shown and self.open_tiles
        goals = {goal: tr(name) for goal, name in GOAL_NAMES.items()}
        return {
            "tiles": rack(self.rules, self.open_tiles, self._shows("tiles"))
            if self._shows("tiles", "moves")
            else None,
            "path": self._path_view() if self._path else "",
            "empty": "" if self.open_tiles else tr("Every tile is shut, so the penalty is 0."),
            "outlook": self._figures,
            "waiting": self._waiting_view(),
            "goal": choice(tr("Goal"), self.goal, goals) if advised else None,
            "assumes": position_label(self.rules, self.open_tiles),
            "folds": self._folds_view(),
            "rules": self._rules_view(),
        }

    def _path_view(self) -> str:
        steps = [
            tr(
                "rolled {roll}, shut {tiles}",
                roll=listed(self.rules.results(faces), "or"),
                tiles=listed(move),
            )
            for _, faces, move in self._path
        ]
        then = " ← " if direction() == "rtl" else " → "
        return tr("You {steps}.", steps=then.join(steps))

    def _announce(self, *first: str) -> None:
        rolls = throws(self.rules.dice_for(self._rolling()))
        counts = {"alive": number(self.survival * rolls), "all": number(rolls)}
        told = [*first, tr("Open: {tiles}.", tiles=listed(self.open_tiles) or tr("none"))]
        if self._shows("rolls", "dice") and self._answers_shown:
            told.append(tr("{alive} of {all} rolls allow a move.", **counts))
        self._say(" ".join(told))

    @intent()
    def _on_tile(self, tile: int) -> None:
        self._require("tiles")
        self.open_tiles = toggled(self.open_tiles, tile)
        self._announce()

    @intent()
    def _on_dice(self, value: int) -> None:
        self._require("dice")
        self.dice = value
        self._announce(f"{count_name(self.rules, value)}.")

    @intent()
    def _on_roll(self, faces: list[int]) -> None:
        self._require("moves")
        rolled = self._turn().roll(*faces)
        self.roll = faces
        if rolled.legal_moves:
            self._say(tr("Shut {moves}.", moves=listed(map(added, rolled.legal_moves), "or")))
        else:
            self._say(rolled.why_over or tr("No move: roll again"))

    @intent(once=True)
    def _on_step(self, faces: list[int], tiles: list[int]) -> None:
        self._require("moves")
        after = self._turn().roll(*faces).shut(*tiles)
        path = (*self._path, (self.open_tiles, tuple(faces), tuple(tiles)))
        self.open_tiles, self.roll, self._path = after.open, None, path
        self._announce(tr("Shut {tiles}.", tiles=listed(tiles)))

    @intent()
    def _on_back(self) -> None:
        if path := self._path:
            open, faces, _ = path[-1]
            self.open_tiles, self.roll, self._path = open, faces, path[:-1]
            self._announce()

    @intent()
    def _on_goal(self, value: Goal) -> None:
        self.goal = value
        self._say(tr("Goal: {goal}.", goal=tr(GOAL_NAMES[value])))
