"""Work that a spare kernel does before its page is asked for."""

import gc

import shutbox_widgets


def warm_up() -> None:
    """Import every public name, so that running a notebook costs only its own cells."""
    for name in dir(shutbox_widgets):
        getattr(shutbox_widgets, name)
    # What is loaded by now stays for good, so the collector need not pause a tap to check it.
    gc.freeze()
