"""Every widget in ipywidgets' containers, and with a `layout` of its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import run_all_cells, wait_ready, write_notebook
from tests.widgets.listed import LISTED

# Each container holds one widget and a plain neighbour.
CELL = """
import ipywidgets as w
def neighbour():
    return w.Button(description="Neighbour", layout=dict(flex="none"))
def grid(made):
    box = w.GridspecLayout(1, 3)
    box[0, :2], box[0, 2] = made, neighbour()
    return box
def sized(made, **layout):
    made.layout = dict(border="2px solid red", **layout)
    return w.HBox([made, neighbour()])
CONTAINERS = {
    "HBox": lambda made: w.HBox([made, neighbour()]),
    "Tab": lambda made: w.Tab([made, neighbour()]),
    "Accordion": lambda made: w.Accordion([made, neighbour()], selected_index=0),
    "GridspecLayout": grid,
    "AppLayout": lambda made: w.AppLayout(center=made, right_sidebar=neighbour()),
    "width": lambda made: sized(made, width="380px", height="220px"),
    "max_width": lambda made: sized(made, max_width="300px"),
}
widgets = [%s]
chosen, shown = w.ToggleButtons(options=list(CONTAINERS)), w.VBox()
def show(_):
    shown.children = [CONTAINERS[chosen.value](made).add_class(chosen.value) for made in widgets]
chosen.observe(show, "value")
show(None)
w.VBox([chosen, shown])
"""
MEASURE = """(container) => {
  const holder = container.querySelector(".sb-holder");
  const button = container.querySelector(".widget-button");
  const [own, outer] = [holder, container].map((each) => each.getBoundingClientRect());
  const beside = button?.checkVisibility() && button.getBoundingClientRect();
  const scrolls = getComputedStyle(holder).overflowY === "auto";
  const play = holder.querySelector(".sb-play");
  return {
    width: Math.round(own.width),
    height: Math.round(own.height),
    border: getComputedStyle(holder).borderTopColor,
    faults: Object.entries({
      overlaps: beside && beside.width > 0 && beside.left < own.right - 1,
      spills: own.right > outer.right + 1 || holder.scrollWidth > holder.clientWidth + 1,
      cut: !scrolls && holder.scrollHeight > holder.clientHeight + 8,
      stretched: play?.offsetHeight > innerHeight / 2,
    }).filter(([, found]) => found).map(([fault]) => fault),
  };
}"""
SIZES = {"width": {"width": 380, "height": 220}, "max_width": {"width": 300}}


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_every_widget_keeps_to_its_place(host, lab, own_folder, page):
    name = f"containers-{host}.ipynb"
    write_notebook(own_folder / name, CELL % ", ".join(LISTED.values()))
    page.in_jupyter = True
    page.set_viewport_size({"width": 1300, "height": 1400})
    if host == "voila":
        page.goto(f"{lab.origin}/voila/render/{name}?token=test")
    else:
        page.goto(f"{lab.origin}/lab/workspaces/containers/tree/{name}?token=test")
        run_all_cells(page)
    wait_ready(page, len(LISTED))

    for kind in ["HBox", "Tab", "Accordion", "GridspecLayout", "AppLayout", *SIZES]:
        page.get_by_role("button", name=kind, exact=True).click()
        expect(page.locator(f".{kind} .sb[data-ready]")).to_have_count(len(LISTED))
        expect(page.locator(".sb-chart[data-status=loading]")).to_have_count(0)
        measured = page.locator(f".{kind}").evaluate_all(f"(all) => all.map({MEASURE})")
        found = dict(zip(LISTED, measured, strict=True))
        assert {name: it["faults"] for name, it in found.items() if it["faults"]} == {}, kind
        for name, it in found.items():
            if kind in SIZES:
                assert it == it | SIZES[kind] | {"border": "rgb(255, 0, 0)"}, (kind, name)
            else:
                assert it["width"] > 500, (kind, name)
    # Voilà's stock template asks for these itself.
    page.problems[:] = [it for it in page.problems if not re.search("fontawesome|mathjax", it)]
