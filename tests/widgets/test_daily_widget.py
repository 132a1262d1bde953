import pytest

import shutbox_widgets as sb
from tests.widgets.player import picked, reopened, samples, send, view_of


def opened(today, earlier=None, *formats):
    daily = sb.Daily(key="daily")
    send(daily, "today", day=today)
    return reopened(earlier, daily, *formats) if earlier else daily


def page(daily):
    return view_of(daily)["page"]


def tap(daily, *names):
    for name in names:
        assert not send(daily, name)["error"]


def finish(daily):
    while not page(daily)["result"]:
        tap(daily, "roll")
        area = page(daily)["area"]
        standing = [tile["number"] for tile in area["tiles"] if tile["standing"]]
        best = next(iter(sb.Rules().legal_moves(standing, area["faces"])), ())
        for tile in {*best} ^ {*picked(page(daily))}:
            send(daily, "pick", tile=tile)
        tap(daily, "shut")
    return page(daily)["share"]


def test_a_game_begun_before_midnight_keeps_its_date():
    daily = opened("2027-01-04")
    tap(daily, "roll")
    send(daily, "today", day="2027-01-05")
    for each in (opened("2027-01-05", daily), daily):
        assert "2027-01-04" in finish(each)
        send(each, "day", day="2027-01-05")
        assert finish(each).endswith("streak 2")


def test_a_page_left_open_overnight_moves_on_to_the_new_day():
    daily = opened("2027-01-03")
    finish(daily)
    send(daily, "today", day="2027-01-04")
    tap(daily, "roll")
    assert page(daily)["area"]["faces"] == (5, 4)


def test_one_attempt_counts_and_practice_changes_nothing():
    daily = opened("2027-01-04")
    line = finish(daily)
    tap(daily, "practise", "roll", "hint")
    assert page(opened("2027-01-04", daily)) == page(daily)
    assert finish(daily).endswith("practice")
    send(daily, "day", day="2027-01-03")
    assert finish(daily).endswith("practice")
    assert page(opened("2027-01-04", daily, "shutbox-daily"))["share"] == line


def test_yesterdays_practice_is_not_reopened():
    daily = opened("2027-01-04")
    finish(daily)
    tap(daily, "practise", "roll")
    morning = page(opened("2027-01-05", daily))
    assert morning["title"] == "Tuesday 5 January 2027"
    assert morning["status"].endswith("Your first game counts.")


def test_leaving_an_unfinished_practice_can_be_undone():
    daily = opened("2027-01-05")
    send(daily, "day", day="2027-01-04")
    tap(daily, "roll")
    before = page(daily)
    assert send(daily, "day", day="2027-01-05")["undo"]
    tap(daily, "put_back")
    assert page(daily) == before


def test_a_refresh_hides_no_hint_or_take_back():
    daily = opened("2027-01-04")
    tap(daily, "roll", "hint", "shut", "take_back", "hint")
    assert "2 hints · 1 take-back" in finish(opened("2027-01-04", daily))


def test_one_hint_counts_once_however_often_and_wherever_it_is_asked_for():
    daily = opened("2027-01-04")
    tap(daily, "hint", "roll", "hint", "hint")
    other_tab = opened("2027-01-04", daily, "shutbox-daily")
    assert page(other_tab)["area"] == page(daily)["area"]
    send(other_tab, "pick", tile=1)
    tap(other_tab, "hint")
    assert " 1 hint · " in finish(other_tab)


def test_a_second_tab_follows_the_first():
    first, second = opened("2027-01-04"), opened("2027-01-04")
    line = finish(first)
    assert page(reopened(first, second, "shutbox-daily"))["share"] == line


@pytest.mark.parametrize("day", ["2027-01-05", "0001-01-01", "soon"])
def test_a_day_to_come_cannot_be_practised(day):
    assert "up to today" in send(opened("2027-01-04"), "day", day=day)["error"]


def test_perfect_play_is_shown_afterwards_with_the_same_dice():
    daily = opened("2027-01-04")
    assert not page(daily)["compare"]
    finish(daily)
    turn, best = sb.Turn(sb.presets.auto_one_die), sb.solve(sb.presets.auto_one_die)
    for faces in [(5, 4), (4, 3), (3, 6), (2, 5), (6, 6), (4, 4), (2, 5)]:
        if not turn.over:
            turn = turn.roll(faces[: turn.dice_choices[0]])
            turn = turn if turn.over else turn.shut(best(turn))
    assert turn.over
    assert f"scored {turn.shut_total} " in page(daily)["compare"]["title"]


@pytest.mark.parametrize("version", [1, 2])
def test_released_records_load(version):
    daily = opened("2027-01-05")
    send(daily, "hello", stored=samples(version, "daily", "daily-practice"))
    view = page(daily)
    assert (view["streak"], view["past"]["week"][-2]["score"]) == (1, "32")
    assert (view["title"], view["area"]["faces"]) == ("Monday 4 January 2027", (5, 4))
