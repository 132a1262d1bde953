"""Old browsers and unfriendly networks. test_engines.py runs a WebKit that really is old."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.board_player import play_with_hints
from tests.browser.deploy import visitor
from tests.browser.deploy.tools import NODE_MODULES, NPM_INSTALL, ROOT, require
from tests.browser.support import wait_ready

REMOVE = """for (const [name, key] of %s) {
    const owner = globalThis[name];
    if (!key) delete globalThis[name];
    else if (name === "Window") delete globalThis[key];
    else if (key.endsWith("_static")) delete owner?.[key.replace("_static", "")];
    else for (const holder of [owner, owner?.prototype]) delete holder?.[key];
}"""


def floor_tool(*arguments):
    node = require((NODE_MODULES / "@mdn").exists() and shutil.which("node"), NPM_INSTALL)
    command = [node, ROOT / ".ci/browser_floor.mjs", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_checker_names_what_is_too_new_and_nothing_else(tmp_path):
    (tmp_path / "a.js").write_text(
        "[1].findLast(Boolean); new Response().json(); ({ union() {} }).union();\n"
        "new Set().union(new Set()); Promise.withResolvers(); document.body.showPopover();\n"
        "requestIdleCallback(() => /a/v);"
    )
    (tmp_path / "a.css").write_text(
        "a:has(b) { -webkit-user-select: none; user-select: none; width: 1cqw }\n"
        "a:popover-open { color: light-dark(red, blue); user-select: none; & b { top: 0 } }"
    )
    done = floor_tool(tmp_path)
    named = {line.split(": ")[1].split(" is not")[0] for line in done.stdout.splitlines()}
    assert done.returncode == 1
    assert named == {
        *("Set.union", "Promise.withResolvers", "HTMLElement.showPopover", "requestIdleCallback"),
        *("not ES2022", ":popover-open", "light-dark()", "user-select", "nesting"),
    }


def test_pages_work_without_anything_that_safari_gained_after_the_floor(visit, page):
    page.add_init_script(REMOVE % floor_tool("--newer").stdout)
    play_with_hints(visit("notebooks/play.ipynb"))
    gone = "[Promise.withResolvers, Set.prototype.union, URL.canParse, window.requestIdleCallback]"
    assert page.evaluate(gone) == [None] * 4
    assert "native code" not in page.evaluate("String(AbortSignal.any)")
    visitor.change_the_dice_sums_chart(visit("notebooks/dice-sums.ipynb"))


@pytest.mark.parametrize("path", ["/", "/voila/render/notebooks/play.ipynb"])
def test_an_older_browser_is_told_so(site, page, path):
    message = page.get_by_text("This browser is too old")
    page.goto(site.origin)
    expect(message).to_be_hidden()
    page.add_init_script("CSS.supports = (feature) => feature !== 'container-type'")
    page.goto(site.origin + path)
    expect(message).to_be_in_viewport()
    expect(page.get_by_text("Opening the box")).to_be_hidden()


def test_a_blocked_websocket_is_explained_until_it_gets_through(site, page):
    # The server refuses this address as a filter would: with an ordinary reply to the handshake.
    page.add_init_script("""window.blocked = true;
        window.WebSocket = class extends WebSocket {
            constructor(url, protocols) {
                super(blocked ? url.replace("/channels", "/channels-blocked") : url, protocols);
            }
        };""")
    page.goto(f"{site.origin}/voila/render/notebooks/play.ipynb")
    expect(page.get_by_role("alert")).to_contain_text("allow WebSockets")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_text("Opening the box")).to_be_hidden()
    page.evaluate("blocked = false")
    expect(wait_ready(page).get_by_role("alert")).to_have_count(0)
    page.problems[:] = [each for each in page.problems if "channels-blocked" not in each]
