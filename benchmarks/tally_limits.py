"""How long a large upload takes to be read or refused, and the most memory that it needs.

Run `python -m benchmarks.tally_limits`. Each input gets a new process. The baseline is the least
that any reader must do: `csv.reader` over the text, or openpyxl over the workbook's cells (a
twentieth of them, as all would take most of a minute).
"""

import csv
import io
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import openpyxl
import psutil

from shutbox_widgets import TallyError, read_rolls

MILLION, LARGE = 1_000_000, 4_900_000
ROWS, SAMPLED = 240_000, 20


def workbook(cell: Callable[[int], str], rows: int) -> bytes:
    """A workbook with four cells in each row, written as XML because openpyxl would take long."""
    openpyxl.Workbook().save(empty := io.BytesIO())
    body = "".join(f'<row r="{row}">{cell(row) * 4}</row>' for row in range(1, rows + 1))
    out = io.BytesIO()
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as book:
        for name in source.namelist():
            xml = source.read(name).decode()
            book.writestr(name, xml.replace("<sheetData>", "<sheetData>" + body))
    return out.getvalue()


def inputs() -> Iterator[tuple[str, str | bytes]]:
    random = Random(1)
    dice = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(MILLION)]
    rolls = [str(a + b) for a, b in dice]
    words = ["".join(random.choices("etaoinshrd", k=random.randint(2, 8))) for _ in range(50_000)]
    prose = " ".join(random.choices([*words, *["in 1987,", "the end.\n"] * 2000], k=MILLION))
    yield "a million rolls, one to a line", "\n".join(rolls)
    yield "a million rolls on one line", " ".join(rolls)
    yield (
        "a million rolls, 20 to a line",
        "\n".join(",".join(rolls[at : at + 20]) for at in range(0, MILLION, 20)),
    )
    yield "a million pairs of dice", "Die 1,Die 2\n" + "\n".join(f"{a},{b}" for a, b in dice)
    yield "a million rolls, then a 13", "\n".join([*rolls[1:], "13"])
    yield "a million rolls, then a typo", " ".join([*rolls[1:], "oops"])
    yield "too many labelled rolls", "Ann: 7 8 9\n" * (LARGE // 11)
    yield "prose", prose[:LARGE]
    yield "prose on one line", prose[:LARGE].replace("\n", " ")
    yield "prose without spaces", "".join(random.choices("的一是不了人我在有他。\n", k=LARGE // 3))
    yield "commas", "," * LARGE
    yield "commas, then a number", ("," * 99 + "\n") * (LARGE // 100) + "7"
    yield "blank lines", "7" + " \n" * (LARGE // 2) + "7"
    yield (
        "decimals",
        "\n".join(f"{random.random():.6f},{random.random():.6f}" for _ in range(LARGE // 18)),
    )
    yield "large numbers", "\n".join(str(random.randrange(10**6)) for _ in range(LARGE // 7))
    yield (
        "a server's log",
        "\n".join(f"GET /page/{n} took {n % 997} ms status 200" for n in range(LARGE // 40)),
    )
    yield "formulas without results", workbook(lambda row: f"<c><f>A{row}+1</f><v/></c>", ROWS)
    yield (
        "formulas with results",
        workbook(lambda row: f"<c><f>A{row}*9</f><v>{9 * row}</v></c>", ROWS),
    )


def read(path: Path) -> str:
    try:
        return f"{read_rolls(path).size:,} rolls"
    except TallyError as error:
        return f"refused: {str(error)[:40]}"


def baseline(path: Path) -> str:
    data = path.read_bytes()
    if data.startswith(b"PK"):
        sheet = openpyxl.load_workbook(io.BytesIO(data), read_only=True).worksheets[0]
        sheet.reset_dimensions()
        deque(sheet.iter_rows(max_row=ROWS // SAMPLED, values_only=True), 0)
        return f"(1/{SAMPLED} of it)"
    csv.field_size_limit(LARGE)
    deque(csv.reader(io.StringIO(data.decode())), 0)
    return ""


def measure(task: Callable[[Path], str], path: Path) -> None:
    """Print the processor time, the peak memory of the whole process, and the outcome."""
    peak, process, done = 0, psutil.Process(), threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.005):
            peak = max(peak, process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    start = time.thread_time()
    outcome = task(path)
    seconds = time.thread_time() - start
    done.set()
    peak = max(peak, process.memory_info().rss)
    print(f"{seconds:5.2f} s {peak / 2**20:4.0f} MiB  {outcome}".rstrip())


def main() -> None:
    print(f"{'':32} {'baseline':18} read_rolls")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        for name, content in inputs():
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            command = [sys.executable, "-m", "benchmarks.tally_limits", str(path)]
            results = (
                subprocess.check_output([*command, task], text=True).rstrip()
                for task in ("baseline", "read")
            )
            print(f"{name:32}", *results, sep="  ", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        measure({"read": read, "baseline": baseline}[sys.argv[2]], Path(sys.argv[1]))
    else:
        main()
