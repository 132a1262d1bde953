import io
import shutil
import sys

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shutbox_widgets.course.content import Content
from shutbox_widgets.course.script import read_script, title_of
from tests import servers
from tests.browser.lesson_pupil import draw, take_lesson
from tests.browser.support import (
    PHONE,
    TABLET,
    assert_accessible,
    assert_fits,
    press,
    run_all_cells,
    wait_ready,
)
from tests.course.pupil import LESSONS, SCRIPTS

SAMPLE = LESSONS.parent / "tests" / "samples" / "lesson-script.md"
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
    { name: "cloud", lang: "en-GB", localService: false },
    { name: "own", lang: "en-US", localService: true },
];
speechSynthesis.speak = ({ voice, text }) => spoken.push([voice.name, text]);
"""


def verdicts(page):
    return page.locator(".sb-question .sb-verdict")


def predict_twelve(page):
    press(page, "12")
    press(page, "Lock it in")
    press(page, "Next")


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_pupil_completes_the_lesson(new_page, visit, path):
    number = SCRIPTS.index(path) + 1
    page = new_page(
        viewport=PHONE if number % 2 else TABLET,
        color_scheme="dark" if number % 4 < 2 else "light",
        reduced_motion="reduce",
    )
    visit(f"lessons/{path.stem}.ipynb", page)
    expect(page.locator(".sb-lesson-header")).to_contain_text(f"Lesson {number} of 8")
    expect(page.locator(".sb-lesson-step")).to_have_count(1)
    take_lesson(page, path)
    assert_fits(page)
    assert_accessible(page)
    text = page.locator("main").inner_text()
    assert not any(code in text for code in ("lambda", "{{", "Coding task", "All is well"))
    onward = page.locator(".sb-lesson-end a")
    if number == 8:
        expect(onward).to_have_count(0)
    else:
        expect(onward).to_have_attribute("href", f"{SCRIPTS[number].stem}.ipynb")
        expect(onward).to_contain_text(title_of(SCRIPTS[number]))


def test_progress_survives_a_refresh_until_the_next_pupil_starts_afresh(
    own_folder, run_cells, page
):
    shutil.copy(SAMPLE, own_folder / "refresh.md")
    received = []
    page.on("response", lambda response: received.append(response))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))
    run_cells(
        'lesson = sb.Lesson("refresh.md"); lesson', 'lesson.activity("roll", lambda: sb.Board())'
    )

    def traffic():
        frames = [each for each in received if isinstance(each, str | bytes)]
        pages = [each.text() for each in received if getattr(each, "url", "") == page.url]
        return repr(frames + pages)

    assert "Which total is likelier" in traffic()
    assert not any(words in traffic() for words in ("Six squares", "chance of a 7", "a vote"))
    predict_twelve(page)
    page.get_by_role("textbox").fill("1/11")
    page.keyboard.press("Enter")
    expect(verdicts(page).last).to_contain_text("Totals are not equally likely")
    assert "Six squares" in traffic()
    assert "Divide by 36" not in traffic()

    page.evaluate("localStorage.setItem('shutbox-lesson:/another:key:another', '{}')")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("1/11")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible()
    press(page, "Go to step 2")
    expect(page.locator("[data-step='2']")).to_be_focused()

    press(page, "Start afresh")
    with page.expect_navigation():
        press(page, "Yes, clear them")
    wait_ready(page)
    expect(page.get_by_role("button", name="Lock it in")).to_be_visible()
    expect(page.locator(".sb-lesson-step")).to_have_count(1)
    assert page.evaluate("localStorage.getItem('shutbox-lesson:/another:key:another')") is None


def test_questions_in_a_teachers_own_notebook(run_cells, page):
    page.add_init_script(VOICES)
    run_cells(
        "sb.SketchQuestion('Draw it', {'a': 1, 'b': 2, 'c': 0}, wrong={'flat': 'Not flat.'})",
        "sb.NumberQuestion('How <b>many</b>?', 6)",
        "sb.TilesQuestion('Make 5. [dice 5]', 4, [(1, 4), (2, 3)], total=5, young=True)",
    )
    wait_ready(page, 3)
    sketch, number, tiles = page.locator(".sb-question").all()
    draw(sketch, [6, None, 6])
    expect(sketch.get_by_role("slider", name="b")).to_have_attribute("aria-valuenow", "6")
    press(sketch, "Check")
    expect(sketch).to_contain_text("Not flat.")
    sketch.get_by_role("slider", name="b").press("End")
    sketch.get_by_role("slider", name="c").press("Home")
    press(sketch, "Check")
    expect(sketch.locator(".sb-verdict-good")).to_be_focused()

    expect(number).to_contain_text("How <b>many</b>?")
    for typed, reply in [("lots", "Type one number"), ("4", "Not yet"), ("5", "Show me")]:
        number.get_by_role("textbox").fill(typed)
        press(number, "Check")
        expect(number).to_contain_text(reply)
    press(number, "Show me")
    expect(number).to_contain_text("The answer: 6")

    press(tiles, "Read to me")
    assert page.evaluate("spoken") == [["own", "Make 5."]]
    assert_accessible(page, ".sb-question")


def test_a_lesson_unfolds_under_stock_voila_with_a_prefix(page, tmp_path):
    for path in SCRIPTS[-2:]:
        for file in (path, path.with_suffix(".ipynb")):
            shutil.copy(file, tmp_path)
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", "--base_url=/user/me/"]
    # With the extra "site" installed, Voilà would load this, and it works only in JupyterLite.
    flags.append("--VoilaConfiguration.extension_denylist=@jupyterlite/pyodide-kernel-extension")
    command = [sys.executable, "-m", "voila", *flags, f"--port={servers.free_port()}"]
    environment = servers.jupyter_environment(tmp_path)
    with servers.Server(command, env=environment, cwd=tmp_path) as voila:
        # The stock template asks a CDN for icons: answer here, so that nothing leaves the machine.
        page.route("https://**", lambda route: route.fulfill(body="", content_type="text/css"))
        page.goto(f"{voila.origin}/user/me/voila/render/{SCRIPTS[-2].stem}.ipynb")
        wait_ready(page, 3)
        press(page, "Next")
        expect(page.get_by_role("button", name="Lock it in")).to_be_visible()
        assert not any(
            code in page.content() for code in ("my_strategy", "Coding task", "1 turn in")
        )
        page.get_by_role("link", name="Next lesson").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(title_of(SCRIPTS[-1]))
        page.goto("about:blank")
    # Stock Voilà's own faults: that CDN, and a goodbye that it refuses for want of a cookie.
    theirs = ("https://", "/voila/api/shutdown/")
    page.problems[:] = [each for each in page.problems if not any(t in each for t in theirs)]


def test_a_lesson_and_its_coding_task_in_jupyterlab(own_folder, lab, page):
    folder = own_folder / "in-lab"
    folder.mkdir()
    for file in LESSONS.glob("08-*"):
        shutil.copy(file, folder)
    page.in_jupyter = True
    page.set_viewport_size({"width": 1200, "height": 4000})
    address = f"lab/workspaces/lesson/tree/in-lab/{SCRIPTS[-1].stem}.ipynb"
    page.goto(f"{lab.origin}/{address}?token=test")
    notebook = page.locator(".jp-Notebook")
    expect(notebook).to_contain_text("<Activity: positions>")
    expect(notebook).not_to_contain_text("model not found")
    run_all_cells(page)
    wait_ready(page)
    expect(notebook).to_contain_text("This activity opens when")
    press(notebook, "Next")
    for name in ("Tile 1", "Tile 4", "Lock it in", "Yes, always", "Lock it in", "Next"):
        press(notebook, name)
    expect(notebook.get_by_role("button", name="Roll", exact=True)).to_have_count(2)
    expect(notebook.get_by_role("heading", name="Coding task")).to_be_attached()


def test_each_worksheet_prints_on_one_sheet_with_every_question(site, page):
    page.goto(site.url)
    assert page.locator("a[href^='/teacher/'][href$='/worksheet']").count() >= len(SCRIPTS)
    for path in SCRIPTS:
        page.goto(f"{site.origin}/teacher/{path.stem}/worksheet")
        content = Content(read_script(path))
        for paper in ("A4", "Letter"):
            sides = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
            assert len(sides) == 2, (path.stem, paper)
        printed = "".join("".join(side.extract_text().split()) for side in sides)
        for part in content.script.questions:
            opening = "".join(content.question(part).plain_prompt.split()[:3])
            assert opening.replace("fi", "ﬁ") in printed.replace("fi", "ﬁ")


@pytest.mark.parametrize("kind", ["guide", "worksheet", "key"])
def test_a_paper_is_accessible_on_a_phone(site, new_page, kind):
    page = new_page(viewport=PHONE)
    page.goto(f"{site.origin}/teacher/{SCRIPTS[2].stem}/{kind}")
    expect(page.get_by_role("heading", level=1)).to_have_text(title_of(SCRIPTS[2]))
    assert_fits(page)
    assert_accessible(page)
