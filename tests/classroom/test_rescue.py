import os
import shutil

import pytest

from shutbox_widgets.classroom import results
from shutbox_widgets.classroom.reports import Rolls
from shutbox_widgets.classroom.store import ClassStore
from tests.classroom.reading import damage, from_sample, hand
from tests.pupils import PupilPage, link_to


def closed_class(file, taps=1000):
    store = ClassStore(file)
    pupil = store.join()
    store.advance("pool")
    store.save_all(pupil, [(0, Rolls(str(tap), {7: 1}, "real")) for tap in range(taps)])
    store.database.close()
    return pupil


@pytest.mark.parametrize(
    ("name", "least"), [("rolls", 700), ("entries", 900), ("pupils", 1000), ("settings", 1000)]
)
def test_damage_in_the_middle_loses_only_the_damaged_page(file, name, least):
    pupil = closed_class(file)
    damage(file, name, leaf=1)
    store = ClassStore(file)
    [rolls] = hand(store)
    assert least <= rolls[7] <= 1000 - (least < 1000)
    assert b"\xff" * 4096 in store.database.damaged_copy.read_bytes()
    store.save(pupil, Rolls("more", {2: 1}, "real"))
    assert hand(store) == [{**rolls, 2: 1}]
    assert store.database.read("PRAGMA integrity_check")[0][0] == "ok"


def test_a_damaged_version_1_class_is_rescued_and_migrated(file):
    damage(from_sample(file, "class-v1.sql"), "answers")
    store = ClassStore(file)
    assert (hand(store), results.questions(store)) == ([{7: 2, 12: 1}], {})


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be removed")
@pytest.mark.parametrize("folder_too", [False, True])
def test_a_removed_file_is_never_called_saved_and_can_be_put_back(tmp_path, folder_too):
    (file := tmp_path / "data" / "class.sqlite").parent.mkdir()
    store = ClassStore(file)
    page = PupilPage(link_to(store, store.join()))
    page.report(Rolls("before", {7: 1}, "real"))
    shutil.rmtree(file.parent) if folder_too else file.unlink()
    page.report(Rolls("after", {8: 1}, "real"))
    assert page.status["text"].startswith("Not saved yet. The class's file has been removed.")
    with pytest.raises(ValueError, match="removed"):
        ClassStore(file, keeper=False)  # As a page that is opened now would.
    assert not file.exists()
    store.rescue(store.settings())
    page.send("nudge")
    assert not page.status["failed"]
    assert hand(ClassStore(file)) == [{7: 1, 8: 1}]
    assert {each.stat().st_mode & 0o077 for each in file.parent.iterdir()} == {0}
