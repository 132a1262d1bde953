"""A pupil's page in a class carries on, with no reload, when its worker changes."""

from playwright.sync_api import expect

from tests import servers
from tests.browser.board_player import roll
from tests.browser.support import assert_accessible, press, settle, wait_ready, write_notebook


def test_a_killed_worker_and_a_move_to_the_solver_lose_nothing(page, tmp_path):
    large = "sb.Board(sb.Rules(tiles=18, dice=3))"
    write_notebook(tmp_path / "large.ipynb", "print('<b>first</b>')", large, "sb.DiceSums()")
    with servers.shutbox_class(tmp_path, "--lessons", tmp_path) as server:
        sockets = []
        page.goto(server.pupils_link)
        page.on("websocket", lambda socket: sockets.append(socket))
        page.goto(f"{server.origin}/voila/render/lessons/large.ipynb")
        board = wait_ready(page, 2).locator(".sb-board")
        rolled = roll(board)
        settle(page)
        for worker in server.workers():
            worker.kill()
        press(board, "Hint")
        expect(board.locator(".sb-tray-fits")).to_be_visible()
        expect(board.get_by_role("img", name=rolled)).to_be_visible()
        outputs = page.locator(".sb-notebook-output")
        expect(outputs).to_have_count(3)
        expect(outputs.first).to_have_text("<b>first</b>")
        assert sum("page=" in socket.url for socket in sockets) == 1
        assert_accessible(page)
        page.goto("about:blank")
    assert "Traceback" not in "".join(server.lines)
