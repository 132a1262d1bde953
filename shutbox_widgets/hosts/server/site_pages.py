"""The pages that need no kernel: home, how to play, and the teacher's papers."""

import asyncio
from typing import Any

import tornado.web

from ...game import presets
from ...game.rule_wording import describe_changes
from ...game.turn import Turn
from . import teacher_material
from .catalogue import Catalogue
from .class_mode.classroom import CHALLENGE, TEACHER
from .handlers import SiteHandler

PLAY = "notebooks/play.ipynb"


def home_values(catalogue: Catalogue) -> dict[str, Any]:
    """What home.html shows to everyone."""
    pages = catalogue.pages()
    return {
        "play": pages[PLAY],
        "games": [page for page in pages.values() if page.section == "play" and page.name != PLAY],
        "explorers": [page for page in pages.values() if page.section == "explore"],
        "lessons": [page for page in pages.values() if page.is_lesson],
        "papers": {},
        "hero": _picture(Turn(open={1, 2, 3, 5, 6, 8}).roll(5, 3), picked=(3, 5)),
    }


def how_to_play_values(catalogue: Catalogue) -> dict[str, Any]:
    """What how_to_play.html shows. The examples are real turns, so they follow the rules."""
    rolled, stuck = Turn().roll(5, 3), Turn(open={2, 7}).roll(1, 4)
    return {
        "title": "How to play",
        "play": catalogue.pages()[PLAY],
        "variants": {
            name: describe_changes(rules, presets.classic)
            for name, rules in presets.by_name.items()
            if rules != presets.classic
        },
        "rolled": _picture(rolled),
        "picked": _picture(rolled, picked=(2, 6)),
        "late": _picture(Turn(open={1, 3, 4}).roll(4), picked=(1, 3)),
        "stuck": _picture(stuck),
        "ways": ["+".join(map(str, move)) for move in rolled.legal_moves],
        "ending": stuck,
    }


class HomeHandler(SiteHandler):
    def get(self) -> None:
        values = home_values(self.catalogue)
        if self.visitor == TEACHER:
            values["papers"] = {p.name: teacher_material.kinds(p.file) for p in values["lessons"]}
        if self.classroom:
            pages = self.catalogue.pages()
            values["featured"] = pages.get(self.classroom.featured)
            if self.classroom.has_challenge:
                values["games"].insert(0, pages[CHALLENGE])
        self.show("home.html", **values)


class HowToPlayHandler(SiteHandler):
    def get(self) -> None:
        self.show("how_to_play.html", **how_to_play_values(self.catalogue))


class PaperHandler(SiteHandler):
    """/teacher/LESSON/KIND: a guide, worksheet or key. In a class, for the teacher alone."""

    async def get(self, name: str, kind: str) -> None:
        self.require_teacher()
        page = self.catalogue.pages().get(f"lessons/{name}.ipynb")
        if not page or kind not in (kinds := teacher_material.kinds(page.file)):
            raise tornado.web.HTTPError(404)
        paper = await asyncio.to_thread(teacher_material.render, page.file, kind)
        self.show("paper.html", title=page.title, page=page, paper=paper, kind=kind, kinds=kinds)


class MissingHandler(SiteHandler):
    def get(self) -> None:
        raise tornado.web.HTTPError(404)


def _picture(turn: Turn, picked: tuple[int, ...] = ()) -> dict[str, Any]:
    """A position, for pictures.js to draw."""
    return {"tiles": turn.rules.tiles, "open": turn.open, "faces": turn.faces, "picked": picked}
