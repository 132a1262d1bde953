"""What boards, tables, labs and practice tell a class, and what comes back to them."""

import json
from collections import Counter

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom import assignments, intake, pooled, results
from shutbox_widgets.classroom.dice_ids import dice_id, experiment_of
from shutbox_widgets.classroom.reports import Rolls, Score
from shutbox_widgets.hosts.server.class_mode.pooling import publish
from tests.classroom.reading import answers, exported
from tests.pupils import sit_down

D4, D8 = sb.Die(4), sb.Die(8)
TINY = sb.Rules(tiles=3, one_die="always")
BIG_DICE = sb.Rules(dice=[D8, D8])


@pytest.fixture
def pupil(store, monkeypatch):
    """Widgets made in the test are this pupil's."""
    return sit_down(store, monkeypatch)


def heard(widget):
    """The view that the browser is sent once it has nudged the kernel."""
    widget._receive({"name": "nudge"})
    return widget._frame["view"]


def opened(widget):
    """`widget`, once it has loaded its pupil's records."""
    heard(widget)
    return widget


def play(widget, *steps):
    """Tap in real dice: each step is a face, and then the tiles to shut."""
    for face, *tiles in steps:
        widget._act("face", die=0, face=face)
        widget._act("roll")
        for tile in tiles:
            widget._act("pick", tile=tile)
        if tiles:
            widget._act("shut")


def table(*players, option="real_dice"):
    made = sb.GameTable(offer=["golf"], rules=TINY)
    made._act("option", name=option, on=True)
    made.game = sb.Match(players, TINY, "golf", rounds=3)
    return made


def scores(store, rules=TINY):
    played = results.scores(store).get(rules.id, [])
    return [(each.guest, sorted(each.penalties.elements()), each.judged) for each in played]


def classmates(store, *reports, count=3):
    for token in [store.join() for _ in range(count)]:
        for report in reports:
            store.save(token, report)


def share(store, name):
    store.order(**{name: pooled.summary(store, name)})


def test_like_dice_share_a_pool_and_unlike_dice_never_do():
    coin, spinner = sb.Die([0, 1], names=["rude", "words"]), sb.Die({1: 3, 2: 1})
    assert dice_id([D8, D4]) == dice_id([D4, D8]) == "1d4-1d8"
    assert dice_id([coin]) == dice_id([sb.Die([0, 1])], "largest")
    kinds = [([D4] * 6, "sum"), ([D4] * 6, "largest"), ([spinner], "sum"), ([sb.Die(2)], "sum")]
    back = [experiment_of(dice_id(*kind)) for kind in kinds]
    assert [(list(each.dice), each.result) for each in back] == kinds


def test_labs_and_boards_put_each_roll_in_the_pool_of_its_own_dice(store, pupil):
    for lab in (sb.RollingLab(), sb.RollingLab(sides=8), sb.RollingLab(result="product")):
        lab._act("roll", times=1)
    for unpooled in ({"seed": 1}, {"mystery": True}, {"weights": [1, 1, 1, 1, 1, 9]}):
        sb.RollingLab(**unpooled)._act("roll", times=1)
    sb.RollingLab(sides=8, show=["real"])._act("tap", total=16)
    sb.Board(BIG_DICE)._act("roll")
    sb.Board(TINY)._act("roll")
    sizes = {pool: counts.total() for pool, [counts] in results.roll_pools(store).items()}
    assert sizes == {"hand 2d6": 1, "hand 2d8": 3, "hand 2d6-product": 1, "hand 1d6": 1}
    assert (len(exported(store, "rolls")), len(exported(store, "other_rolls")) > 3) == (1, True)


def test_a_lab_shows_the_pool_only_while_it_is_shared_and_holds_three_pupils(store, pupil):
    lab, other_dice = sb.RollingLab(steps=[1, 100], theory=False), sb.RollingLab(sides=8)
    classmates(store, Rolls("a", {7: 2}, "real"), Rolls("b", {2: 100}, "bulk"), count=2)
    assert heard(lab)["pooled"] is None
    share(store, "pooled_rolls")
    assert heard(lab)["pooled"]["chart"] is None
    classmates(store, Rolls("a", {8: 1}, "screen"), Rolls("b", {2: 100}, "bulk"), count=1)
    publish(store)
    chart = heard(lab)["pooled"]["chart"]
    assert chart["title"] == "The class: 5 single rolls"
    assert "Theory" not in json.dumps(chart)
    assert heard(other_dice)["pooled"]["chart"] is None
    lab._act("roll", times=100)
    assert heard(lab)["pooled"]["chart"]["title"] == "The class: 300 rolls in bulk"
    store.order(pooled_rolls=None)
    publish(store)
    assert heard(lab)["pooled"] is None


