from contextlib import closing
from itertools import combinations

from shutbox_widgets.classroom import results, roster
from shutbox_widgets.classroom.merging import merge
from shutbox_widgets.classroom.proofs import LEAST_DIFFERENCE
from shutbox_widgets.classroom.reports import Answer, Arrival, Rolls, Score
from shutbox_widgets.classroom.store import ClassStore
from tests.classroom.reading import answers, exported, from_sample, hand
from tests.pupils import PupilPage, link_to


def test_a_list_pasted_again_adds_only_what_is_new(store):
    assert roster.add_names(store, ["Sam Lee", "Sam Lee", "José Núñez"]) == 3
    assert roster.add_names(store, ["NUNEZ JOSE", "Sam Lee", "Sam Lee", "Sam Lee", "Ada"]) == 2
    roster.add_names(store, [f"Pupil {number}" for number in range(60)])
    for one, other in combinations(roster.everyone(store), 2):
        assert sum(map(str.__ne__, one["pass"], other["pass"])) >= LEAST_DIFFERENCE
        assert one["picture"] != other["picture"]


def test_merging_counts_everything_once(store):
    store.advance("challenge")
    first, second = store.join(), store.join()
    for pupil, right, step in ((first, False, 4), (second, True, 1)):
        for report in (
            Answer("both", "Both?", str(right), right),
            Answer(pupil, "One?", "yes", None),
            Score("challenge 1", "classic", step, None, 1),
            Rolls(f"tally {pupil}", {6: 5, 7: 6}, "real"),
            Rolls(f"tap {pupil}", {2: 1}, "screen"),
            Arrival(id="lesson", title="Lesson", steps=6, step=step),
        ):
            store.save(pupil, report)
    store.label(store.alias(first), "Ada")
    passes = [pupil["pass"] for pupil in roster.everyone(store)]
    merge(store, first, second)

    [pupil] = roster.everyone(store)
    assert (pupil["token"], pupil["label"], pupil["pass"]) == (second, "Ada", passes[1])
    assert store.proved("pass", passes[0])["token"] == second
    assert hand(store) == [{2: 2, 6: 5, 7: 6}]
    both, *others = answers(store)
    assert (both["answer"], both["correct"], both["solved"], len(others)) == ("False", 0, 1, 2)
    assert [row["penalty"] for row in results.challenge_results(store)] == ["4"]
    assert [row["furthest"] for row in results.arrivals(store)] == [4]


def test_a_merged_pupil_carries_on_with_each_page_where_they_did_more(store):
    first, second = store.join(), store.join()

    def board(pupil, name):
        return PupilPage(link_to(store, pupil), "sb.Board()", name)

    for player, onlooker, name in ((first, second, "a.ipynb"), (second, first, "b.ipynb")):
        board(onlooker, name)
        board(player, name).send("roll")
    before = [board(first, "a.ipynb"), board(second, "b.ipynb")]
    merge(store, first, second)
    after = [board(second, name) for name in ("a.ipynb", "b.ipynb")]
    faces = [page.widget._frame["view"]["area"]["faces"] for page in before + after]
    assert all(faces)
    assert faces[:2] == faces[2:]


def test_a_removed_pupil_is_in_no_view_and_comes_back_whole(store):
    pupil = store.join()
    store.save(pupil, Rolls("prank", {12: 9}, "real"))
    store.drop(results.roll_entries(store, "hand", store.alias(pupil)))
    store.save(pupil, Rolls("true", {7: 1}, "real"))
    store.save(pupil, Arrival(id="lesson", title="Lesson", steps=6, step=1))
    roster.set_removed(store, pupil, True)
    assert not any([results.pupils(store), results.arrivals(store), exported(store, "rolls")])
    assert not store.proved("cookie", pupil)
    store.undo_drop(1)
    assert not hand(store)
    roster.set_removed(store, pupil, False)
    assert hand(store) == [{7: 1, 12: 9}]
    assert store.proved("cookie", pupil)


def test_an_erased_pupil_is_in_no_byte_of_the_folder(file):
    from_sample(file, "class-v2.sql")
    with closing((store := ClassStore(file)).database):
        pupil = roster.everyone(store)[0]
        kept = store.join(device=pupil["token"])
        store.label(pupil["alias"], "Ada Lovelace")
        store.save(
            pupil["token"], Answer("why", "Why?", "My own words. " * 99, None, kind="written")
        )
        store.save(kept, Answer("why", "Why?", "Another pupil", None, kind="written"))
        roster.erase(store, pupil["token"])
        left = b"".join(each.read_bytes() for each in file.parent.iterdir())
    traces = ["Ada Lovelace", "My own words", *(pupil[it] for it in ("token", "alias", "pass"))]
    assert [trace for trace in traces if trace.encode() in left] == []
    assert b"Another pupil" in left
