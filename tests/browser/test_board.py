import re
from contextlib import suppress

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.support import (
    PHONE,
    SLOW_START,
    assert_accessible,
    assert_fits,
    press,
    run_all_cells,
    wait_ready,
)

PLAY = "notebooks/play.ipynb"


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


def test_from_the_home_page_through_a_whole_turn_with_hints(site, page):
    page.goto(site.url)
    assert_accessible(page)
    page.get_by_role("link", name="How to play").click()
    expect(page.locator(".sb-picture .sb-box")).to_have_count(4)
    assert_accessible(page)
    page.get_by_role("link", name="Play", exact=True).click()
    wait_ready(page)
    while roll(page) and not page.locator(".sb-result").count():
        press(page, "Hint")
        expect(page.locator(".sb-tray-fits")).to_be_visible()
        press(page, "Shut")
        expect(page.locator(".sb-tray-fits")).to_be_hidden()
        if page.locator(".sb-result").count():
            break
    left = sum(map(int, page.locator(".sb-tile:not(.sb-tile-down)").all_inner_texts()))
    expect(page.locator(".sb-result")).to_contain_text(f"Penalty {left} ")
    expect(page.get_by_text(f"Your best penalty: {left} in 1 game")).to_be_visible()


def test_real_dice_by_touch_to_a_shut_box(run_cells, new_page):
    page = run_cells("sb.Board(real_dice=True)", page=new_page(viewport=PHONE, has_touch=True))
    assert_fits(page)
    for button in page.get_by_role("button").all():
        size = button.bounding_box()
        assert min(size["width"], size["height"]) >= 44, button.inner_text()
    enter(page, 4, 4)
    for number in (5, 2):
        tile(page, number).tap()
    expect(page.locator(".sb-tray-sum")).to_have_text("2 + 5 = 7 · 1 more")
    press(page, "Shut")
    expect(message(page)).to_have_text("5 and 2 make 7, but you rolled 8.")
    shut(page, 1)
    press(page, "Take back")
    expect(message(page)).to_have_text("Pick tiles that make 8.")
    shut(page, 8)
    for faces, move in [((6, 6), (9, 3)), ((6, 6), (7, 5)), ((5, 5), (6, 4))]:
        enter(page, *faces)
        shut(page, *move)
    press(page, "One die")
    enter(page, 3)
    shut(page, 1, 2)
    expect(message(page)).to_have_text("Shut the box!")
    expect(page.locator(".sb > [role=status]")).to_contain_text(
        "Shut the box! Penalty 0. Total shut 45."
    )
    assert_accessible(page)


def test_a_loss_is_explained_and_coached(run_cells, new_page):
    page = run_cells("sb.Board(real_dice=True)", page=new_page(color_scheme="dark"))
    enter(page, 4, 5)
    shut(page, 1, 2, 6)
    enter(page, 1, 1)
    expect(message(page)).to_have_text("No open tiles add up to 2.")
    expect(page.locator(".sb-result")).to_contain_text("Left open: 3, 4, 5, 7, 8 and 9")
    press(page, "Luck or skill?")
    expect(page.locator(".sb-coach-parts")).to_contain_text("Expected 11.01")
    assert_accessible(page)
    press(page, "Try that move again")
    press(page, "Hint")
    press(page, "Why?")
    expect(page.locator(".sb-coach-ranking tbody th")).to_have_count(8)
    expect(tile(page, 9)).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    press(page, "Rules and dice")
    page.get_by_label("Game", exact=True).select_option(label="Twelve tiles")
    expect(page.locator(".sb-tile")).to_have_count(12)
    page.get_by_text("Mix your own rules").click()
    page.get_by_label("A seven").select_option(label="Ends the turn")
    expect(page.get_by_text(re.compile("With tiles 1 to 12.*a 7 ends your turn"))).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("host", ["voila", "lab", "notebook"])
def test_keyboard_play_inside_an_ipywidgets_layout(run_cells, host):
    page = run_cells(
        "import ipywidgets as w\nboard, label = sb.Board(sb.Rules(12), seed=1), w.Label()\n"
        "w.dlink((board, 'turn'), (label, 'value'), lambda t: f'{len(t.steps)} rolls, {t.open}')\n"
        "w.HBox([board, label])",
        host=host,
    )
    page.get_by_role("button", name="Roll", exact=True).press("Enter")
    expect(message(page)).to_contain_text("Pick tiles")
    page.keyboard.press("1")
    expect(tile(page, 1)).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(tile(page, 12)).to_have_attribute("aria-pressed", "true")
    page.keyboard.type("hs")
    expect(message(page)).to_have_text("Roll the dice.")
    page.keyboard.press("r")
    expect(page.get_by_text(re.compile(r"^2 rolls, \("))).to_be_visible()


def test_shortcuts_still_work_after_the_focused_control_goes(run_cells):
    page = run_cells("sb.Board(open={1, 2, 3, 4, 5, 6})")
    page.get_by_role("button", name="One die").press("r")
    expect(page.locator(".sb-tray")).to_be_focused()
    page.keyboard.press("h")
    expect(page.locator(".sb-tray-fits")).to_be_visible()


