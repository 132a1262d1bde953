import json

import pytest

from shutbox_widgets.classroom import outbox, results
from shutbox_widgets.classroom.link import opened
from shutbox_widgets.classroom.reports import Answer, Rolls
from tests.classroom.reading import answers
from tests.pupils import link_to


def stuck_outbox(store, pupil):
    """An outbox with rolls and an answer waiting, whose file can then be written again."""
    file = str(store.database.path)
    line = outbox.Outbox(link_to(store, pupil))
    opened(file).database.read("PRAGMA query_only=ON")
    line.send(Rolls("tap", {7: 2}, "real"), Answer("q", "?", "7", False))
    opened(file).database.read("PRAGMA query_only=OFF")
    return line


def test_waiting_reports_survive_a_refresh_and_count_once(store):
    pupil = store.join()
    line = stuck_outbox(store, pupil)
    assert (line.status()["failed"], line.status()["waiting"]) == (True, True)
    kept = json.dumps(line.save())
    for _ in range(2):
        refreshed = outbox.Outbox(link_to(store, pupil))
        refreshed.load(json.loads(kept))
        refreshed.retry()
        assert refreshed.status()["text"] == "✓ Saved to your class"
    assert list(results.rolls(store, "hand").values()) == [{7: 2}]
    assert len(answers(store)) == 1


def test_a_browser_cannot_edit_what_waits_or_pass_it_to_another_pupil(store):
    line = stuck_outbox(store, store.join())
    kept = line.save()
    forged = {**kept, "waiting": kept["waiting"].replace("false", "true")}
    for bad in (forged, {}, {"waiting": [1]}, {"waiting": "[]", "seal": "é"}):
        with pytest.raises(ValueError, match="damaged"):
            line.load(bad)
    assert line.save() == kept
    with pytest.raises(ValueError, match="damaged"):
        outbox.Outbox(link_to(store, store.join())).load(kept)
