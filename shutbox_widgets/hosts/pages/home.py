"""What the home page, the units, For teachers and How to play show, on every host."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from ...course.lessons.reading import course_of
from ...course.lessons.units import CODING, UNITS, unit_of
from ...course.our_content import content_root
from ...game import presets
from ...game.rule_wording import describe_changes
from ...game.turn import Turn
from ...text import current_language, tr
from . import manual
from .assets import STATIC
from .catalogue import CODING_NOTEBOOK, PLAY, Catalogue, Page

PRACTICE = "notebooks/practice.ipynb"
PRINTABLES = "notebooks/score-sheet.ipynb"
QUIZ = "notebooks/quiz.ipynb"
# These are under For teachers.
TOOLS = tuple(f"notebooks/{name}.ipynb" for name in ("quiz-builder", "hand-ins"))
OWN = "own"
# The last three are part of Play together, and keep their addresses for the games stored there.
NO_CARD = (
    *(PLAY, PRACTICE, PRINTABLES, QUIZ, *TOOLS),
    *(f"notebooks/{name}.ipynb" for name in ("duel", "lucky-seven", "keep-score")),
)


class UnitPages(NamedTuple):
    """One of our units, or else all that a teacher has added. A lesson has a number in it."""

    id: str
    title: str
    blurb: str
    ages: str
    pages: list[Page]
    numbers: dict[str, int]


def units(pages: Collection[Page]) -> dict[str, UnitPages]:
    """By id. However much a teacher adds, it takes one card on the home page."""
    taught = {it.file.stem: it for it in pages if it.folder == "lessons" and unit_of(it.file)}
    held = taught | {CODING: _coding_notebook()}
    found = []
    for unit in UNITS:
        its = [held[name] for name in unit.holds if name in held]
        found.append(
            UnitPages(unit.id, tr(unit.title), tr(unit.blurb), unit.ages, its, _numbers(its))
        )
    if own := [page for page in pages if _is_added(page) and page not in taught.values()]:
        title, blurb = tr("From your teacher"), tr("Lessons and pages made for you.")
        found.append(UnitPages(OWN, title, blurb, "", own, _numbers(own)))
    return {unit.id: unit for unit in found}


def home_values(catalogue: Catalogue) -> dict[str, Any]:
    """What home.html shows to everyone."""
    pages = catalogue.pages()
    cards = [page for page in pages.values() if page.name not in NO_CARD and not _is_added(page)]
    return {
        "play": pages[PLAY],
        "practice": pages[PRACTICE],
        "lessons": [page for page in pages.values() if page.holds_lesson],
        "units": units(pages.values()).values(),
        "games": [page for page in cards if page.section == "play"],
        "explorers": [page for page in cards if page.section == "explore"],
        "art": _art(),
        "hero": _picture(Turn(open={1, 2, 3, 5, 6, 8}).roll(5, 3), picked=(3, 5)),
    }


def unit_values(unit: UnitPages) -> dict[str, Any]:
    """What unit.html shows."""
    return {"title": unit.title, "unit": unit, "art": _art()}


def for_teachers_values(catalogue: Catalogue, *, with_papers: bool = True) -> dict[str, Any]:
    """What for_teachers.html shows."""
    pages = catalogue.pages()
    return {
        "title": tr("For teachers"),
        "units": units(pages.values()).values(),
        "with_papers": with_papers,
        "printables": pages[PRINTABLES],
        "tools": [pages[name] for name in TOOLS],
        "manual": manual.pages()[manual.INDEX]["contents"],
        "art": _art(),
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


def _is_added(page: Page) -> bool:
    """Whether it is neither one of our pages nor a copy that stands in for one."""
    return page.section != "class" and _our_sections().get(page.name) != page.section


@cache
def _our_sections() -> dict[str, str]:
    return {name: page.section for name, page in Catalogue().pages().items()}


def _numbers(pages: list[Page]) -> dict[str, int]:
    """The number that each lesson gives itself, by its page's name."""
    numbers: dict[str, int] = {}
    for file in {page.file.parent: page.file for page in pages if page.holds_lesson}.values():
        numbers |= {f"lessons/{it.name}": at for at, it in enumerate(course_of(file), 1)}
    return numbers


def _coding_notebook() -> Page:
    """It is for editing, so it is in no catalogue."""
    return Page(
        "notebooks",
        content_root() / CODING_NOTEBOOK,
        tr("Coding Shut the Box"),
        tr("Six tasks in Python, in a notebook to open in JupyterLab."),
        section=CODING,
        ages="16–18",
        language=current_language(),
    )


@cache
def _art() -> set[str]:
    """The notebooks that have a picture of their own."""
    return set(re.findall(r'<symbol id="([^"]+)"', (STATIC / "art.svg").read_text("utf-8")))


def _picture(turn: Turn, picked: tuple[int, ...] = ()) -> dict[str, Any]:
    """A position, for pictures.js to draw."""
    return {"tiles": turn.rules.tiles, "open": turn.open, "faces": turn.faces, "picked": picked}
