from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

import shutbox_widgets as sb
from shutbox_widgets.game.daily import (
    Attempt,
    attempt_from_json,
    attempt_to_json,
    daily_faces,
    streak,
)

DAY = date(2027, 1, 4)


def played(day, rolls=99):
    turn = Attempt(day).turn
    while not turn.over and len(turn.steps) < rolls:
        turn = turn.roll(*daily_faces(day, turn))
        turn = turn if turn.over else turn.shut(turn.legal_moves[0])
    return Attempt(day, turn)


def test_the_rolls_are_pinned():
    # From hashlib and the recipe in docs/notebooks/board.md. They must never change.
    assert [sb.daily_roll(DAY, n) for n in range(1, 10)] == [
        (5, 4), (4, 3), (3, 6), (2, 5), (6, 6), (4, 4), (2, 5), (1, 2), (5, 1),
    ]  # fmt: skip
    assert [sb.daily_roll(date(2028, 2, 29), n) for n in (3, 2, 1)] == [(1, 1), (2, 2), (1, 4)]


@pytest.mark.parametrize("zone", [None, UTC, *(timezone(timedelta(hours=h)) for h in (14, -12))])
def test_a_moment_counts_as_its_own_calendar_date(zone):
    assert sb.daily_roll(datetime(2027, 1, 4, 23, 59, tzinfo=zone), 1) == (5, 4)


def test_the_dice_are_fair():
    counts = Counter(
        sb.daily_roll(DAY + timedelta(d), n) for d in range(4000) for n in range(1, 10)
    )
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    assert chi_squared < 66.6  # The 0.1% point for 35 degrees of freedom.


def test_one_die_uses_the_first_face():
    assert daily_faces(DAY, sb.Turn(sb.presets.auto_one_die, open={5})) == (5,)


@pytest.mark.parametrize(("day", "number"), [(DAY, 0), (DAY, 1.0), (DAY, True), ("2027-01-04", 1)])
def test_a_roll_that_does_not_exist_is_refused(day, number):
    with pytest.raises(sb.RulesError):
        sb.daily_roll(day, number)


def test_the_result_line_owns_up_to_help_and_spoils_nothing():
    attempt = played(DAY)
    assert attempt.result_line(3) == (
        "Shut the Box daily 2027-01-04 🟩🟩🟩🟩🟩🟩⬜⬜⬜ 32/45"
        " · no hints · no take-backs · streak 3"
    )
    helped = replace(attempt, hints=1, take_backs=2)
    assert helped.result_line(None).endswith("32/45 · 1 hint · 2 take-backs · practice")


def test_a_streak_lasts_until_a_day_is_missed():
    diary = {day: played(day) for day in (DAY - timedelta(n) for n in (0, 1, 2, 4))}
    assert [streak(diary, DAY + timedelta(n)) for n in range(3)] == [3, 3, 0]
    diary[DAY] = played(DAY, rolls=1)
    assert [streak(diary, DAY + timedelta(n)) for n in range(2)] == [2, 0]


def test_a_stored_attempt_is_replayed():
    stored = attempt_to_json(played(DAY))
    assert attempt_from_json(stored) == played(DAY)
    for change in ({"day": "2028-02-29"}, {"rolls": 9}, {"hints": -1}, {"moves": None}):
        with pytest.raises(sb.RecordError):
            attempt_from_json(stored | change)
