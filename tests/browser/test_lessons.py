import io
import shutil
import subprocess
import sys
from pathlib import Path
from unicodedata import normalize

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shutbox_widgets.course.lessons import reading
from shutbox_widgets.course.lessons.units import TEACHING_ORDER
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.hosts.pages.cells import UNUSED_EXTENSIONS
from shutbox_widgets.text import speaking
from tests import servers
from tests.browser.lesson_pupil import ACTIVITY, draw, take_lesson, tap
from tests.browser.support import (
    PHONE,
    TABLET,
    assert_accessible,
    assert_fits,
    double_tap,
    press,
    run_all_cells,
    settle,
    wait_ready,
)
from tests.course.pupil import NOTEBOOKS, SAMPLES, content_of, from_script, write_notebook

VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
    { name: "cloud", lang: "en-GB", localService: false },
    { name: "own", lang: "en-US", localService: true },
];
speechSynthesis.speak = ({ voice, text }) => spoken.push([voice.name, text]);
"""


def title(path):
    return content_of(path).outline.title


def paced(path):
    return f"sb.PacedLesson({str(path)!r})"


def eavesdrop(page):
    """Gives all that the page's own address and its websocket have sent so far."""
    frames, responses = [], []
    page.on("response", lambda response: responses.append(response))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    return lambda: repr([*frames, *(it.text() for it in responses if it.url == page.url)])


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_pupil_completes_the_lesson(new_page, show, path):
    number = NOTEBOOKS.index(path) + 1
    unit = [name for name, its in TEACHING_ORDER.items() if its == TEACHING_ORDER[path.stem]]
    in_unit = [each for name in unit for each in NOTEBOOKS if each.stem == name]
    after = in_unit[in_unit.index(path) + 1 :][:1]
    page = new_page(
        viewport=PHONE if number % 2 else TABLET,
        color_scheme="dark" if number % 4 < 2 else "light",
        reduced_motion="reduce",
    )
    show(paced(path), page=page, section="lessons")
    expect(page.locator(".sb-lesson-header")).to_contain_text(
        f"Lesson {in_unit.index(path) + 1} of"
    )
    expect(page.locator(".sb-lesson-step")).to_have_count(1)
    take_lesson(page, path)
    assert_fits(page)
    # The explorers are checked on their own pages, and take long.
    assert_accessible(page, ".sb-lesson")
    onward = page.locator(".sb-lesson a")
    expect(onward).to_have_count(len(after))
    for following in after:
        expect(onward).to_have_attribute("href", following.name)
        expect(onward).to_contain_text(title(following))


def test_the_server_sends_no_later_step_and_nothing_of_the_teachers(page, visit):
    traffic = eavesdrop(page)
    visit(f"lessons/{NOTEBOOKS[5].name}")
    assert "Deal or roll?" in traffic()
    assert "A hundred tries" not in traffic()
    take_lesson(page, NOTEBOOKS[5])
    expect(page.locator("main math")).to_be_visible()
    heard = traffic()
    assert not any(words in heard for words in ("auction", "Misconceptions", "Coding task"))
    page.locator(".sb-question").nth(6).evaluate("(card) => card.scrollIntoView()")
    page.reload()
    expect(page.get_by_role("heading", name="Lesson complete")).to_be_attached()
    expect(page.locator(".sb-question").nth(6)).to_be_in_viewport()


