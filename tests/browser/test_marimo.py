import sys

from playwright.sync_api import expect

from tests import servers
from tests.browser.board_player import roll, tile
from tests.browser.support import press, wait_ready

NOTEBOOK = """
import marimo

app = marimo.App()

@app.cell
def _():
    import shutbox_widgets as sb

    sb.Board(seed=1)
    return
"""


def test_the_board_plays_and_is_styled_inside_marimos_shadow_root(page, tmp_path):
    (tmp_path / "game.py").write_text(NOTEBOOK)
    flags = ["--headless", "--no-token", "--host=127.0.0.1", f"--port={servers.free_port()}"]
    command = [sys.executable, "-m", "marimo", "run", "game.py", *flags]
    own_settings = {f"XDG_{name}_HOME": tmp_path for name in ("CONFIG", "STATE", "CACHE")}
    page.in_jupyter = True
    with servers.Server(command, r"http://\S+:\d+", env=own_settings, cwd=tmp_path) as server:
        wait_ready(page.goto(f"http://127.0.0.1:{server.url.rpartition(':')[2]}") and page)
        assert tile(page, 1).evaluate("(tile) => tile.getRootNode() instanceof ShadowRoot")
        expect(page.get_by_role("button", name="Roll", exact=True)).to_have_css(
            "font-weight", "600"
        )
        roll(page)
        press(page, "Hint")
        press(page, "Shut")
        expect(page.get_by_role("button", name=", shut").first).to_be_visible()
