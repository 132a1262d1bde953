import subprocess
import sys
from itertools import count, islice

import pytest

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing import limits, slices
from shutbox_widgets.analysis.pacing import progress_bar as progress
from shutbox_widgets.analysis.solving.duel import solving_duel
from shutbox_widgets.analysis.solving.evaluation import evaluating
from shutbox_widgets.analysis.solving.head_to_head import solving_round
from shutbox_widgets.analysis.solving.solver import solving
from shutbox_widgets.game import cache
from tests import oracle


@pytest.fixture(autouse=True)
def a_slice_for_each_step(monkeypatch):
    monkeypatch.setattr(slices, "monotonic", count().__next__)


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


def test_fractions_for_a_large_box_show_a_bar(monkeypatch, capsys):
    odds = sb.evaluate(sb.Rules(17, unlucky_seven=True), sb.strategies.random, open=range(1, 9))
    monkeypatch.setattr(progress, "monotonic", count().__next__)
    assert sum(odds.exact().distribution.values()) == 1
    assert capsys.readouterr().err.endswith("#] 100%\n")


def test_every_preset_is_quick_and_fits_two_players():
    assert all(limits.is_quick(each) for each in sb.presets.by_id.values())
    assert all(limits.fits_two_players(each) for each in sb.presets.by_id.values())
    assert limits.fits_two_players(sb.Rules(16, scoring="digits"))


@pytest.mark.parametrize("solve", [sb.solve_duel, sb.solve_head_to_head])
def test_a_large_box_is_refused_for_two_players(solve):
    with pytest.raises(sb.RulesError, match="too big to solve for two players"):
        solve(sb.Rules(18, dice=3))


def test_asking_whether_work_is_quick_loads_no_numpy():
    code = "import sys, shutbox_widgets.analysis.pacing.slices; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


class Moved(BaseException):
    pass


@pytest.fixture
def hook():
    """Sets the hook for heavy work, starting with nothing cached."""
    cache.shared.clear()
    usual = limits.before_heavy_work.get()
    yield limits.before_heavy_work.set
    limits.before_heavy_work.set(usual)


def move_away(_bytes):
    raise Moved


LARGE = sb.Rules(17)
HEAVY = {
    "value": lambda: sb.solve(LARGE).value(),
    "exact": lambda: sb.solve(LARGE, "shut").exact(),
    "evaluate": lambda: sb.evaluate(LARGE, sb.strategies.highest_first).mean,
    "round": lambda: sb.solve_head_to_head(sb.Rules(11, scoring="digits")).value(),
    "duel": lambda: sb.solve_duel(sb.Rules(11)).value(),
}


@pytest.mark.parametrize("job", HEAVY.values(), ids=HEAVY)
def test_heavy_work_is_announced_until_it_is_cached(hook, job):
    estimates = []
    hook(estimates.append)
    answer = job()
    assert 2**24 < min(estimates) <= max(estimates) < 2**27
    hook(move_away)
    assert job() == answer
    cache.shared.clear()
    with pytest.raises(Moved):
        job()
    hook(estimates.append)
    assert job() == answer


@pytest.mark.parametrize(
    "job",
    [
        lambda: sb.simulate(None, sb.strategies.random, 10**8),
        lambda: sb.evaluate(sb.Rules(12), lambda turn: turn.legal_moves[0]),
        lambda: sb.disagreements(sb.Rules(14), sb.strategies.worst),
    ],
)
def test_long_work_on_a_small_box_is_announced(hook, job):
    hook(move_away)
    with pytest.raises(Moved):
        job()


def test_thirty_small_games_are_not_announced_and_all_stay_cached(hook):
    hook(move_away)
    games = [sb.Rules(n, dice=[sb.Die(s)] * 2) for n in range(7, 13) for s in range(4, 9)]

    def work_out(rules):
        steps = len([*solving(rules), *evaluating_perfect_play(rules)])
        assert sb.simulate(rules, sb.strategies.random, 100).turns == 100
        return steps

    assert all(map(work_out, games))
    assert not any(map(work_out, games))
    assert cache.shared.used < cache.MOST_BYTES / 2


def test_the_cache_keeps_to_its_budget_and_to_two_oversize_results():
    kept = cache.Cache(100_000)
    for key, size in enumerate([30_000] * 3 + [10**6] * 3):
        kept.put(key, "result", size)
    kept.get(0)
    kept.put(6, "result", 30_000)
    assert [key for key in range(7) if kept.get(key) == "result"] == [0, 2, 4, 5, 6]
