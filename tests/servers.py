"""Starts our command, and Jupyter, on loopback for tests and benchmarks."""

import os
import queue
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

import psutil

from shutbox_widgets.hosts.pages.assets import STATIC
from shutbox_widgets.ui.scripts import THEME

PATIENCE = 90


class Server:
    """A child process, ready once it has printed a line that matches `ready`."""

    def __init__(self, command, ready=r"http://127\.0\.0\.1:\d+\S*", env=None, cwd=None):
        self.lines = []
        self._unread = queue.Queue()
        self.process = subprocess.Popen(
            [str(part) for part in command],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
            cwd=cwd,
        )
        threading.Thread(target=self._read, daemon=True).start()
        try:
            self.url = self.wait_for(ready)
            # Jupyter prints its address a moment before it listens.
            wait_until(lambda: is_listening(urlsplit(self.url).port), "the server listened")
        except BaseException:
            self.stop()
            raise
        self.origin = re.match(r"http://[^/]+", self.url)[0]

    def wait_for(self, pattern):
        """The next match (its group, if it has one) in what the process prints."""
        while (line := self._unread.get(timeout=PATIENCE)) is not None:
            if found := re.search(pattern, line):
                return found[found.re.groups]
        raise AssertionError("The server ended:\n" + "".join(self.lines))

    def children(self):
        """Its live child processes: kernels and workers."""
        return alive(psutil.Process(self.process.pid).children(recursive=True))

    def kernels(self):
        """Its kernels' processes, the spare's included."""
        return self._running("ipykernel_launcher")

    def kernel(self, kernel_id):
        """A list of that one kernel's process."""
        return self._running(kernel_id)

    def workers(self):
        return self._running("sessions.worker")

    def _running(self, words):
        found = []
        for child in self.children():
            with suppress(psutil.Error):
                found += [child] * (words in " ".join(child.cmdline()))
        return found

    def stop(self):
        if self.process.poll() is None:
            children = self.children()
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(30)
            self.process.kill()
            end(children)
        self.process.wait()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line)
                self._unread.put(line)
        self._unread.put(None)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def shutbox(*arguments, **options):
    """`shutbox ARGUMENTS` on a free loopback port."""
    flags = ["--host", "127.0.0.1", "--no-browser"]
    if "--port" not in arguments:
        flags += ["--port", "0"]
    return Server([sys.executable, "-m", "shutbox_widgets", *arguments, *flags], **options)


def voila(folder, *flags):
    """Plain `voila` in `folder`, with our template laid out as an installation has it."""
    environment = jupyter_environment(folder) | {"JUPYTER_PREFER_ENV_PATH": 0}
    template = environment["JUPYTER_DATA_DIR"] / "voila" / "templates" / "shutbox"
    shutil.copytree(STATIC.parents[1] / "jupyter" / "voila_template", template)
    shutil.copytree(STATIC, template / "static")
    shutil.copytree(THEME[0].parent, template / "static", dirs_exist_ok=True)
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}", *flags]
    return Server([sys.executable, "-m", "voila", *flags], env=environment, cwd=folder)


def own_home(folder):
    """Variables that keep classes in `folder`/data, and a shortcut in `folder`/Desktop."""
    places = {"HOME": "", "XDG_CONFIG_HOME": "config", "XDG_DESKTOP_DIR": "Desktop"}
    places |= dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), "data")
    return {name: str(folder / place) for name, place in places.items()}


def jupyter_environment(folder):
    """Variables that keep Jupyter away from the user's own settings."""
    names = ("CONFIG_DIR", "RUNTIME_DIR", "DATA_DIR")
    for name in names:
        (folder / ".jupyter" / name).mkdir(parents=True, exist_ok=True)
    return {
        **{f"JUPYTER_{name}": folder / ".jupyter" / name for name in names},
        "JUPYTERLAB_SETTINGS_DIR": folder / ".jupyter" / "settings",
        "JUPYTERLAB_WORKSPACES_DIR": folder / ".jupyter" / "workspaces",
    }


JUPYTER_FLAGS = [
    "--no-browser",
    "--ip=127.0.0.1",
    "--allow-root",
    "--IdentityProvider.token=test",
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
    "--LabApp.news_url=",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
JUPYTER_READY = r"http://127\.0\.0\.1:[1-9]\d*\S*token=\S*"


def jupyter_lab(folder, *flags, python=sys.executable):
    """JupyterLab, which serves Notebook 7 and Voilà too, over `folder`. Its token is "test"."""
    port = free_port()
    command = [python, "-m", "jupyterlab", *JUPYTER_FLAGS, f"--port={port}", *flags]
    return Server(command, JUPYTER_READY, env=jupyter_environment(folder), cwd=folder)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what):
    """Poll for something that gives no signal of its own."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting until {what}"
        time.sleep(0.05)
    return result


def shutbox_class(folder, *arguments, pupils=0):
    """`shutbox class`, kept in `folder`, with `pupils_link` and `teacher_link`."""
    flags = ["--data-dir", folder, "--pupils", pupils]
    server = shutbox("class", *flags, *arguments, ready=r"(http\S+/join/[\w-]+)")
    server.pupils_link, server.teacher_link = server.url, server.wait_for(r"(http\S+key=[\w-]+)")
    return server


def end(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def alive(processes):
    """Those that have not ended."""
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found
