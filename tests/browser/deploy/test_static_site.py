"""The static site in a browser, served from a folder of a plain host.

Starting Python is most of a test's time, so each goes a long way with one.
"""

import json
import re
import shutil
from pathlib import Path

from openpyxl import Workbook
from playwright.sync_api import expect

from shutbox_widgets.course.lessons.units import unit_of
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.home import NO_CARD, PRACTICE
from shutbox_widgets.hosts.site.build import build_site, teachers
from tests.browser.deploy import built_site
from tests.browser.deploy.built_site import STARTING_MS, kept_for_offline, started
from tests.browser.deploy.tools import ROOT
from tests.browser.deploy.visitor import (
    change_the_dice_sums_chart,
    expect_chart,
    expect_lesson,
    follow,
    play_a_turn_with_hints,
)
from tests.browser.lesson_pupil import take_lesson
from tests.browser.presenter import click_on, wait_screen
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    press,
    run_all_cells,
    settle,
    wait_ready,
)
from tests.servers import wait_until

pytestmark = built_site.TOGETHER

RUNNER = "app/repl/index.html?path="
LESSON = "lessons/03-which-total-wins.ipynb"
SAMPLE = ROOT / "tests" / "samples" / "progress-v1.json"


def open_card(page, name):
    """From the home page. A scripted click need not wait out the guard against double taps."""
    if name.startswith("lessons/"):
        unit = unit_of(Path(name))
        page.locator(f'a[href$="unit-{unit.id if unit else "own"}.html"]').dispatch_event("click")
    page.locator(f'.sb-card a[href$="path={name}"]').first.dispatch_event("click")
    return started(page)


def go_home(page):
    page.locator(".sb-site-name").dispatch_event("click")
    page.locator(".sb-device").wait_for()


def offer(page, content):
    """Open a file of progress on the home page, and return where the outcome is said."""
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.locator(".sb-progress-file input").set_input_files(file)
    return page.locator(".sb-progress-file [role=status]")


