"""The whole product in Spanish, and beside English in one class."""

import random
from itertools import cycle

import pytest
from playwright.sync_api import expect

import shutbox_widgets as sb
from shutbox_widgets.hosts.server.catalogue import Catalogue
from tests import servers
from tests.browser.english import english_on
from tests.browser.support import (
    PHONE,
    TABLET,
    assert_accessible,
    assert_fits,
    settle,
    wait_ready,
)
from tests.server.test_teacher import lesson_in_progress


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    with servers.shutbox_class(tmp_path_factory.mktemp("class"), "--language", "es") as server:
        yield server


class Reader:
    """Looks at each page on another screen, and gathers what is wrong with them all."""

    def __init__(self, page):
        self.page, self.faults = page, []
        self._looks = cycle([(PHONE, "light"), (TABLET, "dark"), (PHONE, "dark"), (TABLET, "light")])

    def open(self, address):
        screen, colours = next(self._looks)
        self.page.set_viewport_size(screen)
        self.page.emulate_media(color_scheme=colours, reduced_motion="reduce")
        self.page.goto(address)
        return self

    def read(self):
        page = settle(self.page)
        expect(page.locator("html")).to_have_attribute("lang", "es")
        expect(page.locator(".sb-site-credits")).to_contain_text("modelo")
        self.faults += [f"{page.url}: {text}" for text in english_on(page)]
        for check in (assert_fits, assert_accessible):
            try:
                check(page)
            except AssertionError as fault:
                self.faults.append(f"{page.url}: {fault}")


def test_no_page_of_a_pupils_has_any_english(room, page):
    reader = Reader(page)
    for address in (f"{room.origin}/join", room.pupils_link, f"{room.origin}/how-to-play"):
        reader.open(address).read()
    for each in Catalogue().pages().values():
        reader.open(room.origin + each.url)
        wait_ready(page)
        expect(page.locator(".sb-holder > .sb:not([data-ready])")).to_have_count(0)
        reader.read()
    assert not reader.faults, "\n".join(reader.faults)
    page.evaluate("document.querySelector('main').append('Tile 3', '0.17')")
    assert english_on(page) == {"Tile 3", "0.17"}
