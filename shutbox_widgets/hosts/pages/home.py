"""What the home page and How to play show, on every host."""

import re
from functools import cache
from typing import Any

from ...game import presets
from ...game.rule_wording import describe_changes
from ...game.turn import Turn
from .assets import STATIC
from .catalogue import PLAY, Catalogue, Page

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
