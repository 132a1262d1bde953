"""Pupils on separate pages at one table, with no server between them."""

import itertools
import json
import time

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom import merging, results, roster, tables
from shutbox_widgets.classroom.link import ClassLink, release
from shutbox_widgets.classroom.store import ClassStore
from shutbox_widgets.classroom.table_rows import TABLES_PAGE, Seat
from shutbox_widgets.hosts.server.class_mode.teacher.pairing import new_pairs
from shutbox_widgets.hosts.server.table_watch import STALLED_SECONDS, TableWatch
from tests.classroom.reading import damage, exported, from_sample
from tests.pupils import PupilPage, link_to, unwritable
from tests.tablet import table_taps


class Seated(PupilPage):
    def __init__(self, store, pupil=None, code="sb.GameTable()"):
        self.pupil = pupil or store.join()
        self.alias = store.alias(self.pupil)
        super().__init__(link_to(store, self.pupil), code, TABLES_PAGE)

    @property
    def view(self):
        return self.receive({"name": "nudge"})["view"]

    @property
    def table(self):
        return self.session.classroom.table()

    @property
    def heard(self):
        return self.receive({"name": "nudge"})["speech"][1]

    def tap(self, name, /, **arguments):
        """Returns the refusal, if there is one."""
        return self.send(name, **arguments)["error"]

    def step(self):
        """Make the next roll or move, or let the table move on. Says whether there was one."""
        taps = table_taps(self.receive({"name": "nudge"}))
        assert not any(self.tap(name, **arguments) for name, arguments in taps)
        return bool(taps)


