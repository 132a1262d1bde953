"""The pages that need no kernel: home, how to play, and the teacher's papers."""

import asyncio
from typing import Any

import tornado.web

from ..game import presets
from ..game.turn import Turn
from . import teacher_material
from .class_mode.classroom import CHALLENGE, TEACHER
from .handlers import SiteHandler

PLAY = "notebooks/play.ipynb"


class HomeHandler(SiteHandler):
    def get(self) -> None:
        pages = self.catalogue.pages()
        classroom = self.classroom
        lessons = [page for page in pages.values() if page.is_lesson]
        with_papers = lessons if self.visitor == TEACHER else []
        games = [page for page in pages.values() if page.section == "play" and page.name != PLAY]
        if classroom and classroom.has_challenge:
            games.insert(0, pages[CHALLENGE])
        self.show(
            "home.html",
            play=pages[PLAY],
            games=games,
            explorers=[page for page in pages.values() if page.section == "explore"],
            lessons=lessons,
            papers={page.name: teacher_material.kinds(page.file) for page in with_papers},
            featured=classroom and pages.get(classroom.featured),
            hero=_picture(Turn(open={1, 2, 3, 5, 6, 8}).roll(5, 3), picked=(3, 5)),
        )


class HowToPlayHandler(SiteHandler):
    def get(self) -> None:
        rolled = Turn().roll(5, 3)
        stuck = Turn(open={2, 7}).roll(1, 4)
        self.show(
            "how_to_play.html",
            title="How to play",
            play=self.catalogue.pages()[PLAY],
            variants=presets.by_name,
            rolled=_picture(rolled),
            picked=_picture(rolled, picked=(2, 6)),
            late=_picture(Turn(open={1, 3, 4}).roll(4), picked=(1, 3)),
            stuck=_picture(stuck),
            ways=[" + ".join(map(str, move)) for move in rolled.legal_moves],
            ending=stuck,
        )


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
