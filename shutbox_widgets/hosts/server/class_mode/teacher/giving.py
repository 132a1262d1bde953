"""What the teacher gives back to the class: its pooled data, or a game."""

from dataclasses import dataclass

from .....classroom.pooled import Shared, summary
from .....ui.intents import intent
from .....ui.rules_picker.kept_games import read_shared
from ....pages.catalogue import Catalogue
from ...running_class import Classroom


@dataclass
class Giving:
    room: Classroom
    catalogue: Catalogue

    @intent(limit=100)
    def _on_share(self, what: Shared, on: bool) -> None:
        self.room.background_store.order(
            **{what: summary(self.room.background_store, what) if on else None}
        )

    @intent(limit=8000)
    def _on_give_rules(self, code: str) -> None:
        """`code` may be a link from the house-rules page. With none, pupils choose again."""
        id = read_shared(code)[0].id if code.strip() else None
        self.room.background_store.order(given_rules=id)
