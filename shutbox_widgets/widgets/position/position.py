"""Any position: which rolls survive, the best move for each, and how the turn will end."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

import traitlets

from ...analysis.counting import survival_chance
from ...arguments import one_of, shown, within
from ...figures.parts import position_label
from ...formats.records import Json
from ...game.dice import FACES, Faces
from ...game.rules import Move, Rules, Tiles
from ...game.turn import Turn
from ...game.words import dice_name
from ...text import listed
from ...ui.explorer.explorer import RulesExplorer
from ...ui.explorer.parts import added, choice, rack, toggled
from ...ui.intents import intent
from ...ui.play_area.adviser import GOAL_NAMES, Goal
from ...ui.traits import Checked
from .panels import dice_view, distribution_view, moves_view, rolls_view, tree_view
from .prospects import Branch, branches, solution


def _faces(_: object, roll: Any) -> Faces | None:
    if roll is None:
        return None
    faces = tuple(roll) if isinstance(roll, Iterable) else ()
    if len(faces) not in (1, 2):
        raise ValueError(f"A roll is one face or two, such as (5,) or (2, 3), not {shown(roll)}.")
    return tuple(within("A face", face, FACES) for face in faces)


class PositionExplorer(RulesExplorer):
    """Set any board and look one roll ahead. `dice=None` rolls the number best for `goal`."""

    _script = "position"
    _parts = ("tiles", "rolls", "dice", "moves", "tree", "distribution", "rules")

    open_tiles = Checked[Tiles]((), lambda self, tiles: self.rules.position(tiles))
    dice = Checked[int | None](None, lambda _, dice: one_of("dice", dice, (1, 2, None)))
    roll = Checked[Faces | None](None, _faces)
    goal = Checked[Goal]("score", lambda _, goal: one_of("goal", goal, tuple(GOAL_NAMES)))
    survival = traitlets.Instance(Fraction, args=(0,), read_only=True)

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        open: Iterable[int] | None = None,
        dice: int | None = None,
        roll: Iterable[int] | None = None,
        goal: Goal = "score",
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self._path: list[tuple[Tiles, Faces, Move]] = []
        self.rules = rules
        self.dice, self.roll, self.goal, self.show, self.open_tiles = dice, roll, goal, show, open
        self._count()
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        tiles = " ".join(map(str, self.open_tiles)) or "none"
        return f"<PositionExplorer: open {tiles}, chance of a move {self.survival}>"

    @traitlets.observe("rules")
    def _new_box(self, change: Any) -> None:
        self._path = []
        if getattr(change["old"], "tiles", None) != self.rules.tiles:
            self.open_tiles = None
        self._count()

    @traitlets.observe("open_tiles")
    def _new_position(self, _: object) -> None:
        self._path = []
        self._count()

    @traitlets.observe("dice", "roll", "goal")
    def _count(self, _: object = None) -> None:
        self.set_trait("survival", survival_chance(self.rules, self.open_tiles, self._rolling()))

    def _turn(self) -> Turn:
        return Turn(self.rules, self.open_tiles)

    def _rolling(self) -> int:
        """The number of dice on view: the one asked for if the rules allow it, else the best."""
        allowed = self.rules.dice_choices(self.open_tiles)
        asked = self.dice or len(self.roll or ())
        if asked in allowed:
            return asked
        if len(allowed) == 1 or not self.open_tiles:
            return allowed[-1]
        return solution(self.rules, self.goal).best_dice(self._turn())

    def _rolled(self, options: Sequence[Branch]) -> Turn:
        """The turn after the picked roll; until one is picked, the roll with most to weigh up."""
        if self.roll and len(self.roll) == self._rolling():
            return self._turn().roll(*self.roll)

        def interest(branch: Branch) -> tuple[int, int, int]:
            moves = min(len(branch.turn.legal_moves), 2)
            return len(set(branch.best().values())), moves, len(branch.rolls)

        return max(options, key=interest).turn

    def _view(self) -> Json:
        view: Json = {
            "tiles": self._shows("tiles", "moves") and self._tiles_view(),
            "path": self._path and self._path_view(),
            "rules": self._rules_view(),
        }
        if not self.open_tiles:
            return view | {"empty": "Every tile is shut, so the penalty is 0."}
        turn, dice = self._turn(), self._rolling()
        options = branches(turn, dice)
        rolled = self._rolled(options) if self._shows("moves") else None
        advised = self._shows("moves", "distribution")
        return view | {
            "dice": self._shows("dice") and dice_view(turn, dice),
            "goal": advised and choice("Goal", self.goal, GOAL_NAMES),
            "rolls": self._shows("rolls") and rolls_view(options, rolled, self.goal),
            "moves": rolled and moves_view(rolled, self.goal),
            "tree": self._shows("tree") and tree_view(options, rolled),
            "distribution": self._shows("distribution")
            and distribution_view(turn, dice, self.goal),
            "assumes": position_label(self.rules, self.open_tiles),
        }

    def _tiles_view(self) -> Json:
        editable = self._shows("tiles")
        return {
            "label": "Tap a tile to shut it or open it." if editable else "The tiles now open",
            "tiles": rack(self.rules, self.open_tiles, editable)["tiles"],
        }

    def _path_view(self) -> Json:
        steps = [f"rolled {sum(faces)}, shut {listed(move)}" for _, faces, move in self._path]
        return {"text": f"You {' → '.join(steps)}.", "back": "Step back"}

    def _announce(self, first: str = "") -> None:
        rolls = 6 ** self._rolling()
        count = f"{self.survival * rolls} of {rolls} rolls allow a move." * self._shows(
            "rolls", "dice"
        )
        self._say(f"{first} Open: {listed(self.open_tiles) or 'none'}. {count}".strip())

    def _go(self, open: Tiles, roll: Faces | None, path: list[tuple[Tiles, Faces, Move]]) -> None:
        self.open_tiles, self.roll = open, roll
        self._path = path

    @intent()
    def _on_tile(self, tile: int) -> None:
        self._require("tiles")
        self.open_tiles = toggled(self.open_tiles, tile)
        self._announce()

    @intent()
    def _on_dice(self, value: int) -> None:
        self._require("dice")
        self.dice = value
        self._announce(f"{dice_name(value).capitalize()}.")

    @intent()
    def _on_roll(self, faces: list[int]) -> None:
        self._require("moves")
        rolled = self._turn().roll(*faces)
        self.roll = faces
        self._say(rolled.why_over or f"Shut {listed(map(added, rolled.legal_moves), 'or')}.")

    @intent(once=True)
    def _on_step(self, faces: list[int], tiles: list[int]) -> None:
        self._require("moves")
        after = self._turn().roll(*faces).shut(*tiles)
        self._go(after.open, None, [*self._path, (self.open_tiles, tuple(faces), tuple(tiles))])
        self._announce(f"Shut {listed(tiles)}.")

    @intent()
    def _on_back(self) -> None:
        if self._path:
            *earlier, (open, faces, _) = self._path
            self._go(open, faces, earlier)
            self._announce()

    @intent()
    def _on_goal(self, value: Goal) -> None:
        self.goal = value
        self._say(f"Goal: {GOAL_NAMES[value]}.")
