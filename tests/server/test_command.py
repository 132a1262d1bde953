import os
import signal
import socket
from types import SimpleNamespace

import psutil
import pytest

from shutbox_widgets.hosts.cli import main
from shutbox_widgets.hosts.server import network
from tests import servers
from tests.browser.support import write_notebook
from tests.tablet import Tablet


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send these signals to a child")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_finds_a_free_port_keeps_a_spare_kernel_and_leaves_none(stop, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with servers.shutbox("--port", port, cwd=tmp_path) as server:
            tablet = Tablet(server.origin)
            assert not server.origin.endswith(f":{port}")
            assert tablet.get("/").status == tablet.get("/how-to-play").status == 200
            assert tablet.get("/", headers={"Host": "elsewhere.example"}).status == 403
            spare = servers.wait_until(server.kernels, "a spare was started")
            tab = tablet.open()
            assert server.kernel(tab.kernel) == spare
            kernels, left_in_folder = server.children(), list(tmp_path.iterdir())
            server.process.send_signal(stop)
            assert server.process.wait(servers.PATIENCE) == 0
            tab.socket.close()
    assert kernels
    assert "WARNING" not in "".join(server.lines)
    assert not left_in_folder
    assert not any(kernel.is_running() for kernel in kernels)


def test_what_is_printed_to_a_pipe_is_utf_8_under_any_code_page(tmp_path):
    windows = {"PYTHONIOENCODING": "cp1252"}
    flags = ["--data-dir", tmp_path, "--pupils", 0, "--name", "Łódź"]
    with servers.shutbox("class", *flags, env=windows) as server:
        assert "Łódź" in "".join(server.lines)


def test_copy_keeps_edits_and_lessons_serves_them(tmp_path, capsys):
    main(["copy", str(tmp_path)])
    edited, lesson = sorted(tmp_path.glob("lessons/0[34]*"))
    write_notebook(edited, "print('my own ' + 'words')", "1 / 0  # private code")
    write_notebook(tmp_path / "lessons/my lesson.ipynb", "sb.Board()  # shown.svg")
    for picture in ("shown.svg", "private.svg"):
        (tmp_path / "lessons" / picture).write_text("<svg/>")
    (tmp_path / "lessons/broken.ipynb").write_text("{")
    lesson.unlink()
    main(["copy", str(tmp_path)])
    assert "Wrote 1 file" in capsys.readouterr().out
    assert lesson.exists()
    with servers.shutbox("--lessons", tmp_path) as server:
        tablet = Tablet(server.origin)
        assert "/voila/render/lessons/my%20lesson.ipynb" in tablet.get("/units/own").text
        assert tablet.get("/voila/render/lessons/shown.svg").text == "<svg/>"
        assert tablet.get("/voila/render/lessons/private.svg").status == 404
        page = tablet.get(f"/voila/render/lessons/{edited.name}").text
        assert "my own words" in page
        assert "Part of this page did not load" in page
        assert "ZeroDivision" not in page
        assert "private code" not in page
        assert server.wait_for("ZeroDivisionError")


def test_lab_opens_a_copy(tmp_path):
    arguments = ["lab", tmp_path / "mine", "--port", servers.free_port(), "--allow-root"]
    options = {"ready": servers.JUPYTER_READY, "env": servers.jupyter_environment(tmp_path)}
    with servers.shutbox(*arguments, "--IdentityProvider.token=test", **options) as server:
        listing = Tablet(server.origin).get("/api/contents/notebooks?token=test")
    assert "play.ipynb" in listing.text


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--port", "70000"], "from 0 to 65535"),
        (["--lessons", "no-such-folder"], "there is no folder"),
        (["--colour"], "unrecognised arguments"),
        (["class", "--host", "127.0.0.1", "--name", "..."], "letters or digits"),
    ],
)
def test_bad_arguments_get_a_reason(arguments, reason, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert reason in capsys.readouterr().err + str(stopped.value)


def test_the_laptops_address_comes_from_its_real_interfaces_first(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.9",
        "wlan0": "192.168.1.20",
    }
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    stats = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert network.local_addresses() == ["192.168.1.20", "172.17.0.1"]
