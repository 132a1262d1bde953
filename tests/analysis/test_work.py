import subprocess
import sys
from itertools import count, islice

import pytest

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing import progress_bar as progress
from shutbox_widgets.analysis.pacing import work
from shutbox_widgets.analysis.solving.duel import solving_duel
from shutbox_widgets.analysis.solving.evaluation import evaluating
from shutbox_widgets.analysis.solving.head_to_head import solving_round
from shutbox_widgets.analysis.solving.solver import solving
from tests import oracle


@pytest.fixture(autouse=True)
def a_slice_for_each_step(monkeypatch):
    monkeypatch.setattr(work, "monotonic", count().__next__)


def evaluating_perfect_play(rules):
    return evaluating(rules, sb.strategies.perfect_shut)


@pytest.mark.parametrize("working", [solving, evaluating_perfect_play, solving_duel, solving_round])
def test_work_reports_progress_and_is_remembered(working):
    rules = sb.Rules(7, dice=(sb.Die(7), sb.Die(3)), free_doubles=True)
    fractions = list(working(rules))
    assert len(fractions) > 5
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < fractions[-1] < 1.001
    assert list(working(rules)) == []


@pytest.mark.parametrize("steps", [2, 9, 14, 18])
def test_work_may_be_left_and_taken_up_again_while_others_do_it(steps):
    rules = sb.Rules((1, 2, 3, 4, 5, 5 + steps), dice=(sb.Die(5), sb.Die(4)), free_doubles=True)
    left = solving(rules)
    assert len(list(islice(left, steps))) == steps
    assert sb.solve(rules).exact({1, 2, 4}) == oracle.value(rules, "score", (1, 2, 4))
    list(left)
    assert sb.solve(rules).exact() == oracle.value(rules, "score", rules.tiles)


@pytest.mark.parametrize(("tiles", "shown"), [(12, False), (17, True)])
def test_only_a_large_box_shows_a_bar(monkeypatch, capsys, tiles, shown):
    monkeypatch.setattr(progress, "monotonic", count().__next__)
    sb.solve(sb.Rules(tiles, unlucky_seven=True), "shut").value()
    assert capsys.readouterr().err.endswith("#] 100%\n") == shown


def test_every_preset_is_quick_and_fits_two_players():
    assert all(work.is_quick(each) for each in sb.presets.by_id.values())
    assert all(work.fits_two_players(each) for each in sb.presets.by_id.values())
    assert work.fits_two_players(sb.Rules(16, scoring="digits"))


@pytest.mark.parametrize("solve", [sb.solve_duel, sb.solve_head_to_head])
def test_a_large_box_is_refused_for_two_players(solve):
    with pytest.raises(sb.RulesError, match="too big to solve for two players"):
        solve(sb.Rules(18, dice=3))


def test_asking_whether_work_is_quick_loads_no_numpy():
    code = "import sys, shutbox_widgets.analysis.pacing.work; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
