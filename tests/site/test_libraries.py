"""Libraries that reach the static site's Python late."""

import io
import sys
from importlib import import_module
from zipfile import ZipFile

import shutbox_widgets
from shutbox_widgets.hosts.site.in_browser.libraries import OnDemand


def test_an_import_finishes_an_installation_that_was_under_way(tmp_path, monkeypatch):
    with ZipFile(packed := io.BytesIO(), "w") as wheel:
        wheel.writestr("latecomer/__init__.py", "from .part import answer")
        wheel.writestr("latecomer/part.py", "answer = 7")
    libraries = OnDemand({"latecomer": "address"}, {"address": packed.getvalue()}.get)
    monkeypatch.setattr(shutbox_widgets, "__path__", [str(tmp_path / "shutbox_widgets")])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [libraries, *sys.meta_path])
    next(steps := libraries.installing("latecomer"))
    assert import_module("latecomer").answer == 7
    assert not list(steps)
