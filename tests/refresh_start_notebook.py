"""Rewrites notebooks/start.ipynb and the units. Run it after adding or renaming a page."""

import nbformat

from shutbox_widgets.course.our_content import content_root
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.home import PRINTABLES, TOOLS, home_values

FOLDER = content_root() / "notebooks"


def line(about, address=None):
    address = address or f"../{about.name}".removeprefix("../notebooks/")
    ages = f" Ages {about.ages}." * bool(about.ages)
    return f"- [{about.title}]({address}) {about.blurb}{ages}"


def notebooks():
    """Each one's Markdown cells, by their ids."""
    home = home_values(Catalogue())
    lists = {
        "about": [
            "# Roll the dice. Shut the box.\n",
            "Roll two dice, and shut tiles that add up to your roll. Keep going until no tiles do."
            " Shut them all, and you have shut the box!\n",
            line(home["play"]),
        ],
        "lessons": ["## Lessons\n", *(line(it, f"unit-{it.id}.ipynb") for it in home["units"])],
        "games": ["## Games\n", *map(line, home["games"])],
        "explore": ["## Explore\n", *map(line, [*home["explorers"], home["practice"]])],
        "teachers": [
            "## For teachers\n",
            "To read a lesson’s guide and answers, open its notebook in JupyterLab.\n",
            *(line(Catalogue().pages()[name]) for name in (*TOOLS, PRINTABLES)),
            "- [Change the rules](dashboards/rules.ipynb) Sliders, a board and its exact odds.",
            "- [Compare strategies](dashboards/strategies.ipynb) A table and a chart for any game.",
        ],
    }
    units = {
        f"unit-{it.id}": {"unit": [f"# {it.title}\n", f"{it.blurb}\n", *map(line, it.pages)]}
        for it in home["units"]
    }
    return {
        FOLDER / f"{name}.ipynb": {id: "\n".join(lines) for id, lines in cells.items()}
        for name, cells in {"start": lists, **units}.items()
    }


if __name__ == "__main__":
    metadata = nbformat.read(FOLDER / "start.ipynb", 4).metadata
    for file, sources in notebooks().items():
        cells = [nbformat.v4.new_markdown_cell(text, id=id) for id, text in sources.items()]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), file)
