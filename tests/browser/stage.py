"""Shows widgets in a browser with no server, kernel or Voilà, at a tenth of the cost.

The widgets run in the test's own process and are made afresh on each load, as under Voilà, so
refreshes and second tabs behave as they do there. Each widget needs one test on a real host too.
"""

import ast
import json
from base64 import b64decode, b64encode
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import shutbox_widgets as sb
from shutbox_widgets.hosts.pages import assets
from shutbox_widgets.ui import scripts
from shutbox_widgets.ui.hosting import Hostable, Stack
from shutbox_widgets.ui.session import Session

ORIGIN = "http://127.0.0.1:8866"
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Stage</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<meta name="color-scheme" content="light dark">
%s<link rel="stylesheet" href="/assets/site.css">
<link rel="stylesheet" href="/assets/notebook_page.css">
<body class="sb-site" data-voila="voila">
<main class="sb-site-main sb-notebook sb-notebook-%s"><div class="sb-notebook-cells"></div></main>
<script type="module">%s</script>
"""
THEME = "".join(f'<link rel="stylesheet" href="/assets/{it.name}">' for it in scripts.THEME)
SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


class Stage:
    """One browser context's pages."""

    def __init__(self, context):
        self._sources, self._loads, self._serial = {}, {}, count()
        context.route(f"{ORIGIN}/**", self._serve)
        context.expose_binding("toPython", self._hear)

    def add(self, sources, section):
        """The address of a page that runs these cells."""
        address = f"/page/{next(self._serial)}"
        self._sources[address] = (sources, section)
        return ORIGIN + address

    def widgets(self, page):
        """The Python objects behind what `page` shows."""
        return [leaf for leaf in self._loads[page].leaves() if not isinstance(leaf, str)]

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path in self._sources:
            return route.fulfill(
                content_type="text/html", body=PAGE % (THEME, self._sources[path][1], SCRIPT)
            )
        name = path.removeprefix("/assets/")
        file = assets.shared_files().get(name, assets.STATIC / name)
        if file.suffix == ".js" and name != "plotly.js":
            return route.fulfill(content_type="text/javascript", body=scripts.link(file))
        return route.fulfill(path=file) if file.is_file() else route.fulfill(status=404)

    def _hear(self, caller, text):
        page, said = caller["page"], json.loads(text)
        if "open" in said:
            self._loads[page] = Load(self._sources[said["open"]][0])
        return json.dumps(self._loads[page].answer(said))


class Load:
    """What one kernel would hold."""

    def __init__(self, sources):
        self._session = Session(served=True, assets="/assets/")
        self._sent, self._cells, names = {}, [], {"sb": sb}
        with self._session.entered():
            for source in sources:
                *body, last = ast.parse(source).body
                shows = isinstance(last, ast.Expr)
                exec(compile(ast.Module(body + [last] * (not shows), []), "cell", "exec"), names)
                shown = shows and eval(compile(ast.Expression(last.value), "cell", "eval"), names)
                if isinstance(shown, Hostable):
                    self._cells.append(shown)

    def leaves(self, parts=None):
        for part in self._cells if parts is None else parts:
            yield from self.leaves(part._held) if isinstance(part, Stack) else [part]

    def answer(self, said):
        replies = []
        if widget := {getattr(it, "_id", ""): it for it in self.leaves()}.get(said.get("to")):
            widget._reply = lambda reply, data: replies.append(
                [reply, data and b64encode(data).decode()]
            )
            with self._session.entered():
                widget._receive(said["message"], [memoryview(b64decode(it)) for it in said["data"]])
        return {"replies": replies, "parts": [self._part(leaf) for leaf in self.leaves()]}

    def _part(self, leaf):
        if not hasattr(leaf, "_frame"):
            return {"id": str(leaf), "text": str(leaf)}
        fresh = self._sent.get(leaf._id) != leaf._revision
        self._sent[leaf._id] = leaf._revision
        return {"id": leaf._id, "script": leaf._script, "frame": leaf._frame if fresh else None}
