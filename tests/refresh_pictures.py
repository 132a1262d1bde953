"""Takes the pictures of the teachers' manual again: `python -m tests.refresh_pictures`."""

import base64
import random
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import servers
from tests.browser.presenter import PROJECTOR, click_on, present, wait_screen
from tests.browser.support import launch, open_panel, press, settle, wait_ready
from tests.tablet import Tablet

FOLDER = Path(__file__).parents[1] / "docs/teaching/pictures"
PUPILS = 6


def save(page, name):
    page.mouse.move(0, 0)
    settle(page).screenshot(animations="disabled")  # This ends them, but it cannot make WebP.
    camera = page.context.new_cdp_session(page)
    picture = camera.send("Page.captureScreenshot", {"format": "webp", "quality": 75})
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def present_a_lesson(page, server):
    size = page.viewport_size
    page.set_viewport_size(PROJECTOR)
    present(page, server.origin, "lessons/04-fair-dice.ipynb")
    page.get_by_role("combobox", name="Steps").select_option(index=2)
    for answer, hands in (("12 times", 4), ("120 times", 9), ("It makes no difference", 15)):
        page.get_by_label(f"Hands for {answer}").fill(str(hands))
    save(page, "present-question")
    while not page.locator(".sb-poll-said").count():
        click_on(page)
    save(page, "present-answer")
    press(page, "Paper tallies")
    wait_screen(page)
    page.get_by_label("Table 1, 2", exact=True).focus()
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
    press(visit("notebooks/play"), "Roll")
    press(page, "Hint")
    page.locator(".sb-tray-fits").wait_for()
    save(page, "board")
    for name in ("house-rules", "practice"):
        save(visit(f"notebooks/{name}"), name)
    save(visit("lessons/03-which-total-wins"), "lesson")
    present_a_lesson(page, server)

    page.goto(server.origin)
    press(page, "Start a class")
    link = server.wait_for(r"http\S+/join/\S+")
    for _ in range(PUPILS):
        (tablet := Tablet(server.origin)).join(link)
        tab = tablet.open()
        for _ in range(60):
            tab.act(tab.next_tap())
        tab.close()
    save(page, "join")
    open_panel(page, "Rolls")
    page.locator(".sb-chart[data-status=drawn]").wait_for()
    page.set_viewport_size({"width": 1100, "height": 880})
    save(page, "rolls")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        variables = servers.own_home(Path(home))
        with servers.shutbox("--port", servers.free_port(), env=variables) as shutbox:
            window = launch(playwright).new_page(viewport={"width": 1100, "height": 780})
            window.set_default_timeout(90_000)
            take_pictures(window, shutbox)
