"""A teacher with no terminal: the shortcut, a second start, starting a class, and stopping."""

import configparser
import http.client
import os
import plistlib
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from shutbox_widgets.hosts.desktop import shortcut
from shutbox_widgets.hosts.server import network
from tests import servers
from tests.tablet import Tablet

SHUTBOX = [sys.executable, "-m", "shutbox_widgets"]
QUIET = ["--host=127.0.0.1", "--no-browser"]
AWKWARD = "Ms O'Hara's 100% \"$HOME\" `lessons` \\ é"


@pytest.fixture
def home(tmp_path):
    return servers.own_home(tmp_path)


def run(command, home):
    options = {"capture_output": True, "encoding": "utf-8", "timeout": servers.PATIENCE}
    return subprocess.run(command, env={**os.environ, **home}, **options)


def test_a_second_start_finds_the_first_as_it_becomes_a_class_and_until_it_stops(home):
    with servers.Server([*SHUTBOX, *QUIET], env=home) as first:
        assert run([*SHUTBOX, *QUIET], home).stdout.split()[-1] == first.url
        teacher = Tablet(first.origin)
        assert "Start a class" in teacher.get("/").text
        assert teacher.post("/start-class").url.endswith("/teacher")
        pupils_link, link = first.wait_for(r"http\S+/join/\S+"), first.wait_for(r"http\S+key=\S+")
        for again in ([], ["class"]):
            assert run([*SHUTBOX, *again, *QUIET], home).stdout.split()[-1] == link

        pupil = Tablet(first.origin)
        assert "Switch off" not in pupil.get(pupils_link).text
        tab = pupil.open()
        assert pupil.post("/stop").status == 403
        kernels = first.children()
        assert "is switched off" in teacher.post("/stop").text
        assert first.process.wait(servers.PATIENCE) == 0
        tab.socket.close()
    assert kernels
    assert not servers.alive(kernels)
    assert "Traceback" not in "".join(first.lines)

    with servers.Server([*SHUTBOX, *QUIET], env=home) as killed:
        killed.process.kill()
    with servers.Server([*SHUTBOX, *QUIET], env=home) as last:
        assert "is ready" in "".join(last.lines)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
def test_only_the_laptop_may_and_a_class_that_cannot_start_leaves_the_server(home, tmp_path):
    with servers.shutbox(env=home) as server:
        address, teacher = urlsplit(server.origin), Tablet(server.origin)
        teacher.get("/")

        def status(path, source="127.0.0.1", **headers):
            token = {"Cookie": f"_xsrf={teacher.xsrf}", "X-XSRFToken": teacher.xsrf}
            link = http.client.HTTPConnection(address.netloc, source_address=(source, 0))
            link.request("POST", path, headers=token | headers)
            with link.getresponse() as reply:
                link.close()
                return reply.status

        for path in ("/stop", "/start-class"):
            assert status(path, source="127.0.0.2") == 403
            assert status(path, Forwarded="for=unknown") == 403
            assert status(path, Host="127.0.0.3") == 403
            assert status(path, Cookie="") == 403

        (tmp_path / "data/shutbox-widgets/class-main.sqlite").mkdir(parents=True)
        assert "The class could not start" in teacher.post("/start-class").text
        teacher.origin = teacher.post("/start-class", name="Spare").url.removesuffix("/teacher")
        assert "class-main.sqlite" in teacher.get("/teacher/state").text
        assert "is switched off" in teacher.post("/stop").text
        assert server.process.wait(servers.PATIENCE) == 0


def test_a_port_that_is_taken_on_loopback_is_not_shared_with_a_class():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(OSError, match=r"Err"):
        network._require_unshared("0.0.0.0", busy.getsockname()[1])


@pytest.mark.skipif(sys.platform != "linux", reason="For Linux desktops")
def test_the_linux_shortcut_serves_a_folder_of_any_name_and_says_when_it_has_gone(home, tmp_path):
    (lessons := tmp_path / AWKWARD).mkdir()
    assert run([*SHUTBOX, "shortcut", "--lessons", lessons, *QUIET], home).returncode == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "Desktop/shutbox-widgets.desktop", "utf-8")
    line = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\").replace("%%", "%")
    # Within double quotes, a shell's rules are the specification's.
    command, home["BROWSER"] = ["sh", "-c", f"exec {line}"], "echo opened %s"
    log = tmp_path / "data/shutbox-widgets/running/log.txt"
    with subprocess.Popen(command, env={**os.environ, **home}) as server:
        try:
            servers.wait_until(lambda: log.exists() and "http" in log.read_text(), "it started")
            assert "Switch off" in Tablet("").get(log.read_text().split()[-1]).text
        finally:
            server.terminate()
    lessons.rmdir()
    assert run(command, home).returncode == 1
    assert log.read_text().endswith(f"opened {log.with_name('problem.html').as_uri()}\n")
    assert "there is no folder" in log.with_name("problem.html").read_text()


@pytest.mark.skipif(os.name != "posix", reason="It needs a shell")
def test_the_mac_application_runs_its_command(tmp_path):
    (application,) = shortcut.mac_application(tmp_path, ["touch", str(made := tmp_path / AWKWARD)])
    about = plistlib.loads((application / "Contents/Info.plist").read_bytes())
    subprocess.run([application / "Contents/MacOS" / about["CFBundleExecutable"]], check=True)
    servers.wait_until(made.exists, "the command ran")
    icon = (application / "Contents/Resources" / about["CFBundleIconFile"]).read_bytes()
    assert int.from_bytes(icon[4:8]) == len(icon)


@pytest.mark.skipif(sys.platform != "win32", reason="For Windows")
def test_the_windows_shortcut_starts_a_server_with_no_console(home, tmp_path, monkeypatch):
    for name, value in home.items():
        monkeypatch.setenv(name, value)
    (lessons := tmp_path / "Ms O'Hara's é").mkdir()
    command = [sys.executable, "-m", "shutbox_widgets.hosts.windowless", f"--lessons={lessons}"]
    (link,) = shortcut.windows_link(tmp_path, [*command, *QUIET])
    os.startfile(link)
    log = shortcut.own_folder() / "log.txt"
    servers.wait_until(lambda: log.exists() and "http" in log.read_text(), "it started")
    teacher = Tablet(log.read_text().split()[-1].rstrip("/"))
    try:
        teacher.open().close()
    finally:
        assert "is switched off" in teacher.post("/stop").text


def test_with_no_console_a_child_process_prints_to_the_log(tmp_path):
    script = """
import subprocess, sys
from shutbox_widgets.hosts.windowless import print_to
print_to(open(sys.argv[1], "a"))
subprocess.run([sys.executable, "-c", "raise SystemExit('From the child')"], stdin=subprocess.PIPE)
"""
    python = sys.executable.replace("python.exe", "pythonw.exe")
    subprocess.run([python, "-c", script, log := tmp_path / "log.txt"], check=True)
    assert log.read_text() == "From the child\n"
