"""The league, and what the teacher gives back to the class, against a running server."""

import json

import pytest

from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Rolls, Score
from tests import servers
from tests.tablet import Tablet, Teacher, socket_at

GIVING = {
    "share": {"what": "pooled_scores", "on": True},
    "give_rules": {"code": "12"},
}


def a_term_of_games(folder):
    """Lucky plays badly and scores well, Careful the reverse, and Once has had one turn."""
    store = open_class("main", folder)
    lucky, careful, once = pupils = [store.join() for _ in range(3)]
    turns = [(lucky, 4, 2.0, 0), (careful, 12, 0.0, 0), (careful, 4, None, 1)] * 3
    for name, (pupil, penalty, cost, guest) in enumerate([*turns, (once, 0, 0.0, 0)]):
        store.save(pupil, Score(str(name), "9", penalty, cost, guest=guest))
    store.save(careful, Score("other rules", "12", 70, 9.0))
    store.save(careful, Rolls("big", {16: 1}, "real", "2d8"))
    for pupil in pupils:
        store.save(pupil, Rolls("usual", {7: 1}, "real"))
        store.label(store.alias(pupil), "Ada Lovelace")
    return store, pupils


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    store, pupils = a_term_of_games(folder := tmp_path_factory.mktemp("class"))
    with servers.shutbox_class(folder) as server:
        server.store, server.pupils, server.aliases = store, pupils, [*map(store.alias, pupils)]
        yield server
    store.database.close()


def test_the_league_ranks_one_rule_set_by_score_and_by_decisions(room):
    teacher, (lucky, careful, once) = Teacher(room), room.aliases

    def table(view, name):
        return {row["name"]: (row["place"], row["mean"]) for row in view[name]}

    view = teacher.state("league", "9")["view"]
    assert table(view, "byScore") == {
        lucky: (1, "4.0"),
        f"{careful}’s guest 1": (1, "4.0"),
        careful: (3, "12.0"),
        once: (None, "0.0"),
    }
    assert list(table(view, "byChoices").items()) == [
        (careful, (1, "0.00")),
        (lucky, (2, "2.00")),
        (once, (None, "0.00")),
    ]
    assert table(teacher.state("league", "12")["view"], "byScore") == {careful: (None, "70.0")}
    teacher.do("present", tab="league", choice="9")
    assert list(table(teacher.state("presenter")["view"], "byChoices")) == [careful, lucky]
    for tab in ("presenter", "league", "practice", "scores", "rolls"):
        assert "Lovelace" not in json.dumps(teacher.state(tab))


def test_the_rolls_tab_shows_and_drops_one_set_of_dice_at_a_time(room):
    teacher, careful = Teacher(room), room.aliases[1]
    assert teacher.state("rolls", "2d8")["view"]["pupils"][0]["counts"] == [0] * 14 + [1]
    teacher.do("drop_rolls", kind="hand", alias=careful, latest=False, dice="2d8")
    assert teacher.pooled("2d8") == teacher.pooled() == dict.fromkeys(room.aliases, 1)


def test_only_the_teacher_gives_and_only_what_makes_sense(room):
    teacher, pupil, before = Teacher(room), Tablet(room.origin), room.store.settings()
    pupil.join(room.pupils_link)
    for name, arguments in GIVING.items():
        body, headers = json.dumps(arguments).encode(), {"X-XSRFToken": pupil.xsrf}
        assert pupil.get(f"/teacher/do/{name}", body, headers).status == 403
    for address in ("state?tab=league", "state?tab=markbook", "practice.csv", "other_rolls.csv"):
        assert pupil.get(f"/teacher/{address}").status == 403
    for name, arguments, cause in (
        ("share", {"what": "key", "on": True}, "not understood"),
        ("give_rules", {"code": "nine tiles"}, "not a code"),
        ("give_rules", {"code": "9-" * 5000}, "too much"),
    ):
        reply = teacher.do(name, **arguments)
        assert (reply.status, cause in reply.text) == (400, True)
    assert room.store.settings() == before


def test_a_shared_pool_follows_the_class_without_the_teacher(room):
    (teacher := Teacher(room)).do("share", what="pooled_rolls", on=True)
    room.store.save(room.pupils[0], Rolls("later", {2: 5}, "real"))
    wanted = {"hand 2d6": [[2, 5], [7, 3]]}
    with socket_at(teacher, "/class/news"):  # A class with no page open is left alone.
        servers.wait_until(
            lambda: json.loads(room.store.setting("pooled_rolls")) == wanted, "it grew"
        )
