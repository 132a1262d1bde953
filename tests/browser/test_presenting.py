"""Lessons on a projector."""

import re

import pytest
from playwright.sync_api import expect

from shutbox_widgets.course.markup.prose import html, plain
from shutbox_widgets.text import speaking, tr
from tests import servers
from tests.browser.presenter import PROJECTOR, click_on, every_screen, present, wait_screen
from tests.browser.support import assert_accessible, press, settle, wait_ready
from tests.course.pupil import NOTEBOOKS, content_of, write_notebook
from tests.widgets.test_presentation import LESSON

# `cut` is whatever is drawn beyond the room between the heading and the controls.
LOOK = """() => {
  const [page, slide] = [document.documentElement, document.querySelector(".sb-slide")];
  const [room, activity] = [slide.getBoundingClientRect(), document.querySelector(".sb-presented")];
  const box = activity?.getBoundingClientRect() ?? room;
  const spill = (it) =>
    Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth);
  return {
    cut: Math.max(spill(page), spill(slide), spill(document.querySelector(".sb-present")),
      box.bottom - room.bottom, room.top - box.top, box.right - room.right),
    type: parseFloat(getComputedStyle(slide).fontSize),
    scale: Number(activity?.style.scale ?? 1),
    text: document.body.innerText,
    onward: document.querySelector(".sb-present-controls > .sb-primary").innerText,
  };
}"""


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("front")
    write_notebook(folder / "sevens.ipynb", *LESSON)
    with servers.shutbox_class(folder, "--lessons", folder) as server:
        yield server


@pytest.fixture
def teacher(new_page, room):
    page = new_page(viewport=PROJECTOR, reduced_motion="reduce")
    page.goto(room.teacher_link)
    return page


def squeezed(text):
    return re.sub(r"\s", "", text)


def plain_paragraphs(markup):
    """Those with no picture or formula in them, and long enough to be found nowhere by chance."""
    found = re.findall(r"<p>((?:[^<]|</?(?:em|strong)>){40,})</p>", markup)
    return [squeezed(plain(each)) for each in found]


@pytest.mark.parametrize("language", ["en", "es"])
def test_page_down_alone_takes_every_lesson_to_its_end(teacher, room, language):
    for notebook in NOTEBOOKS:
        present(teacher, room.origin, f"lessons/{notebook.name}", language)
        screens = [(name, teacher.evaluate(LOOK)) for name in every_screen(teacher)]
        with speaking(language):
            check_screens(content_of.__wrapped__(notebook), screens)


def check_screens(content, screens):
    outline, asked, hidden, shown = content.outline, "", "", ""
    for name, screen in screens:
        where = f"{outline.name}, screen {name}"
        assert screen["cut"] <= 1.5, where
        assert screen["type"] >= 24, where
        assert screen["scale"] >= 0.75, where
        if name.endswith("answer/0"):
            assert asked == tr("Reveal"), where
        if "answer" in name:
            shown += squeezed(screen["text"])
        else:
            hidden += squeezed(screen["text"])
        asked = screen["onward"]
    assert tr("Lesson complete") in screens[-1][1]["text"]
    for part in outline.of_kind("words"):
        for words in plain_paragraphs(content.html(part)):
            assert words in hidden, outline.name
    for question in map(content.question, outline.of_kind("question")):
        answers = [question.why, *(mark.feedback for mark in question.wrong.values())]
        for words in plain_paragraphs("".join(map(html, answers))):
            assert words in shown, outline.name
            assert words not in hidden, outline.name
    for part in outline.of_kind("teacher"):
        for words in plain_paragraphs(content.html(part)):
            assert words not in hidden + shown, outline.name


