"""A table's downloads and printouts, and opening a saved game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypedDict

from ...formats.records import RecordError
from ...game.match import Match
from ...game.saved_games import (
    MAX_BYTES,
    Programs,
    game_from_json,
    game_to_json,
    read_file,
    write_file,
)
from ...game.scores import TypedScore
from ...game.table import TableGame
from ...text import tr
from ...ui.intents import BadIntent, intent
from .options import Options
from .paper import PaperScores, filled_pages
from .setup_form import SetupForm
from .sitting import Sitting


class FilesView(TypedDict):
    open: str
    maxBytes: int
    save: str
    csv: str | None
    print: str | None


class GameFile(TypedDict):
    name: str
    text: str


class Files:
    """`opened` hears of each game that comes out of a file."""

    def __init__(
        self,
        sitting: Sitting,
        form: SetupForm,
        programs: Programs,
        opened: Callable[[TableGame, Options], None],
    ) -> None:
        self._sitting, self._form, self._programs, self._opened = sitting, form, programs, opened

    def view(self) -> FilesView:
        """What to draw."""
        has_sheet = isinstance(self._sitting.game, Match)
        return {
            "open": tr("Open a saved game"),
            "maxBytes": MAX_BYTES,
            "save": tr("Save game"),
            "csv": tr("Export CSV") if has_sheet else None,
            "print": tr("Print score sheet") if has_sheet else None,
        }

    def _match(self) -> Match:
        if not isinstance(self._sitting.game, Match):
            raise BadIntent
        return self._sitting.game

    def _likely_options(self, game: TableGame) -> Options:
        """For a file that has none: a real box if people have typed their scores."""
        entries = game._entries.items() if isinstance(game, Match) else ()
        by_people = [entry for at, entry in entries if not game.players[at.seat].computer]
        typed = any(isinstance(entry, TypedScore) for entry in by_people)
        return replace(self._form.options, wooden_box=typed) if by_people else self._form.options

    @intent(reply=True)
    def _on_export(self, kind: Literal["json", "csv"]) -> GameFile:
        game, options = self._sitting.game, self._sitting.options.to_json()
        if kind == "csv":
            text = self._match().to_csv()
        else:
            text = write_file({"table": options, **game_to_json(game)})
        return {"name": f"shutbox-{game.game}.{kind}", "text": text}

    @intent(reply=True)
    def _on_pages(self) -> list[PaperScores]:
        return filled_pages(self._match())

    # The browser sends one byte more than a game may have, so that `read_file` can refuse it.
    @intent(limit=MAX_BYTES + 100)
    def _on_open(self, data: bytes) -> None:
        try:
            saved = read_file(data)
            game = game_from_json(saved, self._programs)
            options = Options.from_json(saved["table"]) if "table" in saved else None
        except RecordError as refusal:
            raise RecordError(
                tr("That file could not be opened, so nothing has changed. {why}", why=refusal)
            ) from refusal
        self._opened(game, options or self._likely_options(game))
