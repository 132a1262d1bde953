"""The home page is short for everyone, and leaves nothing more than two taps away."""

import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Arrival
from shutbox_widgets.course.lessons.reading import numbered
from shutbox_widgets.course.our_content import content_root
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.copies import copy_content
from shutbox_widgets.hosts.pages.home import QUIZ, TOOLS, units
from tests import servers
from tests.server.test_catalogue import LESSON, write
from tests.tablet import Tablet, Teacher

OLD_GAMES = {"duel", "lucky-seven", "keep-score"}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    copy_content(folder := tmp_path_factory.mktemp("own"))
    for number in range(1, 31):
        write(folder / "lessons" / f"mine {number}.ipynb", f"# Mine {number}\n## One\nHi.", LESSON)
    for section in ("play", "explore", "own"):
        write(folder / "notebooks" / f"my-{section}.ipynb", "# Mine", section=section)
    return folder


@pytest.fixture(scope="module")
def room(tmp_path_factory, own):
    folder = tmp_path_factory.mktemp("class")
    with servers.shutbox_class(folder, "--lessons", own) as server:
        teacher = Teacher(server)
        teacher.do("new_challenge", after=teacher.state("challenge")["view"]["number"])
        server.folder = folder
        yield server


def links(html):
    return [unescape(address) for address in re.findall(r'<a [^>]*?href="([^"]*)"', html)]


def joined(room):
    pupil = Tablet(room.origin)
    pupil.get(room.pupils_link)
    return pupil


@pytest.mark.parametrize("visitor", [joined, Teacher])
def test_at_most_25_links_lead_to_everything_in_two_taps(room, own, visitor):
    browser = visitor(room)
    home = browser.get("/").text
    assert len(re.findall(r"<a\b", home)) <= 25
    assert ">Play</a>" in home
    reached = links(home)
    for address in links(home):
        if re.search("units/|for-teachers|match.ipynb", address):
            reached += links(browser.get(address).text)
    paths = " ".join(reached)
    for page in Catalogue(own).pages().values():
        # A quiz has a link of its own, and only teachers are led to their tools.
        unlinked = (QUIZ, *(TOOLS if visitor is joined else ()))
        if page.file.stem in OLD_GAMES or page.name in unlinked:
            assert browser.get(page.url).status == 200
        else:
            assert page.url.rpartition("/")[2] in paths
    for_teachers = (
        "/guide",
        "/worksheet",
        "/key",
        "/topics",
        "/plan",
        "/manual/",
        "ipynb?present=1",
    )
    assert {each in paths for each in for_teachers} == {visitor is Teacher}
    (coding,) = {each for each in reached if urlsplit(each).path.endswith("/coding.ipynb")}
    assert browser.get(coding).content == (content_root() / "notebooks/coding.ipynb").read_bytes()


def test_a_pupil_is_refused_the_teachers_list(room):
    assert joined(room).get("/for-teachers").status == 403


def test_a_pupil_is_offered_the_lesson_that_they_last_moved_in(room):
    pupil, other = joined(room), joined(room)
    alias = re.search(r'sb-site-alias">([^<]+)', pupil.get("/").text)[1]
    store = open_class("main", room.folder)
    (token,) = store.database.read("SELECT token FROM pupils WHERE alias = ?", alias)[0]
    for lesson, step in (("mine 2", 0), ("04-fair-dice", 2), ("since deleted", 1)):
        store.save(token, Arrival(lesson, "", step, 5))
    store.database.close()
    assert "<b>Are these dice fair?</b> <span>Step 3<" in pupil.get("/").text
    assert "Where you left off" not in other.get("/").text


def test_a_lesson_gives_itself_the_place_that_its_unit_shows(own, tmp_path):
    for name in ("15-how-likely", "04-fair-dice", "mine"):
        write(tmp_path / f"{name}.ipynb", "# Mine\n## One\nHi.", LESSON)
    assert numbered(tmp_path / "15-how-likely.ipynb")[0].startswith("Chance · Lesson 1 of ")
    assert numbered(own / "lessons/mine 10.ipynb")[0] == "Lesson 10 of 30"
    assert numbered(own / "lessons/05-survive-this-roll.ipynb")[1].stem == "09-this-that-or-both"
    assert numbered(own / "lessons/12-design-a-better-game.ipynb")[1] is None
    for unit in units(Catalogue(own).pages().values()).values():
        lessons = [page for page in unit.pages if page.holds_lesson]
        for place, page in enumerate(lessons, 1):
            assert unit.numbers[page.name] == place
            assert numbered(page.file)[0].endswith(f"Lesson {place} of {len(lessons)}")
