"""One pupil's error or endless loop is theirs alone."""

import itertools
import sys
import time

import pytest

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing import time_limit

RULES = sb.Rules(5)
HIGHEST = sb.strategies.highest_first


def honest(turn):
    return turn.legal_moves[0]


def divides(turn):
    return 1 / 0


def forgets(turn):
    turn.legal_moves[0]


def quits(turn):
    sys.exit()


def recurses(turn):
    return recurses(turn)


def lazy(turn):
    return (tile / 0 for tile in turn.open)


def counts(turn):
    return itertools.count(1)


def spins(turn):
    while True:
        pass


def retries(turn):
    while True:
        try:
            return turn.shut(99)
        except:  # noqa: E722
            continue


def sleeps(turn):
    while True:
        time.sleep(0.001)


def branches(turn, depth=80):
    return depth and branches(turn, depth - 1) + branches(turn, depth - 1)


def test_a_class_of_forty_races_and_each_error_is_reported_against_its_player():
    asked = itertools.count()

    def tires(turn):
        # It wavers, so it plays turn by turn, and it fails only once the race is under way.
        return turn.legal_moves[next(asked) % len(turn.legal_moves)] if next(asked) < 5000 else 99

    errors = {
        divides: "ZeroDivisionError",
        forgets: "returned None",
        quits: "SystemExit",
        recurses: "RecursionError",
        lazy: "ZeroDivisionError",
        counts: "no tile",
        tires: "no tile 99",
    }
    players = [*errors, sb.strategies.lowest_first, *[honest] * 2, *[HIGHEST] * 30]
    race = sb.race(RULES, players, 3000, seed=1, progress=False)
    assert race.failures == race.results[:7]
    for failure, (function, why) in zip(race.failures, errors.items(), strict=True):
        assert failure.name == function.__name__
        assert why in str(failure.error)
        assert f"{failure.name} dropped out" in repr(race)
    assert race.results[8] == sb.simulate(RULES, honest, 3000, seed=1)
    assert (len(race.ranking), race.ranking[-1].name) == (33, "Lowest first")
    assert race.versus(8, 39).ties == 3000
    with pytest.raises(sb.StrategyError, match="divides raised"):
        race.versus(8, 0)
    with pytest.raises(sb.StrategyError, match="1 to 40 strategies, not 41"):
        sb.race(RULES, [*players, honest])


@pytest.mark.parametrize("threads", [True, False])
def test_an_endless_loop_is_stopped_with_or_without_threads(threads, monkeypatch):
    monkeypatch.setattr(time_limit, "_HAS_THREADS", threads)
    dithers = sb.strategies.custom(honest, "dithers", dice=spins)
    endless, hook = [spins, retries, sleeps, branches, dithers], sys.gettrace()
    race = sb.race(RULES, [*endless, HIGHEST], 100, seed=1, time_limit=0.02)
    assert [failure.name for failure in race.failures] == [
        "spins", "retries", "sleeps", "branches", "dithers",
    ]  # fmt: skip
    assert all("after 0.02 s. Is there an endless loop?" in str(it.error) for it in race.failures)
    assert sys.gettrace() is hook
    assert sb.race(RULES, [honest, HIGHEST], 100, seed=1).versus(0, 1).ties == 100


def test_a_function_on_its_own_raises_and_a_race_of_failures_ends_at_once():
    for alone in (lambda: sb.simulate(RULES, divides), lambda: sb.race(RULES, [divides])):
        with pytest.raises(sb.StrategyError, match="ZeroDivisionError"):
            alone()
    assert sb.race(RULES, [divides, forgets], 10**12).ranking == ()


@pytest.mark.parametrize("limit", [0, "5", None, True, float("nan")])
def test_a_time_limit_is_a_number_of_seconds(limit):
    with pytest.raises(ValueError, match="time_limit must be"):
        sb.race(RULES, [honest], time_limit=limit)
