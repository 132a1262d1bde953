"""Rule sets that a pupil has named: kept on their device, and shared as a code or a link."""

from urllib.parse import parse_qs

from ...formats.records import Json
from ...game.rules import Rules
from ...text import tr
from ..records.keeper import Record, Scope

LONGEST_NAME = 40
MOST_GAMES = 50


class KeptGames:
    """By default, every widget on the device that lists `record` sees the same games."""

    def __init__(self, format: str = "shutbox-kept-games", scope: Scope = "device") -> None:
        self.names: dict[Rules, str] = {}
        self.record = Record(format, 1, scope, self._save, self._load)

    def keep(self, rules: Rules, name: str) -> None:
        """Give `rules` this name, in place of any that they had."""
        if not name:
            raise ValueError(tr("Give your game a name first."))
        others = [known.casefold() for kept, known in self.names.items() if kept != rules]
        if name.casefold() in others:
            raise ValueError(tr("Another of your games is called “{name}”.", name=name))
        if len(others) >= MOST_GAMES:
            raise ValueError(tr("You can keep {most} games. Remove one first.", most=MOST_GAMES))
        self.names[rules] = name

    def _save(self) -> Json:
        return {"games": [{"rules": rules.id, "name": name} for rules, name in self.names.items()]}

    def _load(self, data: Json) -> None:
        self.names = {Rules.from_id(it["rules"]): tidy_name(it["name"]) for it in data["games"]}


def tidy_name(name: str) -> str:
    """A game's name on one line, without the half of an emoji that a length limit can leave."""
    tidy = " ".join(name.encode(errors="ignore").decode().split())
    if len(tidy) > LONGEST_NAME:
        raise ValueError(tr("A game's name can have up to {most} letters.", most=LONGEST_NAME))
    return tidy


def read_shared(text: str) -> tuple[Rules, str]:
    """The rules in a code or a link, and their name if a link gives one."""
    fields = parse_qs(text.strip().rpartition("#")[2])
    code, name = fields.get("rules", [text])[0], fields.get("name", [""])[0]
    return Rules.from_id(code), tidy_name(name[:LONGEST_NAME])
