"""The pages that need no kernel: home, the units, how to play, and the teacher's papers."""

import asyncio

import tornado.web

from ...classroom import results
from ...course.our_content import content_root
from ...text import tr
from ..pages import manual, teacher_material
from ..pages.catalogue import CHALLENGE, CODING_NOTEBOOK
from ..pages.home import for_teachers_values, home_values, how_to_play_values, unit_values, units
from .class_mode.work_list import tasks_of
from .handlers import SiteHandler
from .running_class import TEACHER
from .static_files import content_type


class HomeHandler(SiteHandler):
    def get(self) -> None:
        values = home_values(self.catalogue)
        if room := self.classroom:
            pages = self.catalogue.pages()
            values["featured"] = pages.get(room.featured)
            values["may_be_returning"] = room.is_open and room.store.may_be_returning(self.visitor)
            lessons = {page.lesson_id: page for page in values["lessons"]}
            for lesson, step in results.arrivals_of(room.store, self.visitor):
                if lesson in lessons:
                    values["left_off"] = (lessons[lesson], step + 1)
            if self.visitor != TEACHER:
                values["tasks"] = tasks_of(room.store, self.visitor, pages)
            if room.has_challenge:
                values["games"].insert(0, pages[CHALLENGE])
        self.show("home.html", **values)


class WorkHandler(SiteHandler):
    """All that a pupil has been set. The home page has room for only the most pressing."""

    def get(self) -> None:
        assert self.classroom
        tasks = tasks_of(self.classroom.store, self.visitor, self.catalogue.pages())
        self.show("work.html", tasks=tasks)


class UnitHandler(SiteHandler):
    def get(self, id: str) -> None:
        if not (unit := units(self.catalogue.pages().values()).get(id)):
            raise tornado.web.HTTPError(404)
        self.show("unit.html", **unit_values(unit))


class CodingNotebookHandler(SiteHandler):
    """The pupils' copy, to download: no page here can edit code."""

    def get(self) -> None:
        self.set_header("Content-Type", "application/x-ipynb+json")
        self.set_header("Content-Disposition", "attachment")
        self.write((content_root() / CODING_NOTEBOOK).read_bytes())


class ForTeachersHandler(SiteHandler):
    def get(self) -> None:
        self.require_teacher()
        self.show(
            "for_teachers.html", may_edit=self.is_owner, **for_teachers_values(self.catalogue)
        )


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
    """/teacher/NAME/KIND: a lesson's or a unit's paper. In a class, for the teacher alone."""

    async def get(self, name: str, kind: str) -> None:
        self.require_teacher()
        if (name, kind) in teacher_material.UNIT_PAPERS:
            fill = teacher_material.unit_paper_values
            self.show(
                "unit_paper.html", **await asyncio.to_thread(fill, self.catalogue, name, kind)
            )
            return
        page = self.catalogue.pages().get(f"lessons/{name}.ipynb")
        if not page or kind not in page.papers:
            raise tornado.web.HTTPError(404)
        paper = await asyncio.to_thread(teacher_material.render, page.file, kind)
        self.show("paper.html", title=page.title, page=page, paper=paper, kind=kind)


class TopicsHandler(SiteHandler):
    """/teacher/topics: which lesson meets which topic and standard."""

    async def get(self) -> None:
        self.require_teacher()
        lessons = [page.file for page in self.catalogue.pages().values() if page.holds_lesson]
        paper = await asyncio.to_thread(teacher_material.topics_table, lessons)
        paper = paper.replace('href="/teacher/', f'href="{self.address("teacher/")}')
        self.show("paper.html", title=tr("Topics and standards"), paper=paper)


class MissingHandler(SiteHandler):
    def get(self) -> None:
        raise tornado.web.HTTPError(404)