@pytest.fixture(autouse=True)
def _same_dice_each_run(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(
        "shutbox_widgets.widgets.table.shared.random_roll",
        lambda rules: rules.seeded_roll("tables", next(numbers), len(rules.dice)),
    )


def sit(store, kind="knockout", pupils=2, fill=(), begin=True, code="sb.GameTable()"):
    host, *others = (Seated(store, code=code) for _ in range(pupils))
    host.tap("kind", kind=kind)
    assert not host.tap("invite")
    assert not any(each.tap("join", table=host.table.id) for each in others)
    assert not any(host.tap("fill_seat", kind=each) for each in fill)
    assert not (begin and host.tap("begin"))
    return host, *others


def play(*pages, until=lambda: False):
    while not until() and any([page.step() for page in pages]):  # noqa: C419 - each has a go
        pass


def only_present(store, *pages):
    tables.mark_presence(store, {page.pupil for page in pages})


def banner(page):
    return page.view["playing"]["headline"]["title"]


def league(store):
    return sorted((row["alias"], row["penalty"]) for row in exported(store, "scores"))


def sheet(page, seat):
    rows = page.view["playing"]["sheet"]["rows"]
    return [(page.alias, cell["penalty"]) for row in rows if (cell := row["cells"][seat])["total"]]


@pytest.mark.parametrize("kind", ["round", "knockout", "golf", "lucky7", "duel"])
def test_every_game_is_played_to_one_end_and_each_turn_counts_once_for_its_pupil(store, kind):
    fill = () if kind == "duel" else ("guest", "random")
    ada, bo = sit(store, kind, fill=fill, code="sb.GameTable(rules=sb.Rules(tiles=6))")
    play(ada, bo, Seated(store, ada.pupil))
    assert ada.view["playing"]["headline"]["won"]
    assert ada.view["playing"] | {"tick": 0} == bo.view["playing"] | {"tick": 0}
    turns = sheet(ada, 0) + sheet(bo, 1) if ada.view["playing"]["sheet"] else []
    assert league(store) == sorted(turns)
    assert bool(turns) == (kind not in ("lucky7", "duel"))


def test_nobody_can_move_out_of_turn_or_at_anothers_table(store):
    ada, bo = sit(store)
    cy, _ = sit(store)
    outsider = Seated(store)
    ada.tap("roll")
    before = ada.table
    taps = [("roll", {}), ("shut", {}), ("hint", {}), ("take_back", {}), ("correct_roll", {})]
    taps += [("pick", {"tile": 1}), ("dice", {"count": 1}), ("face", {"die": 0, "face": 6})]
    taps += [("skip", {"place": 0}), ("stand_in", {"place": 0}), ("clear_seat", {"place": 0})]
    taps += [("score", {"text": "0"}), ("next", {}), ("pace", {"pace": "paused"}), ("begin", {})]
    taps += [("tick", {"step": step}) for step in range(20)] + [("join", {"table": before.id})]
    for page in (bo, cy, outsider):
        for name, arguments in [*taps, ("put_back", {}), ("rematch", {})]:
            page.tap(name, **arguments)
    for page in (cy, outsider):
        page.tap("leave", table=before.id)
    assert ada.table == before
    assert bo.tap("roll").startswith(f"{ada.alias} rolled")


def test_others_see_and_hear_each_step_and_whose_turn_it_is(store):
    ada, bo = sit(store)
    assert bo.heard.startswith(f"{ada.alias}’s turn")
    assert not bo.view["playing"]["area"]["roll"]["enabled"]
    ada.tap("roll")
    faces = ada.view["playing"]["area"]["faces"]
    assert (bo.view["playing"]["area"]["faces"], len(faces)) == (faces, 2)
    assert bo.heard == f"{ada.alias} rolled {sum(faces)}."
    ada.step()
    assert bo.heard.startswith(f"{ada.alias} shut ")
    play(ada, until=lambda: "Your" in banner(bo))
    assert bo.heard.startswith(f"Your turn, {bo.alias}.")


def test_a_tap_that_is_sent_again_or_cannot_be_stored_changes_nothing(store, file):
    ada, bo = sit(store)
    with unwritable(file):
        assert "read-only" in ada.tap("roll")
        assert not ada.view["playing"]["area"]["faces"]
    ada.tap("roll", ticket="first")
    ada.step()
    before = bo.table
    assert not Seated(store, ada.pupil).tap("roll", ticket="first")
    assert bo.table == before
    assert sum(results.rolls(store, "hand")[ada.alias].values()) == 1


def test_a_tap_from_a_tablet_that_was_cut_off_is_dropped_once_the_game_has_moved_on(store):
    ada, bo = sit(store)
    position = ada.view["shared"]["seat"]["position"]
    ada.tap("roll", position=position)
    assert ada.view["playing"]["area"]["faces"]
    ada.step()
    before = bo.table
    assert not Seated(store, ada.pupil).tap("roll", position=position)
    assert bo.table == before


def test_of_two_who_take_the_last_seat_at_once_one_is_told(store, monkeypatch):
    (ada,) = sit(store, "duel", pupils=1, begin=False)
    bo, cy, save = Seated(store), Seated(store), ClassLink.save_tables

    def let_bo_in_first(*arguments):
        monkeypatch.undo()
        bo.tap("join", table=ada.table.id)
        return save(*arguments)

    monkeypatch.setattr(ClassLink, "save_tables", let_bo_in_first)
    assert "full" in cy.tap("join", table=ada.table.id)
    assert [seat.alias for seat in ada.table.seats] == [ada.alias, bo.alias]
    assert cy.view["shared"]["offers"] == []


def test_a_pupil_has_one_table_and_few_invitations_and_old_tables_go(store, monkeypatch):
    ada, bo = sit(store, begin=False)
    (cy,) = sit(store, pupils=1, begin=False)
    assert "another table" in bo.tap("join", table=cy.table.id)
    assert "host" in bo.tap("begin")
    assert "Wait for a classmate" in cy.tap("begin")
    bo.tap("leave", table=bo.table.id)
    for _ in range(tables.MOST_INVITATIONS):
        ada.tap("invite")
        ada.tap("leave", table=ada.table.id)
    assert [offer["id"] for offer in bo.view["shared"]["offers"]] == [cy.table.id]
    assert "a lot of invitations" in ada.tap("invite")
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert not ada.tap("invite")
    kept = {row[0] for row in store.database.read("SELECT id FROM tables")}
    assert kept == {ada.table.id, cy.table.id}


@pytest.mark.parametrize("kind", ["golf", "lucky7", "duel"])
def test_one_who_is_away_can_be_skipped_and_comes_back(store, kind, monkeypatch):
    rolls = iter([(1, 1), (1, 1), (1, 2)])
    monkeypatch.setattr("shutbox_widgets.widgets.table.shared.random_roll", lambda _: next(rolls))
    ada, bo = sit(store, kind)
    if kind == "duel":
        ada.step(), ada.step()
    assert "is here" in bo.tap("skip", place=0)
    only_present(store, bo)
    assert bo.heard == f"{ada.alias} is not here."
    assert not bo.tap("skip", place=0)
    assert banner(Seated(store, ada.pupil)) == f"{bo.alias}’s turn"
    assert bo.heard.endswith(f"{ada.alias} was skipped.")
    assert not league(store)
    if kind == "golf":
        assert sheet(ada, 0) == [(ada.alias, "45")]
        assert not bo.view["playing"]["sheet"]["rows"][0]["cells"][0]["correct"]


def test_one_who_is_skipped_on_a_full_box_of_1_on_1_changes_sides(store):
    ada, bo = sit(store, "duel", code="sb.GameTable(rules=sb.Rules(tiles=6))")
    ada.tap("roll")
    only_present(store, bo)
    assert "change sides" in bo.view["shared"]["seat"]["missing"]["text"]
    assert not bo.tap("skip", place=0)
    assert bo.heard == f"Your turn, {bo.alias}. Shut every tile to win. {ada.alias} was skipped."
    only_present(store, ada, bo)
    assert ada.tap("roll") == f"{bo.alias} is about to roll."
    play(ada, bo)
    assert ada.view["playing"]["headline"]["won"]


@pytest.mark.parametrize("going", ["leaves", "sleeps"])
def test_when_the_host_goes_before_the_start_the_next_pupil_is_host(store, going):
    ada, bo = sit(store, fill=["guest"], begin=False)
    if going == "leaves":
        ada.tap("leave", table=ada.table.id)
    only_present(store, bo)
    cy = Seated(store)
    assert not cy.tap("join", table=bo.table.id)
    assert cy.view["shared"]["waiting"]["waitingFor"] == bo.alias
    if going == "sleeps":
        assert not bo.tap("clear_seat", place=0)
    assert not bo.tap("begin")
    assert [seat.alias for seat in cy.table.seats] == [bo.alias, cy.alias]


def test_the_first_invitation_is_announced_and_later_ones_do_not_interrupt(store):
    bo = Seated(store)
    (ada,) = sit(store, pupils=1, begin=False)
    assert bo.heard == f"You can join {ada.alias}."
    sit(store, pupils=1, begin=False)
    assert bo.heard == f"You can join {ada.alias}."


@pytest.fixture
def let_pass(store, monkeypatch):
    """Lets the server watch the tables for some seconds."""
    watch, now = TableWatch(store, None), [0]
    watch._pages["a page"] = None
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def watch_for(seconds):
        watch.mark_stalled(store)
        now[0] += seconds
        watch.mark_stalled(store)

    return watch_for


def test_one_who_walks_off_is_asked_and_then_can_be_skipped_or_replaced(store, let_pass):
    ada, bo = sit(store, "golf")
    assert not bo.view["shared"]["seat"]["missing"]
    let_pass(STALLED_SECONDS + 1)
    assert ada.heard.endswith("Are you still there?")
    assert "is here" in ada.tap("skip", place=0)
    assert bo.heard == f"{ada.alias} has not moved for a while."
    ada.tap("roll")
    assert "is here" in bo.tap("skip", place=0)
    let_pass(STALLED_SECONDS + 1)
    assert not bo.tap("skip", place=0)
    let_pass(STALLED_SECONDS + 1)
    assert not ada.tap("stand_in", place=1)
    assert bo.heard == "The game is going on without you."
    play(ada, until=lambda: "Your" in banner(ada))
    bo.tap("join", table=bo.view["shared"]["offers"][0]["id"])
    play(ada, bo)
    assert league(store) == sorted(sheet(ada, 0)[1:] + sheet(bo, 1)[1:])


@pytest.mark.parametrize("order", ["paused", "tables_off"])
def test_time_that_the_teacher_takes_is_not_held_against_a_player(store, let_pass, order):
    _, bo = sit(store)
    let_pass(STALLED_SECONDS - 1)
    store.order(**{order: True})
    let_pass(600)
    store.order(**{order: False})
    let_pass(STALLED_SECONDS - 1)
    assert not bo.view["shared"]["seat"]["missing"]


@pytest.mark.parametrize("kind", ["round", "lucky7"])
def test_a_finished_game_is_saved_as_it_was_played(store, kind):
    ada, bo = sit(store, kind)
    only_present(store, bo)
    bo.tap("skip", place=0)
    assert bo.tap("saved_game")
    only_present(store, ada, bo)
    play(ada, bo)
    replies = []
    bo.widget._reply = lambda message, data: replies.append(data or message["result"])
    bo.tap("saved_game")
    game = sb.open_game(replies[0])
    assert game.over
    assert game == bo.widget._shared.sitting.game
    if kind == "round":
        bo.tap("export", ending="csv")
        assert ada.alias.encode() in replies[1]


@pytest.mark.parametrize("count", [3, 4, 31])
def test_a_second_pairing_gives_everyone_somebody_new(count):
    seats = [Seat("pupil", str(number)) for number in range(count)] + [Seat("random")] * (count % 2)
    pairs = []
    for _ in range(20):
        before, pairs = pairs, new_pairs(seats.copy(), pairs)
        assert sorted(seat for pair in pairs for seat in pair) == sorted(seats)
        assert not set(map(frozenset, pairs)) & set(map(frozenset, before))
        assert all(first.alias for first, _ in pairs)


def test_a_computer_plays_for_one_who_left_and_finishes_its_turn_when_they_return(store):
    ada, bo = sit(store, "golf")
    table = ada.table.id
    ada.tap("leave", table=table)
    assert not bo.tap("stand_in", place=0)
    bo.step()
    assert [(it["id"], it["open"]) for it in ada.view["shared"]["offers"]] == [(table, False)]
    ada.tap("join", table=table)
    assert not ada.view["playing"]["area"]["shut"]["enabled"]
    assert ada.view["playing"]["headline"]["detail"].endswith(f"is playing for {ada.alias}.")
    play(ada, bo)
    assert league(store) == sorted(sheet(ada, 0)[1:] + sheet(bo, 1))


def test_a_rematch_brings_everyone_to_one_table_and_a_pupils_own_game_waits(store):
    ada = Seated(store)
    ada.tap("start"), ada.tap("roll")
    own = ada.view["playing"]["area"]
    (bo,) = sit(store, "round", pupils=1, fill=["random"], begin=False)
    ada.tap("join", table=bo.table.id), bo.tap("begin")
    play(ada, bo)
    ada.tap("rematch")
    assert bo.heard.endswith(f"{ada.alias} wants to play again.")
    bo.tap("rematch")
    assert [seat.alias for seat in bo.table.seats] == [ada.alias, "", bo.alias]
    ada.tap("leave", table=ada.table.id)
    assert Seated(store, ada.pupil).view["playing"]["area"] == own


def test_a_pause_and_the_teachers_switch_hold_a_game_as_it_is(store):
    ada, bo = sit(store)
    store.order(tables_off=True)
    assert ada.view["setup"]
    assert "switched off" in ada.heard
    assert not ada.view["shared"]["on"]
    assert ada.tap("roll")
    assert Seated(store).tap("invite")
    store.order(tables_off=False, paused=True)
    ada.tap("roll")
    assert not bo.view["playing"]["area"]["faces"]
    store.order(paused=False)
    assert ada.view["playing"]["area"]["faces"] == bo.view["playing"]["area"]["faces"] != ()


def test_pupils_are_shown_nothing_that_another_has_typed_and_no_token(store):
    rules = "sb.Rules(tiles=3, dice=[sb.Die([1, 2], ['secret', 'word'])] * 2)"
    ada, bo = Seated(store, code=f"sb.GameTable(rules={rules})"), Seated(store)
    store.label(ada.alias, "secret name")
    ada.tap("name", seat=0, name="secret one"), ada.tap("name", seat=1, name="secret two")
    ada.tap("invite")
    seen = [bo.view]
    bo.tap("join", table=ada.table.id), ada.tap("begin"), ada.tap("roll")
    seen = json.dumps([*seen, bo.view, bo.table])
    assert "Guest 2" in seen
    assert "secret" not in seen
    assert ada.pupil not in seen


def test_a_seat_follows_a_merged_pupil_and_an_erased_one_leaves_no_name(store, file):
    ada, bo = sit(store)
    merging.merge(store, ada.pupil, kept := store.join())
    ada = Seated(store, kept)
    assert banner(ada) == f"Your turn, {ada.alias}"
    roster.erase(store, kept)
    assert bo.view["shared"]["seat"]["missing"]["text"].startswith("Player 1 is not here.")
    assert ada.alias.encode() not in file.read_bytes()


@pytest.mark.parametrize("part", ["tables", "seats"])
def test_after_a_rescue_that_loses_a_table_its_pupils_can_play_again(store, file, part):
    ada, _ = sit(store)
    release(str(file))
    store.database.close()
    damage(file, part)
    ada = Seated(ClassStore(file), ada.pupil)
    assert not ada.tap("invite")
    assert ada.view["shared"]["waiting"]


def test_a_version_4_class_has_its_game_where_it_stood(file):
    store = ClassStore(from_sample(file, "class-v4.sql"))
    page = Seated(store, "sample-token")
    assert banner(page) == "Your turn, Brave Otter"
    assert page.view["playing"]["area"]["faces"] == (3, 4)
