"""Every widget, with no pointer."""

import random

import pytest

from tests.browser.support import settle, wait_ready
from tests.widgets.listed import LISTED

# Arrow keys move within a grid or a set of radio buttons, so Tab need reach only one of each.
NOT_REACHED = """() => {
    const controls = `button, summary, a[href], input, select, textarea,
        [role=button], [role=slider]`;
    const missed = (control) => control.checkVisibility({visibilityProperty: true})
        && !control.matches(":disabled, [aria-disabled=true], [inert] *, [aria-hidden=true] *")
        && !window.reached.has(control)
        && !(control.matches("[tabindex='-1'], [type=radio]") && [...window.reached].some(
            (other) => other.parentElement.parentElement === control.parentElement.parentElement));
    return [...document.querySelectorAll(`.sb-content :is(${controls})`)]
        .filter(missed).map((control) => control.outerHTML.slice(0, 120));
}"""
WATCH_FOCUS = """() => {
    window.print = () => {};
    window.reached = new Set();
    document.addEventListener("focusin", (event) => window.reached.add(event.target));
}"""
IN_A_WIDGET = """() => !document.querySelector("[data-unsent]")
    && document.activeElement.closest(".sb[data-ready]")"""
ADD_A_POINTER_ONLY_CONTROL = """(content) =>
    content.insertAdjacentHTML("beforeend", "<p role=button>Planted</p>")"""
MOST_STOPS = 1000


def tab_round(page):
    """Tab from the first control until the focus leaves the page."""
    page.locator(":is(a[href], button):visible").first.focus()
    for _ in range(MOST_STOPS):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement === document.body"):
            return
    pytest.fail("Tab never leaves the page.")


def test_tab_reaches_every_control_and_enter_never_loses_the_place(show):
    page, fingers = wait_ready(show(*LISTED.values()), len(LISTED)), random.Random(1)
    page.evaluate(WATCH_FOCUS)
    for widget in page.locator(".sb-content").all():
        buttons = widget.locator(":is(button, summary):visible:not([aria-disabled=true])").all()
        for button in fingers.sample(buttons, min(1, len(buttons))):
            button.press("Enter")
            page.wait_for_function(IN_A_WIDGET)
            page.keyboard.press("Shift")  # So that the next Enter is not half of a double.
    page.evaluate("window.reached.clear()")
    settle(page).locator(".sb-content").first.evaluate(ADD_A_POINTER_ONLY_CONTROL)
    tab_round(page)
    assert page.evaluate(NOT_REACHED) == ['<p role="button">Planted</p>']
