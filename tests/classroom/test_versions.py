import os
import sqlite3
from contextlib import closing

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom import results, schema
from shutbox_widgets.classroom.class_folder import delete_files
from shutbox_widgets.classroom.errors import ClassError
from shutbox_widgets.classroom.markbook import markbook
from shutbox_widgets.classroom.marks import Marks
from shutbox_widgets.classroom.reports import Answer
from shutbox_widgets.classroom.store import ClassStore
from shutbox_widgets.classroom.version_1_labels import rules_id
from shutbox_widgets.formats.spreadsheet import to_csv
from tests.classroom.reading import answers, exported, from_sample, hand
from tests.pupils import sit_down

CLASSIC = "Tiles 1 to 9 · one die or two once no tile is above 6"
FIRST_EXPORTS = ("rolls", "answers", "scores")
SAVED = "2026-12-25T11:56:52+00:00"


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]


def test_a_version_1_class_opens_whole_and_exports_as_it_did(file):
    store = ClassStore(from_sample(file, "class-v1.sql"))
    assert (store.setting("code"), store.alias("sample-token")) == ("BCD346", "Brave Otter")
    assert hand(store) == [{7: 2, 12: 1}]
    assert results.rolls(store, "bulk") == {"Brave Otter": {7: 100}}
    assert [(row["answer"], row["revealed"]) for row in answers(store)] == [("7", 1)]
    assert [row["mistakes"] for row in results.challenge_results(store)] == [0.5]
    assert [to_csv(results.export(store, kind))[1:].splitlines()[:2] for kind in FIRST_EXPORTS] == [
        ["alias,saved,pool,source,total,count", f"Brave Otter,{SAVED},1,real,7,2"],
        [
            "alias,saved,question,prompt,answer,correct",
            f"Brave Otter,{SAVED},q,Which total wins?,7,",
        ],
        [
            "alias,saved,pool,rules,penalty,mistakes,challenge",
            f"Brave Otter,{SAVED},1,Tiles 1 to 9,12,,",
        ],
    ]
    assert [store.pupil(each)["inherits"] for each in ("sample-token", store.join())] == [1, 0]


def test_a_version_2_class_opens_whole_and_is_laid_out_like_a_new_one(file, tmp_path):
    store = ClassStore(from_sample(file, "class-v2.sql"))
    assert hand(store) == [{7: 2, 12: 1}]
    firsts = ["2", "Rising", "It has six ways."]
    assert markbook(store)[1] == ["Brave Otter", "Ada", 0, 1, *firsts, 1, 0]
    assert [(row["dice"], row["total"]) for row in exported(store, "other_rolls")] == [
        ("2d8", "16")
    ]
    assert [(row["topic"], row["solved"]) for row in exported(store, "practice")] == [
        ("bonds", "1")
    ]
    assert [row["rules"] for row in exported(store, "scores")] == [sb.Rules().label] * 2
    assert [row["step"] for row in results.arrivals(store)] == [2]
    assert [row["text"] for row in store.database.read("SELECT * FROM records")] == ["{}"]
    layout, new = "SELECT sql FROM sqlite_master ORDER BY name", ClassStore(tmp_path / "new.sqlite")
    assert store.database.read(layout) == new.database.read(layout)


def test_a_version_3_class_opens_whole_and_is_laid_out_like_a_new_one(file, tmp_path):
    store = ClassStore(from_sample(file, "class-v3.sql"))
    assert hand(store) == [{7: 2, 12: 1}]
    assert store.proved("cookie", "sample-token")["label"] == "Ada"
    layout, new = "SELECT sql FROM sqlite_master ORDER BY name", ClassStore(tmp_path / "new.sqlite")
    assert store.database.read(layout) == new.database.read(layout)


def test_version_2s_practice_set_is_still_on_and_its_answers_are_in_the_markbook(file, monkeypatch):
    order = """REPLACE INTO settings VALUES ('given_practice', '["bonds", 1, "7"]')"""
    store = ClassStore(from_sample(file, "class-v2.sql", order))
    marks = Marks(store)
    assert [(it.kind, *marks.result(it, "sample-token")[1:3]) for it in marks.work] == [
        ("lesson", 0, 1),
        ("practice", 0, 10),
    ]
    sit_down(store, monkeypatch)
    assert sb.Practice("draws")._run.series == ("bonds", 1, "7")


def test_version_1s_words_join_their_ids(file):
    store = ClassStore(from_sample(file, "class-v1.sql", f"UPDATE scores SET rules = '{CLASSIC}'"))
    assert list(results.scores(store)) == [sb.Rules().id]
    assert exported(store, "scores")[0]["rules"] == CLASSIC
    for pupil, words in ((store.join(), "7"), ("sample-token", "8")):
        store.save(pupil, Answer("race", "Who wins?", words, None, option="seven", formerly="q"))
    assert [(row["question"], row["option"], row["revealed"]) for row in answers(store)] == [
        ("race", "seven", 1)
    ] * 2


@pytest.mark.parametrize(
    ("label", "rules"),
    [
        (CLASSIC, {}),
        ("Tile 1 · always one die", {"tiles": 1, "one_die": "always"}),
        (
            "Tiles 2, 5 and 11 · always two dice · Thai moves · Missionary scoring",
            {"tiles": (2, 5, 11), "one_die": "never", "moves": "thai", "scoring": "count"},
        ),
        (
            "Tiles 2 to 12 · one die once the tiles total 6 or less · at most 1 tile a move · "
            "Unlucky Seven · start with the 2 · finish with the 3 · pub-digit scoring",
            {"tiles": range(2, 13), "one_die": "auto", "max_tiles": 1, "unlucky_seven": True}
            | {"start_with": 2, "finish_with": 3, "scoring": "digits"},
        ),
    ],
)
def test_a_version_1_label_names_its_rule_set(label, rules):
    assert sb.Rules.from_id(rules_id(label)) == sb.Rules(**rules)


def test_the_old_file_is_backed_up_first_and_goes_when_the_class_is_deleted(file):
    before = dump(from_sample(file, "class-v1.sql"))
    store, backup = ClassStore(file), file.with_name("class.sqlite.version-1")
    assert dump(backup) == before != dump(file)
    assert os.name != "posix" or backup.stat().st_mode & 0o077 == 0
    store.database.close()
    delete_files(file)
    assert not list(file.parent.iterdir())


def test_a_migration_that_fails_changes_nothing(file, monkeypatch):
    before = dump(from_sample(file, "class-v1.sql"))
    monkeypatch.setattr(schema, "rules_id", lambda label: 1 / 0)
    with pytest.raises(ClassError):
        ClassStore(file)
    assert dump(file) == before
    monkeypatch.undo()
    assert hand(ClassStore(file)) == [{7: 2, 12: 1}]


def test_a_newer_or_unreadable_file_is_refused_and_left_alone(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute(f"PRAGMA user_version={schema.VERSION + 1}")
    for content, reason in ((file.read_bytes(), "newer"), (b"not a database" * 99, "damaged")):
        file.write_bytes(content)
        with pytest.raises(ClassError, match=reason):
            ClassStore(file)
        assert file.read_bytes() == content
