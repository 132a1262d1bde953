"""Fills in our templates, for every host. Hosts differ only in their `Addresses`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2

from ... import text
from ...classroom.aliases import alias_name, alias_words, usual_alias_name
from ...course.lessons.notebook_file import MOST_KB, too_large
from ...course.lessons.units import CODING
from ...text.choosing import language_names, translation_credits
from ...ui.scripts import THEME, script_words
from .catalogue import Page

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,  # Or each page would look at a dozen files, which is slow on Windows.
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(
    tr=text.tr,
    tr_as=text.tr_as,
    tr_plural=text.tr_plural,
    current_language=text.current_language,
    direction=text.direction,
    language_names=language_names,
    translation_credits=translation_credits,
    alias_name=alias_name,
    alias_words=alias_words,
    usual_alias_name=usual_alias_name,
    script_words=script_words,
    theme=THEME,
    largest_lesson=MOST_KB * 1000,
    too_large=too_large,
)


@dataclass(frozen=True)
class Addresses:
    """Where a host keeps things. What it lacks is empty."""

    assets: str
    themes: str
    home: str = "/"
    how_to_play: str = "/how-to-play"
    pages: str = "/voila/render/"
    code: str = ""
    manual: str = ""
    paper: str = "/teacher/{lesson}/{kind}"
    topics: str = "/teacher/topics"
    unit: str = "/units/{unit}"
    for_teachers: str = ""
    coding: str = ""
    # Whether the home page should fetch plotly.js before a chart needs it.
    fetches_ahead: bool = True
    # Whether a page takes ?language=TAG.
    switches_language: bool = False

    def page(self, page: Page) -> str:
        """The link to a notebook."""
        return self.coding if page.section == CODING else self.pages + quote(page.name)

    def present(self, lesson: Page) -> str:
        """The link that shows a lesson on a projector."""
        return self.page_with(lesson, "present=1")

    def page_with(self, page: Page, query: str) -> str:
        """The link to a notebook, which is told something by `query`."""
        return f"{self.page(page)}{'&' if '?' in self.pages else '?'}{query}"


def html(template: str, addresses: Addresses, **values: Any) -> str:
    """One of our templates, filled in."""
    return TEMPLATES.get_template(template).render(values, to=addresses, assets=addresses.assets)