def test_only_the_teacher_presents_and_the_class_can_follow(new_page, teacher, room):
    pupil, heard = new_page(), []
    pupil.on("websocket", lambda socket: socket.on("framereceived", lambda it: heard.append(it)))
    pupil.goto(room.pupils_link)
    pupil.goto(f"{room.origin}/voila/render/lessons/sevens.ipynb?present=1")
    press(wait_ready(pupil), "12")
    press(pupil, "Lock it in")
    expect(pupil.get_by_role("button", name="Next")).to_be_visible()

    present(teacher, room.origin, "lessons/sevens.ipynb")
    teacher.get_by_label("Pupils follow").check()
    expect(pupil.get_by_text("Your teacher will open the next step")).to_be_visible()
    teacher.get_by_role("combobox", name="Steps").select_option(label="2. Count")
    expect(pupil.get_by_role("heading", name="Count", exact=True)).to_be_visible()
    assert not re.search("private note|Six ways|Half of them", str(heard))
    teacher.get_by_label("Pupils follow").uncheck()
    pupil.get_by_label("Your answer").fill("1/2")
    press(pupil, "Check")
    expect(pupil.get_by_role("button", name="Next")).to_be_visible()


def test_presenting_under_voila_keeps_its_place_and_leaves_a_pupils_work_alone(
    new_page, site, own_folder
):
    long = " ".join(f"This is sentence number {n} of a long one." for n in range(60))
    write_notebook(own_folder / "front.ipynb", *LESSON[:3], long, *LESSON[4:])
    page = new_page(viewport=PROJECTOR)
    page.goto(f"{site.origin}/voila/render/lessons/front.ipynb")
    press(wait_ready(page), "2")
    press(page, "Lock it in")
    pupils = "Object.entries(localStorage).filter(([key]) => !key.startsWith('presenter/')).sort()"
    before = settle(page).evaluate(pupils)

    present(page, site.origin, "lessons/front.ipynb")
    assert [click_on(page), click_on(page)] == ["1/0", "1/1"]
    assert page.evaluate(LOOK)["type"] >= 36
    settle(page).reload()
    assert wait_screen(page) == "1/1"
    while (name := click_on(page)) != "2/0":
        last_page = name
    assert [click_on(page, "PageUp"), click_on(page)] == [last_page, "2/0"]
    page.get_by_label("Hands for 12").press_sequentially("18")
    press(page, "One more hand for 12")
    assert_accessible(page)

    with page.expect_popup() as opened:
        press(page, "Notes")
    notes = opened.value
    expect(notes.get_by_text("no notes for this step")).to_be_visible()
    notes.keyboard.press("PageDown")
    expect(notes.get_by_text("A private note.")).to_be_visible()
    expect(page.locator(".sb-presented .sb-sums")).to_be_visible()
    assert "private note" not in page.content()

    click_on(page)
    page.get_by_label("Your answer").fill("1/3")
    click_on(page)
    expect(page.locator(".sb-poll-bar")).to_have_text("1/31")
    click_on(page)
    assert click_on(page) == "5 answer/0"
    settle(page).get_by_label("Language").select_option("es")
    expect(page.get_by_text("La clase dijo")).to_be_visible()
    expect(page.locator(".sb-poll-bar > b:last-child")).to_have_text(["0", "19", "0"])
    expect(notes.get_by_text("La guía no tiene notas")).to_be_visible()
    assert page.evaluate(pupils) == before


def call_out(page, *counts):
    for count in counts:
        page.keyboard.type(f"{count}\n")


def test_paper_tallies_are_typed_at_speed_and_outlast_a_refresh(teacher, room):
    present(teacher, room.origin, "lessons/03-which-total-wins.ipynb")
    place = click_on(teacher)
    press(teacher, "Paper tallies")
    expect(teacher.get_by_label("Table 1, 2", exact=True)).to_be_focused()
    call_out(teacher, *[1, "", 3, 4, 5, 16, 5, 4, 3, 2, 0] * 8, "2o", 7)
    sums = ["8", "7", "24", "32", "40", "128", "40", "32", "24", "16", "0", "351"]
    for _ in range(2):
        expect(teacher.locator(".sb-tallies tfoot td")).to_have_text(sums)
        expect(teacher.locator(".sb-presented .sb-chart-title")).to_contain_text("351")
        expect(teacher.locator(".sb-tallies [aria-invalid=true]")).to_have_value("2o")
        assert teacher.evaluate(LOOK)["cut"] <= 1.5
        teacher.reload()
    assert wait_screen(teacher) == "tallies/0"
    assert_accessible(teacher)
    assert click_on(teacher) == place
