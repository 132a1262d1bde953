"""The position explorer's panels, as views."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from ...analysis.counting import surviving_rolls
from ...chance.die import Die
from ...figures import plain
from ...figures.parts import mean_text
from ...formats.records import Json
from ...game.dice import Faces
from ...game.turn import Turn
from ...game.words import dice_name
from ...text import listed, percent
from ...ui.explorer.chances import chance_forms, simple_fraction
from ...ui.explorer.outcome_grid import outcome_grid
from ...ui.explorer.parts import added
from ...ui.play_area.adviser import GOAL_NAMES, Goal, PerfectPlay
from .prospects import Branch, solution, value_after

_MEASURES: dict[Goal, str] = {"score": "Mean penalty", "shut": "Chance to shut"}


def dice_view(position: Turn, rolling: int) -> list[Json]:
    """One die against two."""
    from ...analysis.evaluation import evaluate

    rules, tiles = position.rules, position.open
    allowed = rules.dice_choices(tiles)
    values: dict[Goal, dict[int, Fraction]] = {}
    for goal in GOAL_NAMES if len(allowed) > 1 else ():
        odds = {n: evaluate(rules, solution(rules, goal), open=tiles, dice=n) for n in allowed}
        exact = {n: each.exact() for n, each in odds.items()}
        values[goal] = {n: e.mean if goal == "score" else e.shut_chance for n, e in exact.items()}
    return [
        {
            "dice": dice,
            "title": dice_name(dice).capitalize(),
            "pressed": dice == rolling,
            "enabled": dice in allowed,
            "note": f"{len(surviving_rolls(rules, tiles, dice))}/{6**dice} rolls allow a move"
            if dice in allowed
            else "The rules do not allow it here",
            "figures": [
                _figure(goal, value[dice], _wins(goal, value[dice], value.values()))
                for goal, value in values.items()
            ],
        }
        for dice in (1, 2)
    ]


def rolls_view(options: Sequence[Branch], rolled: Turn | None, goal: Goal) -> Json:
    """Which rolls allow a move. While one is picked, each also shows its best move."""
    cells: dict[Faces, Json] = {}
    for branch in options:
        survives = bool(branch.turn.legal_moves)
        best = branch.best()[goal] if rolled and survives else ()
        verdict = f"shut {listed(best)}" if best else "a move" if survives else "no move"
        for faces in branch.rolls:
            cells[faces] = {
                "faces": faces,
                "text": str(sum(faces)),
                "note": "+".join(map(str, best)) or ("✓" if survives else "✕"),
                "look": "sb-outcome-alive" if survives else "sb-outcome-stuck",
                "label": f"{added(faces)}: {verdict}",
                "pressed": rolled and faces == rolled.faces,
            }
    ordered = [cells[faces] for faces in sorted(cells)]
    alive = sum(cell["look"] == "sb-outcome-alive" for cell in ordered)
    return {
        "title": f"{alive} of {len(cells)} rolls allow a move",
        "help": rolled and "Under each total is its best move. Tap a roll to weigh up the others.",
        **outcome_grid("", [Die(6)] * len(faces), cells.__getitem__),
        "forms": chance_forms(alive, len(cells)),
    }


def moves_view(rolled: Turn, first: Goal) -> Json:
    """Each legal move under both goals, starting with the best for the goal `first`."""
    moves = rolled.legal_moves
    values = {goal: {m: value_after(rolled, m, goal) for m in moves} for goal in GOAL_NAMES}
    advice = "Tap a move to step down the tree. Each figure assumes perfect play for its goal."
    return {
        "faces": rolled.faces,
        "title": f"If you roll {rolled.total}",
        "note": advice if moves else f"{rolled.why_over} The penalty is {rolled.penalty:,}.",
        "moves": [
            {
                "tiles": move,
                "label": f"Shut {listed(move)}",
                "figures": [
                    _figure(goal, value[move], _wins(goal, value[move], value.values()))
                    for goal, value in values.items()
                ],
            }
            for move in sorted(moves, key=values[first].__getitem__, reverse=first == "shut")
        ],
    }


def tree_view(options: Sequence[Branch], rolled: Turn | None) -> Json:
    """The best move for every roll, under each goal."""

    def row(branch: Branch) -> Json:
        best, turn = branch.best(), branch.turn
        alone = sum(other.turn.total == turn.total for other in options) == 1
        pairs = dict.fromkeys("+".join(map(str, sorted(roll))) for roll in branch.rolls)
        return {
            "faces": turn.faces,
            "roll": str(turn.total) if alone else ", ".join(pairs),
            "label": f"Roll of {added(turn.faces) if not alone else turn.total}",
            "chance": f"{len(branch.rolls)}/{6 ** len(turn.faces)}",
            "best": [added(move) for move in best.values()],
            "stuck": not best and f"No move: penalty {turn.penalty:,}",
            "differ": len(set(best.values())) > 1,
            "pressed": rolled and rolled.faces in branch.rolls,
        }

    rows = list(map(row, options))
    differ = any(each["differ"] for each in rows)
    return {
        "title": "The best move for each roll",
        "tab": "Both goals, roll by roll",
        "header": ["Roll", "Chance", *GOAL_NAMES.values()],
        "rows": rows,
        "note": "≠ marks a roll where the goals disagree." if differ else "Both goals agree here.",
    }


def distribution_view(position: Turn, rolling: int, goal: Goal) -> Json:
    """How the turn ends after rolling so many dice and then playing perfectly."""
    from ...analysis.evaluation import evaluate

    best = solution(position.rules, goal)
    odds = evaluate(position.rules, best, open=position.open, dice=rolling).exact()
    odds = replace(odds, name=f"{dice_name(rolling).capitalize()}, then {best.name.lower()}")
    return {
        "tab": "The final penalty",
        "note": f"Playing {PerfectPlay(goal).aim}:",
        "figures": [_figure("score", odds.mean, False), _figure("shut", odds.shut_chance, False)],
        "chart": plain.chart_view(plain.penalty_distribution(odds, position.open)),
    }


def _figure(goal: Goal, value: Fraction, best: bool) -> Json:
    text = mean_text(value) if goal == "score" else percent(value)
    exact = simple_fraction(value)
    return {"label": _MEASURES[goal], "text": text, "exact": exact, "best": best and "best"}


def _wins(goal: Goal, value: Fraction, rivals: Iterable[Fraction]) -> bool:
    """Whether `value` is the best for the goal, and some rival is worse."""
    values = set(rivals)
    return len(values) > 1 and value == (min(values) if goal == "score" else max(values))
