"""Work that is done before a page is asked for: by the template, or else by a spare kernel.

It must leave no thread, socket, open file or widget, and it knows no pupil or class. The
generators pause wherever a kernel may be forked.
"""

import gc
import importlib
from collections.abc import Iterator
from contextlib import chdir

import shutbox_widgets

from ...text.choosing import offered_languages
from ...text.language import speaking, usual_language
from .page_kernel import PageKernel

# What pages load only once they are in use.
_LATER = ("classroom.records",)


def imports() -> Iterator[None]:
    """Import every public name, so that running a notebook costs only its own cells."""
    for name in dir(shutbox_widgets):
        getattr(shutbox_widgets, name)
        yield
    for name in _LATER:
        importlib.import_module(f"shutbox_widgets.{name}")


def first_page(kernel: PageKernel) -> None:
    """Load what every page needs."""
    _rehearse(kernel, "import shutbox_widgets as sb\nsb.Board()")


def every_page(kernel: PageKernel) -> Iterator[None]:
    """Open each of our pages in each language. A teacher's might do anything, so is left alone."""
    from ...course.authoring.publishing import paced_code
    from ...course.lessons.notebook_file import cells_of
    from ..pages.catalogue import Catalogue

    notebooks = [page.file for page in Catalogue().pages().values()]
    for language in dict.fromkeys([usual_language(), *offered_languages()]):
        for notebook in notebooks:
            own = "\n".join(cell.source for cell in cells_of(notebook) if cell.kind == "code")
            with chdir(notebook.parent), speaking(language):
                _rehearse(kernel, paced_code(notebook) or own)
            yield
    gc.collect()


def _rehearse(kernel: PageKernel, code: str) -> None:
    import ipywidgets

    kernel.rehearse(code)
    ipywidgets.Widget.close_all()
