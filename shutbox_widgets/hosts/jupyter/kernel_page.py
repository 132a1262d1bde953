"""What the server runs in a kernel, before the cells of that kernel's page."""

import os
import sys
from typing import Any

import shutbox_widgets

from ...classroom.link import ClassLink
from ...text.language import LANGUAGE_VARIABLE
from ...text.messages import notice_edits
from ...ui.session import current_session


def warm_up() -> None:
    """Import what any page will, while the kernel is a spare."""
    _ = shutbox_widgets.Board


def begin(folder: str, language: str, page: str, assets: str, link: list[Any] | None) -> None:
    """Give the kernel to a page. It has no other, so the whole process is that page's."""
    os.chdir(folder)
    sys.path_importer_cache.clear()
    os.environ[LANGUAGE_VARIABLE] = language
    session = current_session()
    session.served, session.page, session.assets = True, page, assets
    session.classroom = ClassLink(*link) if link else None
    notice_edits()  # A teacher may have changed a translation while this was a spare.
