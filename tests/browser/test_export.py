"""Notebooks as they are stored, exported with no kernel and read with no network."""

import re

import nbformat
import pytest
from nbconvert import HTMLExporter

from tests.refresh_notebooks import ROOT

IS_WIDGET = (
    r"sb\.(Chart|Board|DiceSums)\(|lesson\.(activity|reveal|ponder|sketch|choice|tiles|number"
    r"|probability|written)\("
)


@pytest.mark.parametrize("name", ["notebooks/tour.ipynb", "lessons/03-which-total-wins.ipynb"])
def test_an_export_shows_a_picture_for_each_widget(name, browser):
    notebook = nbformat.read(ROOT / name, as_version=4)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    with_widgets = [at for at, source in enumerate(code) if re.search(IS_WIDGET, source)]
    assert len(with_widgets) >= 3
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(HTMLExporter().from_notebook_node(notebook)[0])
        widths = page.locator(".jp-CodeCell").evaluate_all(
            "(cells) => cells.map((it) => it.querySelector('.jp-RenderedSVG img')?.naturalWidth)"
        )
    assert [code[at] for at in with_widgets if not widths[at]] == []
