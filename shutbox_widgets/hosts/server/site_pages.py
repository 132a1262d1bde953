"""The pages that need no kernel: home, how to play, and the teacher's papers."""

import asyncio
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import tornado.web

from ...course.lessons.outline import ScriptError
from ...course.lessons.reading import read_lesson
from ...course.paper.overview import overview
from ...game import presets
from ...game.rule_wording import describe_changes
from ...game.turn import Turn
from ...text import tr
from ..pages import manual, teacher_material
from ..pages.catalogue import CHALLENGE, PLAY, Catalogue, Page
from .handlers import SiteHandler
from .running_class import TEACHER
from .static_files import STATIC, content_type

# A lesson is listed under the last of these stages that its youngest pupils have reached.
_STAGES = {"first": 0, "middle": 9, "further": 14}


def home_values(catalogue: Catalogue) -> dict[str, Any]:
    """What home.html shows to everyone."""
    pages = catalogue.pages()
    lessons = [page for page in pages.values() if page.is_lesson]
    others = [page for page in pages.values() if page.name != PLAY]
    return {
        "play": pages[PLAY],
        "games": [page for page in others if page.section == "play"],
        "explorers": [page for page in others if page.section == "explore"],
        "own": [page for page in others if page.section == "own"],
        "lessons": lessons,
        "stages": {
            stage: [page for page in lessons if _stage(page) == stage] for stage in (*_STAGES, "")
        },
        "art": _art(),
        "hero": _picture(Turn(open={1, 2, 3, 5, 6, 8}).roll(5, 3), picked=(3, 5)),
    }


def how_to_play_values(catalogue: Catalogue) -> dict[str, Any]:
    """What how_to_play.html shows. The examples are real turns, so they follow the rules."""
    rolled, stuck = Turn().roll(5, 3), Turn(open={2, 7}).roll(1, 4)
    return {
        "play": catalogue.pages()[PLAY],
        "variants": {
            presets.name(preset): describe_changes(rules, presets.classic)
            for preset, rules in presets.by_id.items()
            if rules != presets.classic and preset not in presets.HOUSE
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
        values["with_papers"] = self.visitor == TEACHER
        if room := self.classroom:
            pages = self.catalogue.pages()
            values["featured"] = pages.get(room.featured)
            values["before"] = self.pupil_before()
            if room.has_challenge:
                values["games"].insert(0, pages[CHALLENGE])
        self.show("home.html", **values)


class HowToPlayHandler(SiteHandler):
    def get(self) -> None:
        self.show("how_to_play.html", **how_to_play_values(self.catalogue))


class ManualHandler(SiteHandler):
    def get(self, name: str) -> None:
        if page := manual.pages().get(name or manual.INDEX):
            self.show("manual.html", **page)
        elif picture := manual.pictures().get(name):
            self.set_header("Content-Type", content_type(picture))
            self.write(picture.read_bytes())
        else:
            raise tornado.web.HTTPError(404)


class PaperHandler(SiteHandler):
    """/teacher/LESSON/KIND: a guide, worksheet or key. In a class, for the teacher alone."""

    async def get(self, name: str, kind: str) -> None:
        self.require_teacher()
        page = self.catalogue.pages().get(f"lessons/{name}.ipynb")
        if not page or kind not in page.papers:
            raise tornado.web.HTTPError(404)
        paper = await asyncio.to_thread(teacher_material.render, page.file, kind)
        self.show("paper.html", title=page.title, page=page, paper=paper, kind=kind)


class TopicsHandler(SiteHandler):
    """/teacher/topics: which lesson meets which topic and standard."""

    async def get(self) -> None:
        self.require_teacher()
        lessons = [page.source for page in self.catalogue.pages().values() if page.source]
        paper = await asyncio.to_thread(topics_table, lessons)
        self.show("paper.html", title=tr("Topics and standards"), paper=paper)


class MissingHandler(SiteHandler):
    def get(self) -> None:
        raise tornado.web.HTTPError(404)


def topics_table(sources: list[Path]) -> str:
    """Which of these lessons meets which topic and standard."""
    scripts = []
    for source in sources:
        with suppress(ScriptError):  # Its guide says what is wrong.
            scripts.append(read_lesson(source))
    return overview(scripts)


def _stage(lesson: Page) -> str:
    youngest = re.search(r"\d{1,2}", lesson.ages)
    reached = [stage for stage, age in _STAGES.items() if youngest and int(youngest[0]) >= age]
    return reached[-1] if reached else ""


@cache
def _art() -> set[str]:
    """The notebooks that have a picture of their own."""
    return set(re.findall(r'<symbol id="([^"]+)"', (STATIC / "art.svg").read_text("utf-8")))


def _picture(turn: Turn, picked: tuple[int, ...] = ()) -> dict[str, Any]:
    """A position, for pictures.js to draw."""
    return {"tiles": turn.rules.tiles, "open": turn.open, "faces": turn.faces, "picked": picked}
