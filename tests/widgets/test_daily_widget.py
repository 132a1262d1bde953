from pathlib import Path

import pytest

import shutbox_widgets as sb

SAMPLES = Path(__file__).parents[1] / "samples"


def opened(today, earlier=None, formats=("shutbox-daily", "shutbox-daily-practice")):
    daily = sb.Daily(key="daily")
    daily._act("today", day=today)
    if earlier:
        daily._act("hello", stored={name: records(earlier)[name] for name in formats})
    return daily


def records(daily):
    return {record["format"]: record["text"] for record in daily._frame["records"]}


def finish(daily):
    while not daily._area.turn.over:
        daily._act("roll")
        for tile in next(iter(daily._area.turn.legal_moves), ()):
            daily._act("pick", tile=tile)
        if daily._area.picked:
            daily._act("shut")
    return daily._view()["share"]["line"]


def test_a_game_begun_before_midnight_keeps_its_date():
    daily = opened("2027-01-04")
    daily._act("roll")
    daily._act("today", day="2027-01-05")
    for each in (opened("2027-01-05", daily), daily):
        assert "2027-01-04" in finish(each)
        each._act("day", day="2027-01-05")
        assert finish(each).endswith("streak 2")


def test_a_page_left_open_overnight_moves_on_to_the_new_day():
    daily = opened("2027-01-03")
    daily._act("today", day="2027-01-04")
    daily._act("roll")
    assert daily._view()["area"]["faces"] == (5, 4)


def test_one_attempt_counts_and_practice_changes_nothing():
    daily = opened("2027-01-04")
    line = finish(daily)
    diary = records(daily)["shutbox-daily"]
    daily._act("practise")
    daily._act("roll")
    assert opened("2027-01-04", daily)._view()["status"].startswith("Practice")
    assert finish(daily).endswith("practice")
    daily._act("day", day="2027-01-03")
    assert finish(daily).endswith("practice")
    assert records(daily)["shutbox-daily"] == diary
    assert opened("2027-01-04", daily, ["shutbox-daily"])._view()["share"]["line"] == line


def test_a_refresh_hides_no_hint_or_take_back():
    daily = opened("2027-01-04")
    for name in ("roll", "hint", "shut", "take_back", "hint"):
        daily._act(name)
    assert "2 hints · 1 take-back" in finish(opened("2027-01-04", daily))


def test_a_second_tab_follows_the_first():
    first, second = opened("2027-01-04"), opened("2027-01-04")
    line = finish(first)
    second._act("hello", stored={"shutbox-daily": records(first)["shutbox-daily"]})
    assert second._view()["share"]["line"] == line


@pytest.mark.parametrize("day", ["2027-01-05", "0001-01-01", "soon"])
def test_a_day_to_come_cannot_be_practised(day):
    with pytest.raises(ValueError, match="up to today"):
        opened("2027-01-04")._act("day", day=day)


def test_perfect_play_is_shown_afterwards_with_the_same_dice():
    daily = opened("2027-01-04")
    assert not daily._view()["compare"]
    finish(daily)
    turn, best = sb.Turn(sb.presets.auto_one_die), sb.solve(sb.presets.auto_one_die)
    for faces in [(5, 4), (4, 3), (3, 6), (2, 5), (6, 6), (4, 4), (2, 5)]:
        if not turn.over:
            turn = turn.roll(faces[: turn.dice_choices[0]])
            turn = turn if turn.over else turn.shut(best(turn))
    assert turn.over
    assert f"scored {turn.shut_total} " in daily._view()["compare"]["title"]


def test_version_1_records_still_load():
    daily = opened("2027-01-05")
    stored = {
        f"shutbox-{name}": (SAMPLES / f"{name}-v1.json").read_text(encoding="utf-8")
        for name in ("daily", "daily-practice")
    }
    daily._act("hello", stored=stored)
    view = daily._view()
    assert (view["streak"]["days"], view["week"][-2]["score"]) == (1, "32")
    assert (view["title"], view["area"]["faces"]) == ("Monday 4 January 2027", (5, 4))