def test_pupils_are_sent_counts_and_never_who_made_them(store, pupil):
    widgets = [sb.RollingLab(), sb.Board(), sb.ClassScores(), sb.GameTable(sb.Match(["A"]))]
    classmates(store, Rolls("a", {7: 2}, "real"), Score("b", "9", 31))
    for _, alias, _ in results.pupils(store):
        store.label(alias, "Ada Lovelace")
    for name in ("pooled_rolls", "pooled_scores"):
        share(store, name)
    widgets[1]._act("panel", name="class")
    assert json.loads(store.setting("pooled_scores")) == {"9": [[31, 3]]}
    for widget in widgets:
        assert "6 single rolls" in (sent := json.dumps(heard(widget))) or "in 3 games" in sent
        whole = json.dumps(widget._frame)
        assert not [word for row in results.pupils(store) for word in row if word in whole]


def test_a_summary_stays_small_however_many_games_pupils_invent(store):
    many = [Score(str(n), sb.Rules(tiles=n).id, 1) for n in range(1, 20)]
    long = [Score(f"long {n}", "9-digits", 10**8 + n) for n in range(1500)]
    for token in [store.join() for _ in range(3)]:
        store.save_all(token, [(0, report) for report in many + long])
    classmates(store, Score("s", "9-digits", 1), Score("t", "19", 1), count=1)
    summary = pooled.summary(store, "pooled_scores")
    assert ("19" in summary, "9-digits" in summary) == (True, False)
    assert len(summary) <= pooled.MOST_POOLS


def test_an_unchanged_pool_wakes_no_page(store):
    classmates(store, Score("s", "9", 1))
    share(store, "pooled_scores")
    before = store.database.version()
    publish(store)
    assert store.database.version() == before


def test_two_games_are_compared_from_the_class_with_ones_own_marked(store, pupil):
    classmates(store, Score("a", "9", 20), Score("b", BIG_DICE.id, 4), Score("c", "12", 50))
    store.save(pupil, Score("a", "9", 7))
    plots = sb.ClassScores(sb.Rules(), BIG_DICE)

    def tables():
        charts = [game["scores"]["chart"] for game in heard(plots)["games"]]
        return [chart and [chart["header"][1:], *chart["rows"]] for chart in charts]

    assert tables() == [[["Yours"], ["7", "1"]], None]
    share(store, "pooled_scores")
    assert tables() == [
        [["Yours", "Others"], ["7", "1", "0"], ["20", "0", "3"]],
        [["Games"], ["4", "3"]],
    ]
    with pytest.raises(ValueError, match="not understood"):
        plots._act("plot", game=0, text="1 2 3")


def test_a_turn_is_judged_unless_it_had_a_hint_even_before_a_refresh(store, pupil):
    board = opened(sb.Board(TINY, real_dice=True, key="b"))
    play(board, (3, 1, 2), (6,))
    turn = board.turn
    assert results.scores(store)[TINY.id][0].mistakes == float(sb.review(turn).mistakes) > 0
    board._act("new_game")
    play(board, (3,))
    for tap in ("hint", "shut"):
        board._act(tap)
    board = opened(sb.Board(TINY, key="b"))
    play(board, (6,))
    assert scores(store) == [(0, [3, 3], 1)]
    board._act("new_game")
    play(board, (1, 1), (6,))
    assert scores(store) == [(0, [3, 3, 5], 2)]


def test_a_table_reports_people_but_not_computers_names_or_opened_games(store, pupil):
    ours = table("Ada", "Bo", sb.Player("Robot", "random"))
    play(ours, (3, 3), (6,))
    ours._act("next")
    play(ours, (1, 1), (6,))
    ours._act("next")
    while ours.game.seat == 2:
        ours._act("tick", step=ours._sitting.step)
    sb.GameTable()._act("open", data=ours._act("saved_game").encode())
    assert scores(store) == [(0, [3], 1), (1, [5], 1)]
    assert results.roll_pools(store) == {"hand 1d6": [Counter({1: 1, 3: 1, 6: 2})]}
    assert exported(store, "scores")[1]["alias"] == f"{store.alias(pupil)} guest 1"
    assert "Ada" not in "".join(store.database._connection.iterdump())


