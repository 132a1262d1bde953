import sys

import psutil

from shutbox_widgets.hosts.server.fair_shares import FairShares
from tests import servers


def test_only_a_kernel_that_works_hard_gives_way():
    codes = ("while True: pass", "import time; time.sleep(600)")
    busy, idle = (psutil.Popen([sys.executable, "-S", "-c", code]) for code in codes)
    try:
        shares, usual = FairShares(), idle.nice()
        shares.look([busy.pid, idle.pid])
        began = busy.cpu_times().user
        servers.wait_until(lambda: busy.cpu_times().user > began + 0.6, "it had worked")
        shares.look([busy.pid, idle.pid])
        assert busy.nice() != idle.nice() == usual
    finally:
        for process in (busy, idle):
            process.kill()
            process.wait()
