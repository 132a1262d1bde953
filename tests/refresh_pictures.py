"""Takes the pictures of the teachers' manual again: `python -m tests.refresh_pictures [TAG]`."""

import base64
import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from shutbox_widgets.text import ENGLISH, current_language, speaking, tr, tr_as
from shutbox_widgets.text.choosing import offered_languages
from tests import servers
from tests.browser.presenter import PROJECTOR, click_on, present, wait_screen
from tests.browser.support import launch, press, settle, wait_ready
from tests.tablet import Tablet

FOLDER = Path(__file__).parents[1] / "docs/teaching/pictures"
PUPILS = 6
# Of a picture: the manual's column is no wider, and every language's pictures go in the wheel.
WIDTH = 880


def save(page, name):
    """English pictures are in the folder itself, and any other language's in one of its own."""
    page.mouse.move(0, 0)
    settle(page).screenshot(animations="disabled")  # This ends them, but it cannot make WebP.
    size = page.viewport_size
    clip = {"x": 0, "y": page.evaluate("scrollY"), **size, "scale": WIDTH / size["width"]}
    camera = page.context.new_cdp_session(page)
    picture = camera.send("Page.captureScreenshot", {"format": "webp", "quality": 55, "clip": clip})
    folder = FOLDER if current_language() == ENGLISH else FOLDER / current_language()
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def present_a_lesson(page, server):
    size = page.viewport_size
    page.set_viewport_size(PROJECTOR)
    present(page, server.origin, "lessons/04-fair-dice.ipynb", current_language())
    page.get_by_role("combobox", name=tr("Steps")).select_option(index=2)
    for option, hands in enumerate((4, 9, 15)):
        page.get_by_label(tr("Hands for {answer}", answer="")).nth(option).fill(str(hands))
    save(page, "present-question")
    while not page.locator(".sb-poll-said").count():
        click_on(page)
    save(page, "present-answer")
    press(page, tr("Paper tallies"))
    page.locator(".sb-tallies input:focus").wait_for()
    dice = random.Random(1)
    for _ in range(8):
        totals = [dice.randint(1, 6) + dice.randint(1, 6) for _ in range(36)]
        page.keyboard.type("".join(f"{totals.count(total)}\n" for total in range(2, 13)))
    wait_screen(settle(page))
    save(page, "paper-tallies")
    page.set_viewport_size(size)


def take_pictures(page, server):
    def visit(name):
        page.goto(f"{server.origin}/voila/render/{name}.ipynb")
        return wait_ready(page)

    page.goto(server.origin)
    page.locator(".sb-tile").first.wait_for()
    save(page, "home")
    press(visit("notebooks/play"), tr_as("verb", "Roll"))
    press(page, tr("Hint"))
    page.locator(".sb-tray-fits").wait_for()
    save(page, "board")
    for name in ("house-rules", "practice"):
        save(visit(f"notebooks/{name}"), name)
    save(visit("lessons/03-which-total-wins"), "lesson")
    present_a_lesson(page, server)

    page.goto(server.origin)
    press(page, tr("Start a class"))
    link = server.wait_for(r"http\S+/join/\S+")
    for _ in range(PUPILS):
        (tablet := Tablet(server.origin)).join(f"{link}?language={ENGLISH}")
        tab = tablet.open()
        for _ in range(60):
            tab.act(tab.next_tap())
        tab.close()
    page.locator(".sb-join-pupils li").nth(PUPILS - 1).wait_for()
    save(page, "join")
    press(page, tr("Results"))
    page.locator(".sb-chart[data-status=drawn]").wait_for()
    page.set_viewport_size({"width": 1100, "height": 880})
    save(page, "rolls")


if __name__ == "__main__":
    for tag in sys.argv[1:] or offered_languages():
        with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright, speaking(tag):
            options = ("--port", servers.free_port(), "--language", tag)
            with servers.shutbox(*options, env=servers.own_home(Path(home))) as shutbox:
                window = launch(playwright).new_page(viewport={"width": 1100, "height": 780})
                window.set_default_timeout(60_000)
                take_pictures(window, shutbox)
