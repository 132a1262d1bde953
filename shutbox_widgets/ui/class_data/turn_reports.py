"""What a turn tells the class, on a board or at a table."""

from ...analysis.experiment import Experiment
from ...analysis.pacing.limits import is_quick
from ...classroom.dice_ids import dice_id
from ...classroom.reports import Rolls, Score
from ...game.rules import Rules
from ...game.standings import Entry
from ...game.turn import Turn
from .orders import is_pupil


def last_roll(id: str, turn: Turn, real: bool) -> list[Rolls]:
    """The turn's last roll, unless its dice have too many totals to chart."""
    faces = turn.steps[-1].faces
    try:
        dice = Experiment(turn.rules.dice_for(len(faces))).dice
    except ValueError:
        return []
    return [Rolls(id, {sum(faces): 1}, "real" if real else "screen", dice_id(dice))]


def score_of(id: str, rules: Rules, ending: Entry, hinted: bool, guest: int = 0) -> Score:
    """A finished turn. Its choices are judged if they were all the player's own, and quickly."""
    mistakes = None
    if is_pupil() and isinstance(ending, Turn) and not hinted and is_quick(rules):
        from ...analysis.judging.review import review

        mistakes = float(review(ending).mistakes)
    return Score(id, rules.id, ending.penalty, mistakes, guest=guest)
