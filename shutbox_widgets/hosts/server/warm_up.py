"""Work that is done before a page is asked for: by the template, or else by a spare kernel.

It must leave no thread, socket, open file or widget, and depend on no pupil or language.
"""

import gc
from collections.abc import Iterator

import shutbox_widgets


def first_page() -> None:
    """Load what every page needs."""
    shutbox_widgets.Board  # noqa: B018


def other_pages() -> Iterator[None]:
    """Load the rest, in short steps, between which a kernel can be forked."""
    for name in dir(shutbox_widgets):
        getattr(shutbox_widgets, name)
        yield


def warm_up() -> None:
    """Import every public name, so that running a notebook costs only its own cells."""
    for name in dir(shutbox_widgets):
        getattr(shutbox_widgets, name)
    # What is loaded by now stays for good, so the collector need not pause a tap to check it.
    gc.freeze()