def test_a_child_who_cannot_read_is_shown_the_way(new_page, show):
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    show(paced(NOTEBOOKS[0]), page=page, section="lessons")
    hand, picked = page.locator(".sb-hand"), page.locator(".sb-tile[aria-pressed=true]")
    expect(page.locator(".sb-question-control[data-beckons]")).to_be_visible()
    expect(hand).to_have_count(0)
    expect(page.locator("main a")).to_have_count(0)
    press(page, "Tile 3")
    expect(page.get_by_role("button", name="Check").locator(hand)).to_be_visible()
    double_tap(page.get_by_role("button", name="Check"))
    expect(page.get_by_role("img", name="3 counters").last).to_be_visible()
    expect(picked).to_have_count(0)
    for answer in (["Tile 2"], ["👍 Yes"], ["Tile 1", "Tile 4"], ["Tile 2", "Tile 3"], []):
        card = page.locator(".sb-question:not([data-done])")
        for name in answer:
            tap(card, name)
        if answer:
            card.locator(".sb-primary").dispatch_event("click")
        if answer != ["Tile 1", "Tile 4"]:
            expect(page.locator(".sb-lesson-next .sb-hand")).to_be_visible()
            expect(hand).to_have_count(1)
            press(settle(page), "Next")
        settle(page)
    board = page.locator(ACTIVITY)
    expect(board.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport(ratio=1)
    expect(board.get_by_role("button", name="Tile 1")).to_be_in_viewport(ratio=1)


def test_a_refresh_and_a_second_tab_lose_nothing(tmp_path, show, page):
    path = write_notebook(
        tmp_path / "kept.ipynb",
        "# Kept\n\n## One\n\n" + "Words.\n\n" * 40,
        "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
        "py lesson.ponder('first', 'First?')",
        "py lesson.ponder('second', 'Second?')",
        "## Two",
        "py lesson.activity('play', lambda: sb.Board(seed=1))",
        "py lesson.tiles('pick', 'Pick $1 + 4$.', 5, [1, 4])",
        "py lesson.sketch('bars', 'Draw.', {'a': 1, 'b': 2, 'c': 0})",
        "py lesson.number('typed', 'Type.', 12)",
        "Words.\n\n" * 40,
    )
    show(paced(path), section="lessons")
    (other := page.context.new_page()).goto(page.url)

    def card(name, tab=page):
        return tab.locator(f'[data-question="kept/{name}"]')

    def refresh(name):
        settle(page).keyboard.press(
            "Shift"
        )  # The reader moves, so the page stops holding its place.
        card(name).evaluate("(card) => card.scrollIntoView()")
        page.reload()
        expect(card(name)).to_be_in_viewport()

    card("first").get_by_role("textbox").fill("Mine")
    tap(card("first"), "Hand it in")
    tap(page, "Next")
    expect(other.locator("p.sb-written")).to_have_text(["Mine"])
    expect(other.locator(".sb-lesson-step")).to_have_count(2)
    card("second", other).get_by_role("textbox").fill("The other tab's")
    tap(card("second", other), "Hand it in")
    for tab in (page, other):
        expect(tab.locator("p.sb-written")).to_have_text(["Mine", "The other tab's"])
    expect(card("pick").locator("math")).to_be_visible()
    tap(card("pick"), "Tile 1")
    refresh("pick")
    expect(card("pick").locator("[aria-pressed=true]")).to_have_attribute("data-number", "1")
    tap(card("pick"), "Tile 4")
    tap(card("pick"), "Check")
    draw(card("bars"), [4, 8])
    refresh("bars")
    expect(card("bars").get_by_role("slider", name="a")).to_have_attribute("aria-valuenow", "4")
    draw(card("bars"), [4, 8, 0])
    tap(card("bars"), "Check")
    card("typed").get_by_role("textbox").fill("1")
    refresh("first")
    expect(card("typed").get_by_role("textbox")).to_have_value("1")
    expect(card("bars", other)).to_contain_text("That’s right!")

    tap(page, "Start afresh")
    tap(page, "Yes, clear them")
    for tab in (page, other):
        expect(tab.locator(".sb-lesson-step")).to_have_count(1)
        expect(card("first", tab).get_by_role("textbox")).to_have_value("")


def test_an_upgraded_lesson_resumes_from_a_first_release_record(show, page, tmp_path):
    notebook = from_script(Path(shutil.copy(SAMPLES / "lesson-script.md", tmp_path)))
    show(f"sb.PacedLesson({str(notebook)!r})", section="lessons")
    settle(page).evaluate(
        """(record) => {
            localStorage.clear();
            localStorage.setItem(`shutbox-lesson:${location.pathname}:key:lesson-script`, record);
        }""",
        (SAMPLES / "lesson-v1.json").read_text().replace("17%", "1/11"),
    )
    (tab := page.context.new_page()).goto(page.url)
    expect(tab.locator("[data-step='2']")).to_be_in_viewport()
    expect(tab.get_by_role("textbox")).to_have_value("1/11")
    expect(tab.locator(".sb-verdict").last).to_contain_text("Totals are not equally likely")
    expect(tab.get_by_role("button", name="Roll", exact=True)).to_be_visible()


def test_questions_in_a_teachers_own_notebook(show, page):
    page.add_init_script(VOICES)
    show(
        "sb.SketchQuestion('Draw it', {'a': 1, 'b': 2, 'c': 0}, wrong={'flat': 'Not flat.'})",
        "sb.NumberQuestion('How <b>many</b>?', 6)",
        "sb.TilesQuestion('Make 5. [dice 5]', 4, [(1, 4), (2, 3)], total=5, young=True)",
    )
    wait_ready(page, 3)
    sketch, number, tiles = page.locator(".sb-question").all()
    draw(sketch, [6, None, 6])
    expect(sketch.get_by_role("slider", name="b")).to_have_attribute("aria-valuenow", "6")
    tap(sketch, "Check")
    expect(sketch).to_contain_text("Not flat.")
    sketch.get_by_role("slider", name="b").press("End")
    sketch.get_by_role("slider", name="c").press("Home")
    tap(sketch, "Check")
    expect(sketch.locator(".sb-verdict-good")).to_be_focused()

    expect(number).to_contain_text("How <b>many</b>?")
    for typed, reply in [("lots", "Type one number"), ("4", "Not yet"), ("5", "Show me")]:
        number.get_by_role("textbox").fill(typed)
        tap(number, "Check")
        expect(number).to_contain_text(reply)
    tap(number, "Show me")
    expect(number).to_contain_text("The answer: 6")

    press(tiles, "Read to me")
    assert page.evaluate("spoken") == [["own", "Make 5."]]
    assert_accessible(page, ".sb-question")


def test_a_lesson_is_paced_under_stock_voila_with_a_prefix(page, tmp_path):
    shutil.copy(lesson := NOTEBOOKS[7], tmp_path)
    flags = [f"--VoilaConfiguration.extension_denylist={name}" for name in UNUSED_EXTENSIONS]
    with servers.voila(tmp_path, "--base_url=/user/me/", *flags) as voila:
        traffic = eavesdrop(page)
        page.goto(f"{voila.origin}/user/me/voila/render/{lesson.name}")
        tap(wait_ready(page), "Next")
        expect(page.get_by_role("button", name="Lock it in")).to_be_visible()
        assert not any(later in traffic() for later in ("my_strategy", "Misconceptions", "branch"))
        page.goto("about:blank")
    # With no Jupyter Server there is no JupyterLab theme, and the goodbye lacks a cookie.
    theirs = ("/lab/api/themes/", "/voila/api/shutdown/")
    page.problems[:] = [each for each in page.problems if not any(it in each for it in theirs)]


def test_a_new_lesson_is_edited_in_jupyterlab_and_then_served(own_folder, lab, site, page):
    shutbox = [sys.executable, "-m", "shutbox_widgets"]
    subprocess.run([*shutbox, "new", own_folder / "first-try"], check=True)
    page.in_jupyter = True
    page.set_viewport_size({"width": 1200, "height": 4000})
    page.goto(f"{lab.origin}/lab/workspaces/lesson/tree/first-try.ipynb?token=test")
    notebook = page.locator(".jp-Notebook")
    run_all_cells(page)
    expect(notebook).to_contain_text("The prediction and its answer will appear here.")
    cell = notebook.locator(".jp-MarkdownCell", has_text="Roll 100 times")
    cell.locator(".jp-RenderedMarkdown p").dblclick()
    cell.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(" Each outcome has chance $\\frac{1}{36}$. Mind the gap.")
    tap(notebook, "12")
    tap(notebook, "Lock it in")
    expect(notebook.locator(".sb-reveal")).to_contain_text("A bigger total is not more likely.")
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    subprocess.run([*shutbox, "check", own_folder / "first-try.ipynb"], check=True)

    page.goto(site.url)
    page.get_by_role("link", name="From your teacher").click()
    page.get_by_role("link", name="First try").first.click()
    take_lesson(wait_ready(page), own_folder / "first-try.ipynb")
    expect(page.locator("main")).to_contain_text("Mind the gap.")
    expect(page.locator("main mfrac")).to_be_visible()


def test_each_worksheet_prints_on_one_sheet_and_its_exit_ticket_on_another(site, page):
    page.goto(f"{site.origin}/for-teachers")
    assert page.locator("a[href^='/teacher/'][href$='/worksheet']").count() >= len(NOTEBOOKS)
    page.goto(f"{site.origin}/teacher/{NOTEBOOKS[0].stem}/worksheet")
    sides = {}
    for path in NOTEBOOKS:
        content = content_of(path)
        sheet = paper.worksheet(content)
        page.locator(".sb-handout").evaluate("(old, sheet) => { old.outerHTML = sheet }", sheet)
        for size in ("A4", "Letter"):
            pages = PdfReader(io.BytesIO(page.pdf(format=size))).pages
            sides[path.stem, size] = len(pages)
        printed = "".join("".join(side.extract_text().split()) for side in pages)
        assert "Answerkey" not in printed
        assert "".join(pages[-1].extract_text().split()).count("Exitticket") == 1
        for part in content.outline.questions:
            opening = "".join(content.question(part).plain_prompt.split()[:3])
            assert normalize("NFKC", opening) in normalize("NFKC", printed)  # Print has ligatures.
        with speaking("es"):
            longer = paper.worksheet(reading.content_of(path))
        page.locator(".sb-handout").evaluate("(old, sheet) => { old.outerHTML = sheet }", longer)
        sides[path.stem, "es"] = len(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages)
    # The investigation's brief and rubric have a side of their own.
    assert sides == {(name, size): 4 if "investigation" in name else 3 for name, size in sides}


def test_the_papers_are_accessible_on_a_phone(site, new_page):
    page = new_page(viewport=PHONE)
    page.goto(f"{site.origin}/for-teachers")
    page.get_by_role("link", name="Topics and standards").click()
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name=title(NOTEBOOKS[2])).first.click()
    for kind in paper.RENDERERS:
        page.goto(page.url.rpartition("/")[0] + f"/{kind}")
        expect(page.get_by_role("heading", level=1)).to_have_text(title(NOTEBOOKS[2]))
        assert_fits(page)
        assert_accessible(page)
    page.goto(f"{site.origin}/units/chance")
    for link in ("Plan by day: Chance", "Test"):
        page.get_by_role("link", name=link, exact=True).click()
        expect(page.locator("[aria-current=page]")).to_have_text(link.partition(":")[0])
        assert_fits(page)
        assert_accessible(page)