def test_a_refresh_restores_each_board_in_each_tab_and_leaks_no_kernel(run_cells, site):
    page = wait_ready(run_cells("sb.Board()", "sb.Board()"), 2)
    first, second = page.locator(".sb-board").all()
    rolled = roll(first)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    expect(message(wait_ready(other_tab, 2)).first).to_have_text("Roll the dice.")
    kernels = [kernel_of(page)]
    wait_ready(page.reload() and page, 2)
    expect(first.get_by_role("img", name=rolled)).to_be_visible()
    expect(message(second)).to_have_text("Roll the dice.")
    kernels.append(kernel_of(other_tab))
    other_tab.goto("about:blank")
    servers.wait_until(lambda: not any(process_of(site, k) for k in kernels), "the kernels ended")
    assert process_of(site, kernel_of(page))


def test_in_jupyterlab_a_refresh_keeps_the_game_and_a_rerun_starts_afresh(run_cells):
    page = run_cells("sb.Board(seed=1)", host="lab")
    rolled = roll(page)
    page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => {})")
    wait_ready(page.reload() and page)
    expect(page.get_by_role("img", name=rolled)).to_be_visible()
    run_all_cells(page)
    expect(message(page)).to_have_text("Roll the dice.")
    assert roll(page) == rolled


def test_damaged_storage_gives_a_notice_and_is_set_aside(visit):
    page = visit(PLAY)
    page.evaluate("for (const key of Object.keys(sessionStorage)) sessionStorage[key] = '{oops'")
    wait_ready(page.reload() and page)
    expect(page.get_by_role("alert")).to_contain_text("could not be read")
    assert roll(page)
    assert "{oops" in page.evaluate("Object.values(sessionStorage)")


def test_blocked_storage_gives_a_notice_and_a_working_board(visit, page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });
        }"""
    )
    expect(visit(PLAY).get_by_role("alert")).to_contain_text("not saving your progress")
    assert roll(page)


def test_a_lost_kernel_offers_to_reconnect_and_the_game_carries_on(visit, site):
    page = visit(PLAY)
    rolled = roll(page)
    process_of(site, kernel_of(page)).kill()
    press(page, "Reconnect")
    expect(page.get_by_role("button", name="Reconnect")).to_be_hidden()
    expect(wait_ready(page).get_by_role("img", name=rolled)).to_be_visible()
    page.problems[:] = [problem for problem in page.problems if problem.startswith("outside")]


def test_a_tablet_that_dozes_off_picks_up_its_kernel_again(visit, page):
    page.add_init_script(
        """window.WebSocket = class extends WebSocket {
            constructor(...args) { super(...args); (window.sockets ??= []).push(this); }
        }"""
    )
    rolled, kernel = roll(visit(PLAY)), kernel_of(page)
    page.evaluate("sockets[0].close(4000)")
    page.wait_for_function("sockets.at(-1) !== sockets[0] && sockets.at(-1).readyState === 1")
    press(page, "Hint")
    expect(page.locator(".sb-tray-fits")).to_be_visible()
    expect(page.get_by_role("img", name=rolled)).to_be_visible()
    assert kernel_of(page) == kernel


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_a_device_too_slow_for_anywidgets_time_limit_still_gets_a_live_board(run_cells, page, host):
    # Holds back each widget's module until anywidget has given up on it.
    page.add_init_script(
        """window.gaveUp = new Promise((resolve) => addEventListener("unhandledrejection",
            ({ reason }) => /to initialize/.test(reason?.message) && resolve(reason.message)));
        window.Blob = class extends Blob {
            constructor(parts, options) {
                const isModule = options?.type === "text/javascript";
                super(isModule ? ["await gaveUp;", ...parts] : parts, options);
            }
        }"""
    )
    run_cells("sb.Board()", host=host)
    assert page.evaluate("Promise.race([gaveUp, null])") == SLOW_START
    expect(page.get_by_role("img", name=roll(page))).to_be_visible()


def test_a_script_lost_on_the_way_offers_to_try_again(site, page):
    page.route("**/board.js", lambda route: route.abort(), times=1)
    page.goto(f"{site.origin}/voila/render/{PLAY}")
    press(page.get_by_role("alert"), "Try again")
    expect(page.get_by_role("img", name=roll(wait_ready(page)))).to_be_visible()
    page.problems[:] = [problem for problem in page.problems if "ERR_FAILED" not in problem]


def test_a_teachers_page_can_use_latex_offline(site, own_folder, page):
    cells = [nbformat.v4.new_markdown_cell(r"A seven: $\frac{6}{36}$")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), own_folder / "latex.ipynb")
    page.goto(f"{site.origin}/voila/render/lessons/latex.ipynb")
    expect(page.locator("mjx-mfrac")).to_be_visible()


def kernel_of(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")


def process_of(server, kernel):
    for child in server.children():
        with suppress(psutil.NoSuchProcess):
            if kernel in " ".join(child.cmdline()):
                return child
    return None
