"""Puts the widgets that a test makes in a class."""

from shutbox_widgets.classroom.link import ClassLink
from shutbox_widgets.ui.session import current_session


def link_to(store, pupil):
    return ClassLink(str(store.database.path), pupil, seal="seal")


def sit_down(store, monkeypatch, pupil=None):
    """As a new pupil, as `pupil`, or with "" as the teacher. Returns their token."""
    pupil = store.join() if pupil is None else pupil
    monkeypatch.setattr(current_session(), "classroom", link_to(store, pupil))
    return pupil
