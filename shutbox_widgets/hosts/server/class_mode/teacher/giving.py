"""What the teacher gives back to the class: its pooled data, a game, or a practice set."""

from dataclasses import dataclass

from .....classroom.pooled import Shared, summary
from .....course.practice.editions import fresh_seed
from .....course.practice.topics import LEVELS, TOPICS
from .....ui.intents import BadIntent, intent
from .....ui.rules_picker.kept_games import read_shared
from ....pages.catalogue import Catalogue
from ...running_class import Classroom

_PRACTICE = "notebooks/practice.ipynb"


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

    @intent(limit=100)
    def _on_give_practice(self, topic: str, level: int) -> None:
        if topic not in TOPICS or level not in LEVELS:
            raise BadIntent
        # A request sent twice must not take the questions from under the pupils.
        if (self.room.order("given_practice") or [])[:2] != [topic, level]:
            self.room.background_store.order(given_practice=[topic, level, fresh_seed(8)])
            self.room.background_store.change(featured=_PRACTICE, sent="")

    @intent(limit=100)
    def _on_end_practice(self) -> None:
        self.room.background_store.order(given_practice=None)
