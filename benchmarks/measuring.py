"""Readings of a server and its kernels that several benchmarks take."""

import time
from contextlib import suppress

import psutil

from tests import servers


def family(server):
    """The server's process and all that it has started."""
    return [psutil.Process(server.process.pid), *server.children()]


def pss_mib(processes):
    """Memory with shared pages split between their users. Where there is no PSS, this is USS."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.uss)
    return total / 2**20


def wait_until_idle(server):
    """Until the server and its kernels have all but rested for longer than a refill's delay."""

    def busy_seconds():
        with suppress(psutil.NoSuchProcess):
            return sum(sum(process.cpu_times()[:2]) for process in family(server))
        return -1

    def rested():
        before = busy_seconds()
        time.sleep(1.5)
        return 0 <= busy_seconds() - before < 0.1

    servers.wait_until(rested, "the server was idle")
