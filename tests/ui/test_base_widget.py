import json
import time
from itertools import count

import ipywidgets
import pytest
import traitlets

import shutbox_widgets as sb
from shutbox_widgets.text import TEST_LANGUAGE, speaking
from shutbox_widgets.ui.intents import intent
from shutbox_widgets.ui.records import names as record_names
from shutbox_widgets.ui.records.keeper import Record
from shutbox_widgets.ui.session import current_session
from shutbox_widgets.ui.widget import BaseWidget
from tests.widgets.listed import LISTED

TICKETS = count()


class Counter(BaseWidget):
    _script = "chart"
    total = traitlets.Int(0)

    def __init__(self, start=0, **traits):
        self.total, self.names = start, []
        record = Record("count", 1, "page", lambda: {"total": self.total}, self._load)
        super().__init__(records=[record], setup=str(start), **traits)

    def _load(self, data):
        self.total = data["total"]

    def _view(self):
        return {"total": self.total}

    @intent()
    def _on_add(self) -> None:
        self.total += 1
        self.names.append(self._fresh_id())

    @intent()
    def _on_clear(self) -> None:
        with self._undoable("Cleared."):
            self.total = 0


def send(widget, name, ticket=None, **arguments):
    ticket = ticket or f"t{next(TICKETS)}"
    widget._receive({"id": ticket, "name": name, "revision": 1, "arguments": arguments})
    return widget._frame


def stored(total):
    return {"count": json.dumps({"format": "count", "version": 1, "total": total})}


def test_a_tap_that_is_sent_again_counts_once():
    counter = Counter()
    for ticket in ("a", "b", "a", "b"):
        send(counter, "add", ticket)
    assert counter.total == 2


def test_a_tap_played_again_on_newer_work_counts_once_and_keeps_its_name():
    counter = Counter(key="k")
    send(counter, "add", "a")
    send(counter, "hello", stored=stored(10), rewind=True)
    send(counter, "add", "a")
    assert (counter.total, len(set(counter.names))) == (11, 1)


def test_discarded_work_can_be_put_back_until_there_is_new_work():
    counter = Counter(3)
    assert send(counter, "clear")["undo"] == "Cleared."
    assert send(counter, "put_back")["view"] == {"total": 3}
    send(counter, "clear")
    assert send(counter, "add")["undo"] == ""
    assert send(counter, "put_back")["view"] == {"total": 1}


def test_the_next_person_starts_clean_and_the_last_can_come_back():
    counter = Counter(5)
    totals = []
    for person in ("", "person-2/", "", "person-2/"):
        totals.append(send(counter, "hello", stored={}, person=person)["view"]["total"])
        send(counter, "add")
    assert totals == [5, 5, 6, 6]


def test_a_record_of_the_wrong_shape_changes_nothing_and_is_called_damaged():
    frame = send(Counter(2, key="k"), "hello", stored=stored("many"))
    assert (frame["view"], frame["records"][0]["damaged"]) == ({"total": 2}, True)


def test_changing_an_argument_or_the_order_of_activities_keeps_a_records_name(monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "test")

    def slots(start, groups):
        current_session().made.clear()
        found = {"alone": Counter(start)._frame["slot"]}
        for group in groups:
            with record_names.named(group):
                found[group] = Counter(start)._frame["slot"]
        return found

    assert slots(1, "ab") == slots(2, "ba")
    assert len(set(slots(1, "ab").values())) == 3


def test_long_work_shows_progress_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(time, "monotonic", count().__next__)
    counter, events = Counter(), []

    def start():
        steps = iter([0.25, 0.5])
        counter._work("Solving", steps, lambda: events.append("done"), lambda: events.append("no"))

    start()
    assert counter._frame["work"] == {"label": "Solving", "done": 0.25}
    assert send(counter, "work")["work"]["done"] == 0.5
    assert send(counter, "work")["work"] is None
    start()
    assert send(counter, "stop_work")["work"] is None
    assert events == ["done", "no"]


def test_a_widget_keeps_the_language_that_it_was_made_in():
    with speaking(TEST_LANGUAGE):
        counter = Counter()
    assert send(counter, "nonsense")["error"].startswith("[Ţĥááţ")


@pytest.mark.parametrize("name", LISTED)
def test_every_widget_refuses_an_unknown_argument_and_takes_those_of_ipywidgets(name):
    call = LISTED[name].removesuffix(")") + ("" if LISTED[name].endswith("()") else ", ")
    with pytest.raises(TypeError, match=f"{name} has no argument 'tooltp'.*mean 'tooltip'"):
        eval(call + "tooltp='x')")
    widget = eval(call + "layout={'width': '5em'}, tooltip='x', model_id='a1')")
    assert isinstance(widget, ipywidgets.DOMWidget)
    assert (widget.layout.width, widget.tooltip, widget.model_id) == ("5em", "x", "a1")
    widget.close()


def test_public_widgets_keep_their_family():
    assert isinstance(sb.Challenge(), sb.Board)
    assert sb.Board is sb.Board
