import pytest

from shutbox_widgets.classroom import results
from shutbox_widgets.classroom.errors import ClassError, Refused
from shutbox_widgets.classroom.link import opened
from shutbox_widgets.classroom.reports import Answer, Retraction, Rolls, Score
from shutbox_widgets.classroom.store import MOST_NAMES_EACH
from tests.classroom.reading import answers, exported, hand
from tests.pupils import PupilPage, link_to


def test_a_report_counts_once_and_can_be_withdrawn(store):
    pupil, other = store.join(), store.join()
    for _ in range(2):
        store.save(pupil, Rolls("tap", {7: 1}, "real"))
    store.save(other, Retraction("tap"))
    assert hand(store) == [{7: 1}]
    store.save(pupil, Retraction("tap"))
    assert hand(store) == []


def test_bulk_rolls_are_kept_apart(store):
    pupil = store.join()
    for source, count in (("real", 1), ("screen", 2), ("bulk", 100_000)):
        store.save(pupil, Rolls(source, {7: count}, source))
    assert hand(store) == [{7: 3}]
    assert results.rolls(store, "bulk") == {store.alias(pupil): {7: 100_000}}


def test_a_new_pool_clears_rolls_and_scores_but_keeps_answers_and_exports(store):
    pupil = store.join()
    for report in (Rolls("r", {5: 2}, "real"), Score("s", "", 10**22), Answer("q", "?", "7", None)):
        store.save(pupil, report)
    store.advance("pool")
    store.save(pupil, Answer("q", "?", "changed", None))
    assert (hand(store), results.scores(store)) == ([], {})
    assert [row["answer"] for row in answers(store)] == ["7"]
    assert results.export(store, "rolls")[1][2:] == [1, "real", 5, 2]
    assert exported(store, "scores")[0]["penalty"] == str(10**22)


def test_a_dropped_entry_stays_dropped_until_the_teacher_undoes_it(store):
    pupil, prank = store.join(), Rolls("prank", {12: 500}, "real")
    store.save(pupil, prank)
    store.drop(results.roll_entries(store, "hand", store.alias(pupil)))
    store.save(pupil, Retraction("prank"))
    store.save(pupil, prank)
    assert hand(store) == []
    store.undo_drop(results.last_drop(store, "rolls"))
    assert hand(store) == [{12: 500}]


def test_a_pupils_text_stays_text(store):
    store.save(store.join(), Answer("q", "'); DROP TABLE answers", "=1+1", False))
    [row] = exported(store, "answers")
    assert row["prompt"].endswith("DROP TABLE answers")
    assert row["answer"] == "'=1+1"


def test_a_class_of_forty_has_forty_different_animals(store):
    assert len({store.alias(store.join()).split()[1] for _ in range(40)}) == 40


def test_a_full_disk_is_explained_and_nothing_is_lost(store, file):
    page, database = PupilPage(link_to(store, store.join())), opened(str(file)).database
    database.read("PRAGMA max_page_count=1")  # SQLite raises this to the file's present size.
    for number in range(40):
        page.report(Answer(f"q{number}", "long " * 80, "7", None))
    assert page.status["text"].startswith("Not saved yet. The teacher's computer has no disk")
    assert len(answers(store)) < 40
    database.read("PRAGMA max_page_count=10000")
    page.send("nudge")
    assert "Saved" in page.status["text"]
    assert len(answers(store)) == 40


def test_one_pupil_cannot_add_without_end(store, monkeypatch):
    monkeypatch.setattr("shutbox_widgets.classroom.intake.MOST_ENTRIES_EACH", 1)
    pupil = store.join()
    store.save(pupil, Rolls("a", {7: 1}, "real"))
    with pytest.raises(ClassError, match="all that one pupil can add"):
        store.save(pupil, Rolls("b", {7: 1}, "real"))


def test_clearing_and_entering_again_counts_the_rolls_once(store):
    pupil, first = store.join(), Rolls("first", {7: 5}, "real")
    store.save(pupil, first)
    store.save(pupil, Retraction("first", cleared=True))
    store.save(pupil, Retraction("never sent", cleared=True))
    store.save(pupil, Rolls("again", {7: 5}, "real"))
    assert hand(store) == [{7: 5}]
    for _ in range(2):  # Undo of the Clear, sent twice.
        store.save(pupil, first)
    assert hand(store) == [{7: 10}]


def test_after_a_new_pool_undo_reaches_the_export_and_clear_does_not(store):
    pupil, kept = store.join(), Rolls("kept", {7: 1}, "real")
    store.save(pupil, kept)
    store.save(pupil, Rolls("slip", {12: 1}, "real"))
    store.advance("pool")
    store.save(pupil, Retraction("slip"))
    store.save(pupil, Retraction("kept", cleared=True))
    store.save(pupil, kept)
    assert [(row["pool"], row["total"]) for row in exported(store, "rolls")] == [("1", "7")]
    assert hand(store) == []


def test_undo_drop_brings_back_nothing_from_a_closed_pool_or_that_its_pupil_took_back(store):
    pupil = store.join()
    for name in ("prank", "slip"):
        store.save(pupil, Rolls(name, {12: 9}, "real"))
        store.drop(results.roll_entries(store, "hand", store.alias(pupil)))
        if name == "prank":
            store.advance("pool")
            assert not results.last_drop(store, "rolls")
    store.save(pupil, Retraction("slip"))
    for _ in range(2):
        store.undo_drop(results.last_drop(store, "rolls"))
    assert exported(store, "rolls") == []


def test_a_late_copy_of_a_report_does_not_undo_its_retraction(store):
    pupil, tap = store.join(), Rolls("tap", {7: 1}, "real")
    store.save_all(pupil, [(1.0, tap), (2.0, Retraction("tap"))])
    store.save_all(pupil, [(1.0, tap)])
    assert hand(store) == []


def test_a_turn_in_an_old_challenge_is_exported_but_never_called_saved(store, file):
    page = PupilPage(link_to(store, store.join()))
    for _ in range(2):
        store.advance("challenge")
    page.report(Score("challenge 1", "9", 12, 0.5, 1))
    assert (page.status["failed"], page.status["waiting"]) == (True, False)
    assert page.status["text"].startswith("Not counted in your class. Your teacher has started")
    assert results.challenge_results(store) == []
    assert [row["challenge"] for row in exported(store, "scores")] == ["1"]


def test_the_first_try_stands_and_a_reworded_question_stays_one_question(store):
    slow, quick = store.join(), store.join()
    store.save(slow, Answer("q", "Likeliest?", "Two", False, option="2"))
    store.save(slow, Answer("q", "Likeliest?", "Seven", True, option="7", attempt=2))
    store.save(quick, Answer("q", "Most likely?", "A two", False, option="2"))
    assert [
        (r["prompt"], r["option"], r["correct"], r["tries"], r["solved"]) for r in answers(store)
    ] == [
        ("Most likely?", "2", 0, 2, 1),
        ("Most likely?", "2", 0, 1, 0),
    ]


def test_a_written_answer_is_kept_whole_even_with_half_an_emoji(store):
    store.save(store.join(), Answer("why", "Why?", "So. " * 400 + "\ud83c", None, kind="written"))
    assert answers(store)[0]["answer"] == "So. " * 400 + "?"


def test_one_device_cannot_use_up_the_names(store):
    device = store.join()
    for _ in range(MOST_NAMES_EACH - 1):
        store.join(device=device)
    with pytest.raises(Refused, match="all the names"):
        store.join(device=device)
    assert store.join()
