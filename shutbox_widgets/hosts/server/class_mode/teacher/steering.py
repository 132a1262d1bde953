"""The bar above every tab: today's page, sending the class there, its pace, and the pause."""

import time
from dataclasses import dataclass

from .....text import tr
from .....ui.intents import BadIntent, intent
from ...catalogue import Catalogue, Page
from ...running_class import Classroom


@dataclass
class Steering:
    room: Classroom
    catalogue: Catalogue

    @intent(limit=1000)
    def _on_feature(self, page: str) -> None:
        self.room.desk.change(featured=page and self._page(page).name, sent="")

    @intent(limit=1000)
    def _on_send(self, page: str) -> None:
        url = self._page(page).url
        self._on_feature(page)
        self.room.desk.order(sent={"url": url, "at": time.time()})

    @intent(limit=100)
    def _on_pause(self, paused: bool) -> None:
        self.room.desk.order(paused=paused)

    def _page(self, name: str) -> Page:
        if not (page := self.catalogue.pages().get(name)):
            raise BadIntent(tr("There is no such page."))
        return page
