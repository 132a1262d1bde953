"""The whole product in Spanish, and beside English in one class."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

import shutbox_widgets as sb
from shutbox_widgets.course.lessons.reading import read_lesson
from shutbox_widgets.course.paper.sheets import available
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.text import speaking, tr
from tests import servers
from tests.browser.english import english_on
from tests.browser.lesson_pupil import take_lesson
from tests.browser.support import (
    PHONE,
    TABLET,
    assert_accessible,
    assert_fits,
    settle,
    wait_ready,
)
from tests.course.pupil import NOTEBOOKS, WRITTEN
from tests.tablet import Teacher

VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class {};
speechSynthesis.getVoices = () =>
  %s.map((name) => ({ name, lang: name.split(" ").pop(), localService: true }));
speechSynthesis.speak = ({ voice }) => spoken.push(voice.name);
"""


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    with servers.shutbox_class(tmp_path_factory.mktemp("class"), "--language", "es") as server:
        yield server


class Reader:
    """Looks at each page on another screen, and gathers what is wrong with them all."""

    def __init__(self, page):
        self.page, self.faults = page, {}
        self._looks = cycle(
            [(PHONE, "light"), (TABLET, "dark"), (PHONE, "dark"), (TABLET, "light")]
        )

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
        self.faults |= dict.fromkeys(english_on(page) - {WRITTEN}, page.url)
        for check in (assert_fits, assert_accessible):
            try:
                check(page)
            except AssertionError as fault:
                self.faults[str(fault)] = page.url

    def assert_faultless(self):
        if self.faults:
            pytest.fail("\n".join(f"{address}: {fault}" for fault, address in self.faults.items()))


def test_no_page_of_a_pupils_has_any_english(room, page):
    reader = Reader(page)
    for address in (f"{room.origin}/join", room.pupils_link, f"{room.origin}/how-to-play"):
        reader.open(address).read()
    for each in Catalogue().pages().values():
        reader.open(room.origin + each.url)
        wait_ready(page)
        expect(page.locator(".sb-holder > .sb:not([data-ready])")).to_have_count(0)
        reader.read()
    reader.assert_faultless()
    page.evaluate("document.querySelector('main').append('Tile 3', '0.17')")
    assert english_on(page) == {"Tile 3", "0.17"}


def test_a_spanish_pupil_and_an_english_one_finish_a_lesson_in_one_class(room, new_page):
    lesson = NOTEBOOKS[2]
    for language, label in (("es", "Idioma"), ("en", "Language")):
        pupil = new_page(reduced_motion="reduce")
        pupil.goto(room.pupils_link)
        wait_ready(pupil.goto(f"{room.origin}/voila/render/lessons/{lesson.name}") and pupil)
        if language == "en":
            switch(pupil, "Idioma", "en")
        with speaking(language):
            take_lesson(pupil, lesson)
        if language == "es":
            assert english_on(pupil) == {WRITTEN}
        # Neither loses a step or an answer by changing their mind.
        answered = settle(pupil).locator(".sb-question[data-done]").count()
        other = "en" if language == "es" else "es"
        switch(pupil, label, other)
        with speaking(other):
            expect(pupil.get_by_role("heading", name=tr("Lesson complete"))).to_be_attached()
        expect(pupil.locator(".sb-question[data-done]")).to_have_count(answered)

    desk = Teacher(room)
    questions = desk.state("answers")["view"]["questions"]
    assert len(questions) == answered
    for asked in questions:
        desk.do("reveal", question=asked["question"], shown=True)
    for asked in desk.state("answers")["view"]["questions"]:
        groups = [len(group["entries"]) for group in asked["answers"]]
        assert groups == ([] if asked["written"] else [2]), asked

    reader = Reader(new_page())
    reader.open(room.teacher_link)
    presenter = reader.page.context.new_page()
    presenter.goto(f"{room.origin}/teacher/present")
    reader.open(f"{room.origin}/teacher?language=en")
    expect(presenter.locator("html")).to_have_attribute("lang", "en")
    presenter.close()
    reader.open(f"{room.origin}/teacher?language=es")
    tabs = reader.page.locator(".sb-teacher .sb-segmented").first.get_by_role("button")
    expect(tabs.first).to_be_visible()
    for tab in tabs.all():
        tab.click()
        expect(tab).to_have_attribute("aria-pressed", "true")
        reader.read()
    for address in (
        "present",
        "topics",
        "chance/plan",
        "chance/answers",
        *(f"{lesson.stem}/{it}" for it in available(read_lesson(lesson))),
    ):
        reader.open(f"{room.origin}/teacher/{address}").read()
    reader.assert_faultless()


@pytest.mark.parametrize(
    ("voices", "heard"),
    [
        (["en-GB", "est", "es_ES", "es-MX"], ["es-MX"]),
        (["Eddy (Spanish (Mexico)) es-MX", "Grandma es-MX", "Mónica es-ES"], ["Mónica es-ES"]),
        (["en-GB"], []),
    ],
)
def test_reading_aloud_takes_a_spanish_voice_or_none(new_page, show, voices, heard):
    page = new_page(locale="es-MX")
    page.add_init_script(VOICES % voices)
    sb.set_language("es")
    show("sb.NumberQuestion('¿Cuántos?', 6, young=True)", page=page)
    for button in page.locator(".sb-read").all():
        button.click()
    assert page.evaluate("spoken") == heard


def switch(page, label, language):
    page.get_by_label(label, exact=True).select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    wait_ready(page)
