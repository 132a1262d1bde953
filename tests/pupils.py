"""Puts the widgets that a test makes in a class."""

import uuid
from contextlib import contextmanager

import shutbox_widgets as sb
from shutbox_widgets.classroom.link import ClassLink, opened
from shutbox_widgets.ui.hosting import Stack
from shutbox_widgets.ui.session import Session, current_session

LAB = 'sb.RollingLab(show=["real"])'


def link_to(store, pupil):
    return ClassLink(str(store.database.path), pupil, owner=f"owner-{pupil[:8]}")


def sit_down(store, monkeypatch, pupil=None):
    """As a new pupil, as `pupil`, or with "" as the teacher. Returns their token."""
    pupil = store.join() if pupil is None else pupil
    monkeypatch.setattr(current_session(), "classroom", link_to(store, pupil))
    monkeypatch.setattr(current_session(), "saver", None)
    return pupil


@contextmanager
def unwritable(file):
    """Pages in this process can read the class's file, but not write to it."""
    opened(str(file)).database.read("PRAGMA query_only=ON")
    try:
        yield
    finally:
        opened(str(file)).database.read("PRAGMA query_only=OFF")


class PupilPage:
    """One open page, whose `code` makes a widget or a lesson. Its browser holds nothing."""

    def __init__(self, link, code=LAB, name="notebooks/own.ipynb"):
        self.session = Session(served=True, page=name, classroom=link)
        with self.session.entered():
            self.shown = eval(code, {"sb": sb})
        self.widget = self.shown._first if isinstance(self.shown, Stack) else self.shown
        self.send("hello", stored={})

    def send(self, name, /, ticket=None, to=None, **arguments):
        """An intent, and the frame that answers it."""
        message = {"id": ticket or uuid.uuid4().hex, "name": name, "arguments": arguments}
        return self.receive(message, to)

    def receive(self, message, to=None):
        widget = to or self.widget
        with self.session.entered():
            widget._receive({"revision": widget._frame["revision"], **message})
        return widget._frame

    def report(self, *reports):
        with self.session.entered():
            self.widget._report(*reports)

    @property
    def status(self):
        return self.widget._frame["classroom"]