def test_one_python_shows_every_page(new_page, static_site):
    page, asked, workers = new_page(viewport=PHONE), [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(static_site)
    follow(page, "Play")
    expect(page.locator(".sb-waiting .sb-tile")).to_have_count(9)
    started(page)
    assert page.locator(".sb-waiting progress").evaluate("(bar) => bar.value") >= 0.9
    assert not [url for url in asked if re.search("numpy|plotly|babel|_es-|app/build", url)]
    play_a_turn_with_hints(page)
    assert_fits(page)
    assert_accessible(page)

    follow(page, "How to play")
    expect(page.locator(".sb-picture .sb-box")).to_have_count(4)
    page.go_back()
    expect(page.locator(".sb-result")).to_be_visible()
    expect(page.get_by_role("button", name="Switch pupil")).to_be_visible()

    for name, about in Catalogue().pages().items():
        if about.section != "class" and (name == PRACTICE or name not in NO_CARD):
            go_home(page)
            expect(open_card(page, name)).to_have_title(f"{about.title} · Shut the Box")
            expect(page.get_by_role("alert")).to_have_count(0)

    go_home(page)
    assert page.locator("a").count() <= 25
    follow(page, "Play together", "Print a score sheet or a paper box")
    expect(page).to_have_title("Score sheet · Shut the Box")

    go_home(page)
    follow(page, "From your teacher", "Short one")
    follow(page, "Next lesson: Short two")
    expect(page).to_have_title("Short two · Shut the Box")

    go_home(page)
    expect_chart(open_card(page, "lessons/my%20page.ipynb"))
    expect(page.locator("main")).to_contain_text("956177159/9795520512")
    expect(page.locator("main")).to_contain_text("2000 turns")
    expect(page.locator("main")).to_contain_text("Fraction(1, 128)")
    expect(page.get_by_role("alert").filter(has_text="did not load")).to_be_visible()
    expect(page.get_by_text("ZeroDivisionError")).to_have_count(0)
    assert "ZeroDivisionError" in "".join(message.text for message in page.console_messages())
    assert len(workers) == 1


def test_a_turn_and_a_lesson_with_the_server_gone(page, www, tmp_path):
    with built_site.host(www) as host:
        page.goto(f"{host.origin}/maths/")
        kept_for_offline(page)
    # Only the service worker's copies are left.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.origin}/maths/{RUNNER}notebooks/play.ipynb")
    play_a_turn_with_hints(started(page))
    go_home(page)
    take_lesson(open_card(page, LESSON), ROOT / LESSON)

    # A workbook needs a library that nothing has used yet.
    go_home(page)
    open_card(page, "notebooks/rolling-lab.ipynb")
    page.get_by_role("button", name="Real dice").click()
    page.get_by_role("button", name="Paste or upload").click()
    page.locator("[type=file]").set_input_files(_workbook(tmp_path))
    expect(page.get_by_role("button", name="Use these 37 rolls")).to_be_visible()

    # Neither JupyterLab nor Spanish has been used on this device.
    assert not page.problems
    follow(page, "See the code")
    expect(page.get_by_role("heading", name="That page needs a network")).to_be_visible()
    page.get_by_label("Language").select_option("es")
    follow(page, "Ir a la página de inicio")
    expect(open_card(page, LESSON).get_by_text("Probabilidad · Lección ")).to_be_visible()


def _workbook(folder):
    book = Workbook()
    for row in [("Total", "Count"), (6, 12), (7, 15), (8, 10)]:
        book.active.append(row)
    book.save(file := folder / "rolls.xlsx")
    return file


def test_a_shared_link_in_spanish_which_lasts_offline(page, www):
    with built_site.host(www) as host:
        # Release 0.1's site has left JupyterLite's service worker on this device.
        page.goto(f"{host.origin}/maths/app/service-worker.js")
        page.evaluate("navigator.serviceWorker.register(location.href)")
        page.evaluate("navigator.serviceWorker.ready")
        address = f"{host.origin}/maths/{RUNNER}notebooks/house-rules.ipynb"
        page.goto(f"{address}&language=es#rules=7-d4-d8-sub&name=Ours")
        expect(started(page).locator(".sb[data-ready]")).to_contain_text("de 4 caras")
        expect(page.get_by_role("navigation", name="Pasos")).to_be_visible()  # A script's own word.
        expect(page).to_have_url(address)
        go_home(page)
        kept_for_offline(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_role("link", name="Jugar", exact=True)).to_be_visible()
    expect(open_card(page, "lessons/short-one.ipynb").get_by_text("Hola.")).to_be_visible()
    go_home(page)
    expect(open_card(page, LESSON).get_by_text("Probabilidad · Lección ")).to_be_visible()


def test_a_new_build_replaces_the_old_and_keeps_the_records(
    page, www, pyodide, quick_builds, tmp_path, monkeypatch
):
    site = tmp_path / "school" / "dice"
    shutil.copytree(www / "maths", site, ignore=shutil.ignore_patterns("build", "extensions"))
    # One lesson's papers show as much as all the others'.
    papers = teachers.papers
    monkeypatch.setattr(teachers, "papers", lambda _: papers(_OneLesson()))
    with built_site.host(tmp_path) as host:
        page.goto(home := f"{host.origin}/school/dice/")
        expect(offer(page, SAMPLE.read_bytes())).to_have_text("Your progress is back.")
        (old,) = _builds_kept(kept_for_offline(page))
        build_site(site, pyodide=str(pyodide), papers=True)
        # A page that is open finds the new build as it goes on.
        open_card(page, "notebooks/dice-sums.ipynb")
        has_pages = "async (cacheName) => !!(await caches.match('index.html', {cacheName}))"
        wait_until(lambda: not page.evaluate(has_pages, old), "the old build was dropped")
        # It still has the scripts that it has yet to ask for.
        change_the_dice_sums_chart(page)
        page.goto(home)
        follow(page, "For teachers")
        page.get_by_role("link", name="A website for your class").first.click()
        expect(page.get_by_role("heading", name="With no network")).to_be_visible()
        go_home(page)
        follow(page, "For teachers")
        expect(page.locator("main")).to_contain_text("These pages are public")
        assert_accessible(page)
        page.get_by_role("link", name="Guide: Which total").click()
        expect(page.locator(".sb-handout")).to_be_visible()
        page.get_by_role("link", name="Answer key: Which total").click()
        expect(page).to_have_url(f"{home}teachers/03-which-total-wins/key.html")
        expect(page.locator(".sb-handout")).to_contain_text("Which total wins")
        page.goto(f"{home}teachers/topics.html")
        page.locator(".sb-handout a").first.click()
        expect(page).to_have_url(f"{home}teachers/03-which-total-wins/guide.html")
        page.goto(f"{home}unit-chance.html")
        page.get_by_role("link", name="Plan by day").click()
        page.get_by_role("link", name="Pupils’ link: Chance: revision").click()
        expect(page.get_by_role("heading", name="Chance: revision")).to_be_visible()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(home)
    expect(page.get_by_role("link", name="From your teacher")).to_have_count(0)
    expect(page.locator(".sb-home-resume")).to_contain_text("Which total wins? Step 2")
    expect(open_card(page, LESSON).get_by_role("button", name="Go to step 2")).to_be_visible()
    expect(notes_of_step_one(page, home)).to_contain_text("Draw eleven lanes")


def test_a_lesson_is_presented_and_a_site_with_no_guides_says_so(page, static_site):
    expect(notes_of_step_one(page, static_site)).to_contain_text("--teachers")
    assert click_on(page) == "2/0"
    settle(page).get_by_label("Language").select_option("es")
    assert wait_screen(started(page)) == "2/0"
    expect(page.get_by_text("Paso 1 de ")).to_be_visible()
    page.get_by_role("link", name="Inicio").click()
    expect(open_card(page, LESSON).get_by_text("Probabilidad · Lección ")).to_be_visible()
    expect(page.locator(".sb-site-name")).to_be_visible()


def notes_of_step_one(page, site):
    page.goto(f"{site}{RUNNER}{LESSON}&present=1")
    click_on(started(page))
    with page.expect_popup() as opened:
        press(page, "Notes")
    return opened.value.locator("body")


class _OneLesson(Catalogue):
    def pages(self):
        return {LESSON: super().pages()[LESSON]}


def _builds_kept(page):
    return [name for name in page.evaluate("caches.keys()") if name.startswith("shutbox-site")]


def test_a_link_is_tapped_again_while_its_page_is_slow_to_come(new_page, static_site):
    page = new_page(service_workers="block")
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.route("**/pages/**", lambda _: None)
    page.goto(static_site)
    for _ in range(2):
        with page.expect_request("**/teachers/index.html"):
            page.get_by_role("link", name="For teachers").dispatch_event("click")
    expect(page).to_have_url(f"{static_site}teachers/index.html")


def test_progress_moves_as_a_file_and_overwrites_nothing(new_page, static_site):
    page = new_page(service_workers="block")
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(static_site)
    press(page, "Save my progress")
    expect(page.get_by_text("There is nothing to save yet.")).to_be_visible()
    sample = json.loads(SAMPLE.read_bytes())
    lesson = f"shutbox-lesson:{LESSON}:key:03-which-total-wins"
    for words, text in [
        ("not a whole file", SAMPLE.read_text("utf-8")[:-40]),
        ("newer version", json.dumps(sample | {"version": 2})),
        ("not a whole file", json.dumps(sample | {"records": {"shutbox-person": "9"}})),
    ]:
        expect(offer(page, text.encode())).to_contain_text(words)
    assert page.evaluate("localStorage.length") == 0

    expect(offer(page, SAMPLE.read_bytes())).to_have_text("Your progress is back.")
    # Where release 0.1 kept it.
    key = f"shutbox-lesson:/maths/app/repl/index.html{LESSON}:key:03-which-total-wins"
    assert page.evaluate("(key) => localStorage[key]", key) == sample["records"][lesson]
    other = sample | {"records": {lesson: sample["records"][lesson].replace('p":2', 'p":1')}}
    expect(offer(page, json.dumps(other).encode())).to_contain_text("you are Person 2")

    def saved():
        with page.expect_download() as download:
            press(settle(page), "Save my progress")
        return json.loads(download.value.path().read_bytes())

    assert saved() == other
    page.locator(".sb-people summary").click()
    press(settle(page), "Person 1")
    assert saved() == sample


def test_other_ipywidgets_get_a_kernel_and_jupyterlab_leaves_the_site_offline(page, static_site):
    page.set_default_timeout(STARTING_MS)
    page.goto(static_site)
    follow(kept_for_offline(page), "From your teacher", "slider")
    expect(started(page).get_by_role("slider")).to_have_attribute("aria-valuenow", "7.0")
    press(page, "Roll")
    expect(page.get_by_role("img", name="Dice showing")).to_be_visible()
    assert not page.problems

    page.in_jupyter = True
    page.goto(f"{static_site}app/lab/index.html?path=lessons/both.ipynb")
    run_all_cells(page)
    expect_lesson(page, 1)
    change_the_dice_sums_chart(wait_ready(page, 2))
    scopes = "async () => (await navigator.serviceWorker.getRegistrations()).map((it) => it.scope)"
    assert page.evaluate(scopes) == [static_site]


def test_an_unknown_page_and_a_python_that_does_not_come_say_so(page, static_site):
    page.goto(f"{static_site}{RUNNER}lessons/missing.ipynb")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.goto(f"{static_site}{RUNNER}notebooks/play.ipynb")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    page.goto("about:blank")
    assert any("Failed to fetch" in problem for problem in page.problems)
    page.problems.clear()


def test_the_manual_is_in_spanish_too_and_its_links_lead_to_their_headings(static_site, page):
    page.goto(f"{static_site}manual/running-a-class.html?language=es")
    expect(page.get_by_role("heading", name="Dirige una clase")).to_be_visible()
    page.wait_for_function("document.querySelector('img[src*=\"es/join\"]').naturalWidth")
    page.locator("article a[href$='#guessing']").click()
    expect(page.get_by_role("heading", name="Adivinar un pase")).to_be_in_viewport()
