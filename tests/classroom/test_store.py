import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from shutbox_widgets.classroom import outbox, results
from shutbox_widgets.classroom.database import ClassError
from shutbox_widgets.classroom.reports import Answer, Retraction, Rolls, Score
from shutbox_widgets.classroom.store import ClassStore


@pytest.fixture
def file(tmp_path):
    return tmp_path / "class.sqlite"


@pytest.fixture
def store(file):
    store = ClassStore(file)
    yield store
    store.database.close()


def hand(store):
    return list(results.rolls(store, "hand").values())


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
    assert (hand(store), results.scores(store)) == ([], [])
    assert [row["answer"] for row in results.answers(store)] == ["7"]
    assert results.export(store, "rolls").splitlines()[1].endswith(",1,real,5,2")
    assert str(10**22) in results.export(store, "scores")


def test_a_dropped_entry_stays_dropped_until_the_teacher_undoes_it(store):
    pupil, prank = store.join(), Rolls("prank", {12: 500}, "real")
    store.save(pupil, prank)
    store.drop(results.roll_entries(store, "hand", store.alias(pupil)))
    store.save(pupil, Retraction("prank"))
    store.save(pupil, prank)
    assert hand(store) == []
    store.undo_drop()
    assert hand(store) == [{12: 500}]


def test_a_pupils_text_stays_text(store):
    store.save(store.join(), Answer("q", "'); DROP TABLE answers", "=1+1", False))
    [row] = csv.DictReader(results.export(store, "answers").splitlines())
    assert row["prompt"].endswith("DROP TABLE answers")
    assert row["answer"] == "'=1+1"


def test_deleting_a_class_leaves_nothing_on_disk(store, file):
    pupil, code = store.join(), store.setting("code")
    store.save(pupil, Answer("q", "?", "a telltale answer", None))
    store.erase()
    assert store.alias(pupil) is None
    assert store.setting("code") != code
    assert not any(b"telltale" in each.read_bytes() for each in file.parent.iterdir())


def test_a_class_of_forty_has_forty_different_animals(store):
    assert len({store.alias(store.join()).split()[1] for _ in range(40)}) == 40


def test_a_full_disk_is_explained_and_nothing_is_lost(store, file):
    line, database = outbox.Outbox(str(file), store.join()), outbox._opened(str(file)).database
    database.read("PRAGMA max_page_count=1")  # SQLite raises this to the file's present size.
    for number in range(40):
        line.send(Answer(f"q{number}", "long " * 80, "7", None))
    assert line.status()["text"].startswith("Not saved yet. The teacher's computer has no disk")
    assert len(results.answers(store)) < 40
    database.read("PRAGMA max_page_count=10000")
    line.retry()
    assert "Saved" in line.status()["text"]
    assert len(results.answers(store)) == 40


def test_one_pupil_cannot_add_without_end(store, monkeypatch):
    monkeypatch.setattr("shutbox_widgets.classroom.store.MOST_ENTRIES_EACH", 1)
    pupil = store.join()
    store.save(pupil, Rolls("a", {7: 1}, "real"))
    with pytest.raises(ClassError, match="all that one pupil can add"):
        store.save(pupil, Rolls("b", {7: 1}, "real"))


def test_a_version_1_class_opens_whole(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((Path(__file__).parents[1] / "samples/class-v1.sql").read_text())
    store = ClassStore(file)
    assert (store.setting("code"), store.alias("sample-token")) == ("BCD346", "Brave Otter")
    assert hand(store) == [{7: 2, 12: 1}]
    assert results.rolls(store, "bulk") == {"Brave Otter": {7: 100}}
    assert [(row["answer"], row["revealed"]) for row in results.answers(store)] == [("7", 1)]
    assert [row["penalty"] for row in results.scores(store)] == ["12"]
    assert [row["mistakes"] for row in results.challenge_results(store)] == [0.5]


def test_a_newer_or_damaged_file_is_refused_and_left_alone(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version=2")
    for content, reason in ((file.read_bytes(), "newer"), (b"not a database" * 99, "damaged")):
        file.write_bytes(content)
        with pytest.raises(ClassError, match=reason):
            ClassStore(file)
        assert file.read_bytes() == content
