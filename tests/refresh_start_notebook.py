"""Rewrites the lists of pages in notebooks/start.ipynb. Run it after adding or renaming a page."""

import nbformat

from shutbox_widgets.hosts.pages.catalogue import Catalogue, content_root

START = content_root() / "notebooks" / "start.ipynb"
SECTIONS = {"games": "play", "explore": "explore", "lessons": "lessons"}


def line(page):
    address = page.file.name if page.folder == "notebooks" else f"../{page.name}"
    return f"- [{page.title}]({address}) {page.blurb}" + f" Ages {page.ages}." * bool(page.ages)


if __name__ == "__main__":
    notebook, pages = nbformat.read(START, 4), Catalogue().pages().values()
    for cell in notebook.cells:
        if lines := [line(page) for page in pages if page.section == SECTIONS.get(cell.id)]:
            cell.source = "\n".join([cell.source.partition("\n")[0], "", *lines])
    nbformat.write(notebook, START)
