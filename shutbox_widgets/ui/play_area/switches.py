"""How the player likes a board to look and sound, remembered on their device."""

from typing import Literal, TypedDict, get_args

from ...formats.records import Json
from ..records.keeper import Record

SwitchName = Literal["pips", "large", "sound"]
Sound = Literal["roll", "pick", "shut", "won", "stuck", "refused"]


class Cue(TypedDict):
    """The latest sound. A new `count` plays it."""

    count: int
    sound: Sound


class Switches:
    """All off at first. Every board on the device follows a change."""

    def __init__(self) -> None:
        self.on: set[SwitchName] = set()
        self.cue: Cue = {"count": 0, "sound": "pick"}
        self.record = Record("shutbox-switches", 1, "device", self._save, self._load)

    def play(self, sound: Sound) -> None:
        """Make this sound with the next view, if sound is on."""
        self.cue = {"count": self.cue["count"] + 1, "sound": sound}

    def _save(self) -> Json:
        return {name: name in self.on for name in get_args(SwitchName)}

    def _load(self, data: Json) -> None:
        self.on = {name for name in get_args(SwitchName) if data[name] is True}
