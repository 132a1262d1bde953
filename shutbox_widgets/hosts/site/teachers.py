"""The teachers' section: each lesson's guide, worksheet and key, from the whole lesson."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from ...text import speaking
from ...text.choosing import offered_languages
from ..pages import teacher_material
from ..pages.catalogue import Catalogue, Page
from ..pages.teacher_material import topics_table

FOLDER = "teachers"
TOPICS = "topics"


class Paper(NamedTuple):
    """One kind of a lesson's papers, or with no `lesson` the table of topics."""

    language: str
    lesson: Page | None
    kind: str
    html: str
    pictures: dict[str, Path]


def papers(catalogue: Catalogue) -> list[Paper]:
    """Every paper in every language. Each lesson is worked out by a process of its own."""
    wanted: list[tuple[str, Page]] = []
    tables = []
    for language in offered_languages():
        with speaking(language):
            lessons = [page for page in catalogue.pages().values() if page.papers]
            table = topics_table([page.file for page in lessons if page.holds_lesson])
        wanted += [(language, page) for page in lessons]
        table = re.sub(r'href="/teacher/([^"]+)"', r'href="\1.html"', table)
        tables.append(Paper(language, None, TOPICS, table, {}))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        made = pool.map(lambda each: list(_papers_of(catalogue, *each)), wanted)
        return [*chain.from_iterable(made), *tables]


def _papers_of(catalogue: Catalogue, language: str, lesson: Page) -> Iterator[Paper]:
    for kind in lesson.papers:
        with speaking(language):
            html = teacher_material.render(lesson.file, kind)
        names = [unquote(unescape(it)) for it in re.findall(r'<img src="(?!data:)([^"]+)"', html)]
        found = {name: catalogue.picture(f"{lesson.folder}/{name}") for name in names}
        yield Paper(language, lesson, kind, html, {name: it for name, it in found.items() if it})
