"""A table's downloads and printouts, and opening a saved game."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from ...formats.records import RecordError
from ...formats.spreadsheet import Ending, spreadsheet
from ...game.match import Match
from ...game.saved_games import MAX_BYTES, game_from_json, game_to_json, read_file, write_file
from ...game.scores import TypedScore
from ...game.table import TableGame
from ...text import tr
from ...ui.intents import BadIntent, intent
from .options import Options
from .paper import PaperScores, filled_pages
from .setup_form import SetupForm
from .sitting import Sitting


@dataclass
class Files:
    """`shown` gives the game on show, and `opened` hears of each that comes out of a file."""

    shown: Callable[[], Sitting]
    form: SetupForm
    opened: Callable[[TableGame, Options], None]

    def _match(self) -> Match:
        if not isinstance(game := self.shown().game, Match):
            raise BadIntent
        return game

    def _likely_options(self, game: TableGame) -> Options:
        """For a file that has none: a real box if people have typed their scores."""
        entries = game._entries.items() if isinstance(game, Match) else ()
        by_people = [entry for at, entry in entries if not game.players[at.seat].computer]
        typed = any(isinstance(entry, TypedScore) for entry in by_people)
        return replace(self.form.options, wooden_box=typed) if by_people else self.form.options

    @intent(reply=True)
    def _on_saved_game(self) -> str:
        return write_file(
            {"table": asdict(self.shown().options), **game_to_json(self.shown().game)}
        )

    @intent(reply=True)
    def _on_export(self, ending: Ending) -> bytes:
        return spreadsheet(self._match()._sheet_rows(), ending)

    @intent(reply=True)
    def _on_pages(self) -> list[PaperScores]:
        return filled_pages(self._match())

    # The browser sends one byte more than a game may have, so that `read_file` can refuse it.
    @intent(limit=MAX_BYTES + 100)
    def _on_open(self, data: bytes) -> None:
        try:
            saved = read_file(data)
            game = game_from_json(saved, self.form.seats.programs)
            options = Options.from_json(saved["table"]) if "table" in saved else None
        except RecordError as refusal:
            raise RecordError(
                tr("That file could not be opened, so nothing has changed. {why}", why=refusal)
            ) from refusal
        self.opened(game, options or self._likely_options(game))
