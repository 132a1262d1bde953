"""Random double taps, refreshes and second tabs lose nothing and count nothing twice.

To play only some widgets: FINGERS=Board,Daily pytest tests/browser/test_fingers.py
"""

import os
import random

import pytest
from playwright.sync_api import TimeoutError as NotInTime

from tests.browser.support import double_tap, settle, wait_ready
from tests.widgets.listed import LISTED

NAMES = os.environ.get("FINGERS", ",".join(LISTED)).split(",")
BUTTONS = ".sb-content button:visible:not([aria-disabled=true], :disabled)"
WATCH = """
    window.print = () => {};
    window.landed = [];
    addEventListener("click", ({ target, isTrusted }) => {
        const control = isTrusted && target.closest("button, summary, a");
        // A second tap may find its control greyed out, and then does nothing.
        if (control?.live) landed.push(control.repeats);
    });
    // Noted before the click is handled, which may take the control off the page.
    addEventListener("pointerdown", ({ target }) => {
        const control = target.closest("button, summary, a");
        if (!control) return;
        control.repeats = Boolean(target.closest("[data-repeats]"));
        control.live = !target.closest("[aria-disabled=true]");
    });
    // What a pupil can read and has chosen. A part that a refresh may forget is `data-fleeting`.
    window.seen = () => [...document.querySelectorAll(".sb-content")].map((content) => {
        const copy = content.cloneNode(true);
        for (const part of copy.querySelectorAll("[data-fleeting], .sb-chart")) part.remove();
        const pressed = [...copy.querySelectorAll("[aria-pressed=true]")];
        return [copy.textContent, ...pressed.map((it) => it.ariaLabel ?? it.textContent)].join("|");
    });
"""


def play(page, fingers, taps):
    for _ in range(taps):
        for index, name in enumerate(NAMES):
            buttons = page.locator(".sb[data-ready]").nth(index).locator(BUTTONS)
            if count := buttons.count():
                page.evaluate("landed.length = 0")
                double_tap(buttons.nth(fingers[name].randrange(count)))
                first, *more = page.evaluate("landed")
                assert not more or (first and more == [True]), f"{name} took a double tap as two"
    return settle(page).evaluate("seen()")


def assert_shows(page, wanted, among=NAMES):
    pairs = [(index, wanted[index]) for index, name in enumerate(NAMES) if name in among]
    same = "(pairs) => { const now = seen(); return pairs.every(([at, it]) => now[at] === it) }"
    try:
        page.wait_for_function(same, arg=pairs, timeout=15_000)
    except NotInTime:
        now = page.evaluate("seen()")
        pytest.fail(
            "\n".join(f"{NAMES[i]}:\n  {it}\n  {now[i]}" for i, it in pairs if now[i] != it)
        )


def assert_follows(tab, leader, wanted):
    """A widget looks the same in both tabs, unless it keeps a draft or a record for one alone."""
    own, lasting = (
        " ".join(key for page in (tab, leader) for key in page.evaluate(f"Object.keys({area})"))
        for area in ("sessionStorage", "localStorage")
    )
    assert_shows(tab, wanted, [it for it in NAMES if f":{it}#" in lasting and f":{it}#" not in own])


def test_every_widget_survives_random_fingers(show, page):
    # Each has its own, since the daily game changes with the date.
    fingers = {name: random.Random(name + os.environ.get("FINGERS_SEED", "")) for name in NAMES}
    page.context.add_init_script(WATCH)
    page.emulate_media(reduced_motion="reduce")
    wait_ready(show(*(LISTED[name] for name in NAMES)), len(NAMES))
    untouched = page.evaluate("seen()")
    played = play(page, fingers, 2)
    assert played != untouched

    wait_ready(page.reload() and page, len(NAMES))
    assert_shows(page, played)

    other = page.context.new_page()
    other.emulate_media(reduced_motion="reduce")
    wait_ready(other.goto(page.url) and other, len(NAMES))
    assert_follows(other, page, played)
    assert_follows(page, other, play(other, fingers, 1))

    page.bring_to_front()
    played = play(page, fingers, 1)
    assert_follows(other, page, played)
    wait_ready(page.reload() and page, len(NAMES))
    assert_shows(page, played)
