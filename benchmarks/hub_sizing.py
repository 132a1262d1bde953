"""What a pupil costs on JupyterHub, beside `shutbox`: python -m benchmarks.hub_sizing [PUPILS]

Needs the package installed with the extra "hub", and `npm install --prefix .ci` for the proxy.
The hub is the docs' example, on loopback. One pupil comes first to warm it; the figures
are then the growth for each of PUPILS more (default 5), who have no browser. Each logs in, opens
the board, taps it 30 times with hints, and leaves it for the strategy lab.
Memory is PSS and CPU is user plus system time, both over every process of the server.
"""

import sys
import tempfile
from contextlib import suppress
from math import ceil
from pathlib import Path

import psutil

from benchmarks.measuring import family, pss_mib, wait_until_idle
from tests import servers
from tests.browser.deploy import hub
from tests.tablet import Tablet

TAPS = 30
LAB = "notebooks/strategy-lab.ipynb"
SCHOOLS = (30, 100, 300)
HEADROOM = 1.5


def log_in(server, user):
    """A tablet whose origin is the user's own server, once that is up."""
    tablet = Tablet(f"{server.origin}/hub")
    tablet.get("/hub/login")
    tablet.post("/hub/login?next=/hub/spawn", username=user, password=hub.PASSWORD)
    tablet.origin = f"{server.origin}/user/{user}"
    servers.wait_until(lambda: tablet.get("/api").status == 200, f"{user} had a server")
    return tablet


def cpu_seconds(server):
    """Ended kernels count too, as the children of the process that started them."""
    wait_until_idle(server)
    total = 0
    for process in family(server):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def play(tab):
    for _ in range(TAPS):
        tab.act(tab.next_tap())


def measure(server, arrive, users):
    """{figure: value}, where `arrive(user)` gives a tablet that may open pages."""
    wait_until_idle(server)
    idle = pss_mib(family(server))
    first = arrive(users[0]).open()
    play(first)
    pupils = len(users) - 1
    start, warm = cpu_seconds(server), pss_mib(family(server))
    tablets = [arrive(user) for user in users[1:]]
    arrived = cpu_seconds(server)
    tabs = [tablet.open() for tablet in tablets]
    opened = cpu_seconds(server)
    for tab in tabs:
        play(tab)
    played, at_board = cpu_seconds(server), pss_mib(family(server))
    for tab in tabs:
        tab.close()
    tabs = [tablet.open(LAB) for tablet in tablets]
    servers.wait_until(lambda: _kernels(server) <= len(users) + 1, "the boards' kernels ended")
    wait_until_idle(server)
    at_lab = pss_mib(family(server))
    for tab in [first, *tabs]:
        tab.close()
    return {
        "Memory with no pupils, MiB": idle,
        "Memory per pupil at the board, MiB": (at_board - warm) / pupils,
        "Memory per pupil in the strategy lab, MiB": (at_lab - warm) / pupils,
        "CPU per log-in, s": (arrived - start) / pupils,
        "CPU per first page, s": (opened - arrived) / pupils,
        "CPU per tap, ms": 1000 * (played - opened) / pupils / TAPS,
    }


def _kernels(server):
    return sum("ipykernel_launcher" in " ".join(child.cmdline()) for child in server.children())


def main():
    users = [f"pupil{number}" for number in range(1 + int(sys.argv[1] if sys.argv[1:] else 5))]
    with tempfile.TemporaryDirectory() as folder, hub.start(Path(folder), users) as server:
        on_hub = measure(server, lambda user: log_in(server, user), users)
    with servers.shutbox() as alone:
        baseline = measure(alone, lambda user: Tablet(alone.origin), users)

    print("| | JupyterHub | `shutbox` |\n|---|---|---|")
    for name, value in on_hub.items():
        print(f"| {name} | {value:.3g} | {baseline[name]:.3g} |")
    idle, _, each, log_in_cpu, page_cpu, _ = on_hub.values()
    print("\n| Pupils at once | Memory, GiB | Cores to seat all in 2 minutes |\n|---|---|---|")
    for pupils in SCHOOLS:
        memory = ceil(HEADROOM * (idle + pupils * each) / 1024)
        print(f"| {pupils} | {memory} | {ceil(pupils * (log_in_cpu + page_cpu) / 120)} |")


if __name__ == "__main__":
    main()
