"""Works the board in a browser as a player would."""

import re

from playwright.sync_api import expect

from tests.browser.support import press


def tile(scope, number):
    return scope.get_by_role("button", name=re.compile(rf"^Tile {number}\b"))


def message(scope):
    return scope.locator(".sb-tray-message")


def enter(scope, *faces):
    for colour, face in zip(("Red", "White"), faces, strict=False):
        press(scope, f"{colour} die {face}")
    press(scope, "Use these dice")


def shut(scope, *tiles):
    for number in tiles:
        tile(scope, number).click()
    press(scope, "Shut")
    expect(tile(scope, tiles[0])).to_have_accessible_name(f"Tile {tiles[0]}, shut")


def roll(scope):
    """Roll, and return the dice's accessible name."""
    press(scope, "Roll")
    return scope.get_by_role("img", name="Dice showing").get_attribute("aria-label")


def play_with_hints(scope):
    """Follow the hints until the turn is over."""
    result, to_roll = scope.locator(".sb-result"), scope.locator("[aria-keyshortcuts=R].sb-primary")
    while not result.count():
        if to_roll.count():
            roll(scope)
        else:
            press(scope, "Hint")
            expect(scope.locator(".sb-tray-fits")).to_be_visible()
            press(scope, "Shut")
            expect(scope.locator(".sb-tray-fits")).to_be_hidden()
