"""Pages on Voilà and ordinary kernels."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests import servers
from tests.browser.support import write_notebook
from tests.tablet import PLAY, Tablet, kernel_of, open_socket

OWN = """import os, random, ipywidgets, numpy
print("own", random.random(), numpy.random.random(), os.environ["VOILA_KERNEL_ID"], end=" ")
print(len(ipywidgets.widgets.widget._instances), "end")"""
CAUGHT = """import ipywidgets
with ipywidgets.Output():
    print("caught " + "words")
print("shown " + "words")"""
ENDLESS = "import os\nopen(f'began-{os.getpid()}', 'w').close()\nwhile True: pass"


def endless_kernel(folder):
    """Its process, once it has begun to loop."""
    (mark,) = servers.wait_until(lambda: list(folder.glob("began-*")), "the endless page began")
    mark.unlink()
    return [psutil.Process(int(mark.name.removeprefix("began-")))]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    pages = {"own": OWN, "endless": ENDLESS, "crash": "__import__('os')._exit(1)"}
    for name, code in pages.items():
        write_notebook(folder / f"{name}.ipynb", code)
    # Each cell's reply races with the widget's own message.
    write_notebook(folder / "caught.ipynb", *[CAUGHT] * 100)
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with servers.shutbox("--lessons", folder) as server:
        yield server


def text_of(server, name):
    return Tablet(server.origin).get(f"/voila/render/lessons/{name}.ipynb").text


def test_each_kernel_has_its_own_luck_and_variables_and_no_leftover_widget(server):
    first, second = (re.search(r'"own (.*) end', text_of(server, "own"))[1].split() for _ in "12")
    assert all(mine != theirs for mine, theirs in zip(first[:3], second[:3], strict=True))
    assert first[3] == second[3] == "0"


def test_an_output_widget_catches_what_is_printed_inside_it(server):
    page = text_of(server, "caught")
    assert page.count("shown words") == 100
    assert "caught words" not in page


def test_a_kernel_that_crashes_gives_a_notice(server):
    assert "Part of this page did not load" in text_of(server, "crash")


def test_a_page_that_is_left_while_it_opens_loses_its_kernel_quietly(server, folder):
    said = len(server.lines)
    with closing(HTTPConnection(urlsplit(server.origin).netloc)) as connection:
        connection.request("GET", "/voila/render/lessons/endless.ipynb")
        kernel = endless_kernel(folder)
    servers.wait_until(lambda: not servers.alive(kernel), "its kernel ended")
    # The terminal is read in order, so this failure comes after any that the first page caused.
    text_of(server, "crash")
    servers.wait_until(lambda: "crash.ipynb" in "".join(server.lines[said:]), "it was logged")
    assert "endless.ipynb" not in "".join(server.lines)


def test_the_socket_speaks_json_too_and_hangs_up_on_nonsense(server):
    tablet = Tablet(server.origin)
    kernel = kernel_of(tablet.get(f"/voila/render/{PLAY}"))
    with open_socket(tablet, kernel) as socket:
        socket.send(b"not a message")
        with pytest.raises(ConnectionClosed, match="1003"):
            list(socket)
    with open_socket(tablet, kernel, protocols=None) as socket:
        header = {"msg_id": "1", "msg_type": "comm_info_request", "session": "", "version": "5.3"}
        request = {"header": header, "parent_header": {}, "metadata": {}, "content": {}}
        socket.send(json.dumps({**request, "channel": "shell"}))
        while (reply := json.loads(socket.recv(servers.PATIENCE)))["channel"] != "shell":
            pass
    assert reply["parent_header"]["msg_id"] == "1"
    assert reply["content"]["comms"]


def test_an_endless_page_holds_up_no_other_and_ends_with_a_killed_server(folder):
    with (
        ThreadPoolExecutor(1) as thread,
        servers.shutbox("--lessons", folder) as server,
    ):
        thread.submit(text_of, server, "endless")
        endless = endless_kernel(folder)
        tab = Tablet(server.origin).open()
        assert tab.act("roll")["area"]["faces"]
        in_use, family = endless + server.kernel(tab.kernel), server.children()
        server.process.kill()
        tab.socket.close()
        servers.wait_until(lambda: not servers.alive(in_use), "both had ended")
        # The spare is still starting. ipykernel then notices only if process 1 adopts it.
        servers.end(family)