def test_a_corrected_die_takes_its_roll_and_its_score_back(store, pupil):
    ours = table("Ada")
    play(ours, (1, 1), (4,))
    assert scores(store) == [(0, [5], 1)]
    ours._act("correct_roll")
    assert scores(store) == []
    play(ours, (2, 2), (6,))
    assert scores(store) == [(0, [3], 1)]
    assert results.roll_pools(store) == {"hand 1d6": [Counter([1, 2, 6])]}


def test_a_typed_score_follows_corrections_and_undo_through_a_refresh(store, pupil):
    def new():
        return sb.GameTable(sb.Match(["Ada"], TINY, "golf"), wooden_box=True, key="t")

    opened(new())._act("score", text="5")
    ours = opened(new())
    for change, arguments, counted in (
        ("score", {"text": "4"}, [(0, [4], 0)]),
        ("rub_out", {}, []),
    ):
        ours._act("correct", round=1, seat=0)
        ours._act(change, **arguments)
        assert scores(store) == counted
        ours._act("put_back")
        assert scores(store) == [(0, [5], 0)]


def test_the_class_game_comes_to_free_boards_and_tables_and_ends_no_game(store, pupil):
    fresh, begun, fixed = sb.Board(), sb.Board(), sb.Board(picker=False)
    form, inventor = sb.GameTable(), sb.HouseRules()
    begun._act("roll")
    store.order(given_rules=BIG_DICE.id)
    assert "has chosen this game" in heard(fresh)["given"]
    boards = (fresh, sb.Board(), begun, fixed, inventor)
    assert [board.rules == BIG_DICE for board in boards] == [True, True, False, False, False]
    assert heard(inventor)["ready"][0]["code"] == BIG_DICE.id
    begun._act("new_game")
    form._act("code", text="12")
    form._act("start")
    assert begun.rules == form.game.rules == BIG_DICE
    with pytest.raises(ValueError, match="fixed"):
        fresh._act("code", text="12")
    store.order(given_rules=None)
    fresh._act("code", text="12")
    assert fresh.rules == sb.Rules(tiles=12)


def answer(practice, right):
    attempts = practice._run.attempts
    practice._act(
        "answer", id=attempts.id, response=attempts.question.answer_label if right else "0"
    )


def test_a_practice_set_reaches_everyone_and_their_first_tries_come_back(store, pupil):
    practice, authors = sb.Practice("counting", key="p"), sb.Practice("bonds", seed=4)
    answer(practice, True)
    own = practice._run.series
    assignments.give(
        store, assignments.Work("id", "practice", series=["counting", 2, "set", False])
    )
    assert heard(practice)["given"].endswith("level 2 · 0 of 10 done")
    assert authors.topic == "bonds"
    assert opened(sb.Practice(key="p"))._run.series == ("counting", 2, "set")
    for name, value in (("topic", "bonds"), ("level", 1), ("seed", "mine")):
        with pytest.raises(ValueError, match="teacher has chosen"):
            practice._act(name, **{name: value})
    answer(practice, False)
    answer(practice, True)
    answer(sb.Practice(), True)  # On another device, now that they know it.
    [row] = [row for row in results.practice(store) if row["level"] == 2]
    assert (row["answered"], row["first"], row["solved"]) == (1, 0, 1)
    assignments.close(store, "id", True)
    practice.level, practice.seed = own.level, own.seed
    assert practice._run.results == [True]


def test_one_pupil_cannot_report_without_end(store, pupil, monkeypatch):
    monkeypatch.setattr(intake, "MOST_ENTRIES_EACH", 2)
    practice, ours = sb.Practice("counting"), table("Ada", option="wooden_box")
    for _ in range(3):
        answer(practice, True)
        practice._act("next", after=practice._run.attempts.id)
        ours._act("score", text="5")
    assert (results.practice(store)[0]["answered"], scores(store)) == (2, [(0, [5, 5], 0)])
    assert all("Not counted" in it._frame["classroom"]["text"] for it in (practice, ours))


def test_a_usual_wrong_answer_comes_with_what_is_wrong_with_it(store, pupil):
    question = sb.NumberQuestion("Ways to roll 7?", 6, wrong={3: "Order *matters*."})
    for response in ("3", "6"):
        question._act("answer", id=question._view()["card"]["id"], response=response)
    assert [row["mistake"] for row in answers(store)] == ["Order matters."]
