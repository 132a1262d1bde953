"""A page carries on after a refresh, bad storage, a lost kernel, bad Wi-Fi or a slow device."""

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.board_player import message, roll
from tests.browser.support import SLOW_START, press, run_all_cells, wait_ready
from tests.tablet import PLAY


def test_a_refresh_restores_each_board_in_each_tab_and_leaks_no_kernel(run_cells, site):
    page = wait_ready(run_cells("sb.Board()", "sb.Board()"), 2)
    first, second = page.locator(".sb-board").all()
    rolled, kernels = roll(first), site.kernel(kernel_of(page))
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    expect(message(wait_ready(other_tab, 2)).first).to_have_text("Roll the dice.")
    kernels += site.kernel(kernel_of(other_tab))
    assert len(kernels) == 2
    wait_ready(page.reload() and page, 2)
    expect(first.get_by_role("img", name=rolled)).to_be_visible()
    expect(message(second)).to_have_text("Roll the dice.")
    other_tab.goto("about:blank")
    servers.wait_until(lambda: not servers.alive(kernels), "the kernels ended")
    assert roll(second)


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
    site.kernel(kernel_of(page))[0].kill()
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


def test_a_page_that_never_opens_offers_to_try_again_in_time(site, page):
    page.route("**/voila.js", lambda route: route.abort(), times=1)
    page.add_init_script("onanimationstart = ({ target }) => target.getAnimations()[0]?.pause()")
    page.goto(f"{site.origin}/voila/render/{PLAY}")
    offer, again = page.locator(".sb-notebook-stuck"), page.get_by_role("link", name="Try again")
    page.wait_for_function("document.getAnimations().every((each) => each.playState === 'paused')")
    expect(again).to_be_hidden()
    offer.evaluate("(offer) => offer.getAnimations()[0].finish()")
    again.click()
    expect(wait_ready(page).get_by_text("Opening the box")).to_be_hidden()
    page.problems[:] = [problem for problem in page.problems if "ERR_FAILED" not in problem]


def kernel_of(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")
