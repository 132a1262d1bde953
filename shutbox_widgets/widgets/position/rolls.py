"""The rolls from one position, as a grid and as a list of best moves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from ...game.dice import Faces
from ...game.turn import Turn
from ...text import listed, number, tr
from ...ui.explorer.chances import ChanceForm, chance_forms
from ...ui.explorer.outcome_grid import GridSquare, GridView, outcome_grid
from ...ui.explorer.parts import added
from ...ui.play_area.adviser import GOAL_NAMES, Goal
from .prospects import Branch, branches

_MOST_BRANCHES = 80
_MOST_SPELT_OUT = 6


class RollsView(TypedDict):
    """One die or two make a `grid`; more make `kinds`, a square for each group of rolls."""

    title: str
    help: str
    grid: GridView | None
    kinds: list[GridSquare]
    cut: str
    forms: list[ChanceForm]


class BestMoveRow(TypedDict):
    faces: Sequence[int]
    roll: str
    label: str
    chance: str
    best: list[str]
    stuck: str
    differ: bool
    pressed: bool | None


class BestMovesView(TypedDict):
    title: str
    header: list[str]
    rows: list[BestMoveRow]
    note: str
    cut: str


@dataclass
class NextRoll:
    """Rolling so many `dice` from `position`. Without `answers`, nothing is counted or solved."""

    position: Turn
    dice: int
    answers: bool

    @cached_property
    def _branches(self) -> list[Branch]:
        return branches(self.position, self.dice)

    @cached_property
    def _likeliest(self) -> list[Branch]:
        """As many branches as can be read, still in order of result."""
        ranked = sorted(enumerate(self._branches), key=lambda pair: -pair[1].ways)
        return [branch for _, branch in sorted(ranked[:_MOST_BRANCHES], key=lambda pair: pair[0])]

    @cached_property
    def _all(self) -> int:
        return sum(branch.ways for branch in self._branches)

    def most_to_weigh(self) -> Faces:
        """The roll that makes the best example."""

        def interest(branch: Branch) -> tuple[int, int, int]:
            disagreement = len(set(branch.best.values())) if self.answers else 0
            return disagreement, min(len(branch.turn.legal_moves), 2), branch.ways

        return max(self._likeliest, key=interest).faces

    def view(self, picked: Faces | None, goal: Goal) -> RollsView:
        """Which rolls allow a move. While one is `picked`, each also shows its best move."""
        rules, advised = self.position.rules, bool(picked) and self.answers
        branch_of = {roll: branch for branch in self._branches for roll in branch.rolls}
        alive = sum(branch.ways for branch in self._branches if branch.turn.legal_moves)
        counts = {"alive": number(alive), "all": number(self._all)}
        title = tr("Which rolls allow a move?")
        if self.answers:
            title = tr("{alive} of {all} rolls allow a move", **counts)

        def square(faces: Faces, name: str, pressed: bool) -> GridSquare:
            branch = branch_of[tuple(sorted(faces))]
            turn = branch.turn
            best = branch.best[goal] if advised and turn.legal_moves else ()
            mark, label = _verdict(turn, name, best)
            drawn: GridSquare = {
                "faces": faces,
                "text": ", ".join(map(str, rules.results(faces))),
                "note": mark,
                "look": "sb-outcome-alive" if turn.legal_moves else "sb-outcome-stuck",
                "label": label,
            }
            if picked:
                drawn["pressed"] = pressed
            return drawn

        def kind(branch: Branch, name: str) -> GridSquare:
            drawn = square(branch.faces, name, branch.has(picked or ()))
            drawn["text"], drawn["label"] = name, f"{drawn['label']} ({self._chance(branch)})"
            drawn["note"] += f"\n{self._chance(branch)}"
            return drawn

        grid, kinds = None, []
        if self.dice <= 2:
            dice = rules.dice_for(self.dice)
            grid = outcome_grid(title, dice, lambda f: square(f, self._spelt(f), f == picked))
        else:
            kinds = list(map(kind, self._likeliest, self._names()))
        return {
            "title": title,
            "help": tr("Under each total is its best move. Tap a roll to weigh up the others.")
            if advised
            else "",
            "grid": grid,
            "kinds": kinds,
            "cut": "" if grid else self._cut(),
            "forms": chance_forms(alive, self._all) if self.answers else [],
        }

    def best_moves(self, picked: Faces | None) -> BestMovesView:
        """The best move for every roll, under each goal."""

        def row(branch: Branch, name: str) -> BestMoveRow:
            stuck = tr("No move: penalty {penalty}", penalty=number(branch.turn.penalty))
            if branch.turn.free_roll:
                stuck = tr("No move: roll again")
            return {
                "faces": branch.faces,
                "roll": name,
                "label": tr("Roll of {roll}", roll=name),
                "chance": self._chance(branch),
                "best": [added(move) for move in branch.best.values()],
                "stuck": "" if branch.best else stuck,
                "differ": len(set(branch.best.values())) > 1,
                "pressed": branch.has(picked) if picked else None,
            }

        rows = list(map(row, self._likeliest, self._names()))
        return {
            "title": tr("The best move for each roll"),
            "header": [tr("Roll"), tr("Chance"), *map(tr, GOAL_NAMES.values())],
            "rows": rows,
            "note": tr("≠ marks a roll where the goals disagree.")
            if any(each["differ"] for each in rows)
            else tr("Both goals agree here."),
            "cut": self._cut(),
        }

    def _chance(self, branch: Branch) -> str:
        return f"{number(branch.ways)}/{number(self._all)}"

    def _spelt(self, faces: Faces) -> str:
        joiner = " + " if self.position.rules.combine == ("add",) else " & "
        return joiner.join(map(str, faces))

    def _names(self) -> list[str]:
        """A branch goes by its results if no other has them, and else by its faces."""
        results = self.position.rules.results
        sharing = Counter(results(branch.faces) for branch in self._branches)

        def name(branch: Branch) -> str:
            if sharing[results(branch.faces)] == 1:
                return ", ".join(map(str, results(branch.faces)))
            rolls = [self._spelt(roll).replace(" ", "") for roll in branch.rolls]
            return ", ".join(rolls[:_MOST_SPELT_OUT] + ["…"] * (len(rolls) > _MOST_SPELT_OUT))

        return list(map(name, self._likeliest))

    def _cut(self) -> str:
        if len(self._branches) <= _MOST_BRANCHES:
            return ""
        slots = {"shown": _MOST_BRANCHES, "all": number(len(self._branches))}
        return tr("These are the {shown} likeliest of {all} kinds of roll.", **slots)


def _verdict(rolled: Turn, roll: str, best: Sequence[int]) -> tuple[str, str]:
    """A square's mark, and its name for a screen reader."""
    if best:
        return "+".join(map(str, best)), tr("{roll}: shut {tiles}", roll=roll, tiles=listed(best))
    if rolled.legal_moves:
        return "✓", tr("{roll}: a move", roll=roll)
    if rolled.free_roll:
        return "↻", tr("{roll}: no move, so roll again", roll=roll)
    return "✕", tr("{roll}: no move", roll=roll)
