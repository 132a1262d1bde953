"""Holds pupils' pages for test_term.py, which sends one request a line and may kill it."""

import json
import sys
from contextlib import nullcontext

import psutil

from shutbox_widgets.classroom.link import ClassLink, opened
from tests.pupils import PupilPage, unwritable


def die_at_commit(statement):
    if statement == "COMMIT":
        psutil.Process().kill()


def answer(pages, id, link, name, message, trouble):
    link = ClassLink(*link)
    if trouble == "killed before saving":
        opened(link.file).database._connection.set_trace_callback(die_at_commit)
    with unwritable(link.file) if trouble == "disk full" else nullcontext():
        if id not in pages:
            pages[id] = PupilPage(link, name=name)
        frame = pages[id].receive(message)
    if trouble.startswith("killed"):
        psutil.Process().kill()
    piles = json.loads(pages[id].widget._keeper.texts()["shutbox-rolls"])["piles"]
    shown = [entry["id"].partition(".")[0] for pile in piles for entry in pile["entries"]]
    return {"answered": frame["answered"], "shown": shown, **frame["classroom"]}


if __name__ == "__main__":
    held = {}
    for line in sys.stdin:
        print(json.dumps(answer(held, **json.loads(line))), flush=True)
