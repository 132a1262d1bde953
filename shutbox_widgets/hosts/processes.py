"""What kernels and session workers have in common as processes."""

import sys
from contextlib import suppress

import psutil

# Many processes gain nothing from a pool of maths threads apiece.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def lower_priority(process: psutil.Process) -> None:
    """Have it give way to the processes that answer everyone's taps."""
    with suppress(psutil.Error):
        if sys.platform == "win32":
            process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            process.nice(max(process.nice(), 15))
