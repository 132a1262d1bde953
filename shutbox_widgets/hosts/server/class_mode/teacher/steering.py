"""The bar above every tab: today's page, sending the class there, its pace, and the pause."""

import time
from dataclasses import dataclass
from typing import TypedDict

from .....text import tr
from .....ui.intents import BadIntent, intent
from ....pages.catalogue import Catalogue, Page
from ...running_class import Classroom
from .lessons import outline_of

MOST_TOLD = 200


class PaceView(TypedDict):
    """Steps count from 1. With no `last`, pupils may go on to the end."""

    page: str
    lesson: str
    steps: list[str]
    first: int
    last: int | None


class SteeringView(TypedDict):
    paused: bool
    pace: PaceView | None
    told: list[str]
    status: str


@dataclass
class Steering:
    room: Classroom
    catalogue: Catalogue

    @intent(limit=1000)
    def _on_feature(self, page: str) -> None:
        self._turn_to(self._page(page) if page else None, send=False)

    @intent(limit=1000)
    def _on_send(self, page: str) -> None:
        self._turn_to(self._page(page), send=True)

    @intent(limit=100)
    def _on_pause(self, paused: bool) -> None:
        self.room.background_store.order(paused=paused)

    @intent(limit=1000)
    def _on_pace(self, page: str, first: int, last: int | None) -> None:
        outline = outline_of(self._page(page))
        if not outline or not 1 <= first <= (first if last is None else last) <= len(outline.steps):
            raise BadIntent(tr("That page has no such steps."))
        pace = {"page": page, "lesson": outline.id, "first": first, "last": last}
        self.room.background_store.order(pace=pace if first > 1 or last else None)

    @intent(limit=500)
    def _on_tell(self, question: str, told: bool) -> None:
        others = [each for each in self.room.order("told") or () if each != question]
        self.room.background_store.order(told=[*others, question][-MOST_TOLD:] if told else others)

    def _turn_to(self, page: Page | None, send: bool) -> None:
        pace = self.room.order("pace")
        # A game in the middle of a lesson keeps its pace. Another lesson would hide the controls.
        if pace and page and page.holds_lesson and page.name != pace["page"]:
            pace = None
        self.room.background_store.change(featured=page.name if page else "")
        sent = {"url": page.url, "at": time.time()} if page and send else None
        self.room.background_store.order(pace=pace, sent=sent)

    def _page(self, name: str) -> Page:
        if not (page := self.catalogue.pages().get(name)):
            raise BadIntent(tr("There is no such page."))
        return page


def steering_view(room: Classroom, pages: list[Page]) -> SteeringView:
    """The pace is that of the lesson which is held, or else of today's page."""
    order = room.order("pace") or {}
    named = {page.name: page for page in pages}
    page = named.get(order.get("page", "")) or named.get(room.featured)
    pace: PaceView | None = None
    said = []
    if paused := bool(room.order("paused")):
        said.append(tr("Every pupil's screen is paused."))
    if room.sent():
        said.append(tr("Everyone has been sent to today's page, and latecomers will follow."))
    if page and (outline := outline_of(page)):
        order = order if order.get("page") == page.name else {}
        steps = [
            tr("Step {number}: {title}", number=number, title=outline.title_of(step))
            for number, step in enumerate(outline.steps, 1)
        ]
        first, last = (min(order.get(end) or 0, len(steps)) for end in ("first", "last"))
        pace = {
            "page": page.name,
            "lesson": outline.id,
            "steps": steps,
            "first": first or 1,
            "last": last or None,
        }
        if last:
            said.append(
                tr("In “{title}”, pupils wait after step {last}.", title=page.title, last=last)
            )
    status = " ".join(said) or tr("Pupils go where they like, at their own pace.")
    return {"paused": paused, "pace": pace, "told": room.order("told") or [], "status": status}
