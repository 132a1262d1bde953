"""The box, tray and buttons of one turn. Every playable widget holds one of these."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from ...formats.records import Json
from ...game.dice import FACES, Faces
from ...game.errors import IllegalMove
from ...game.turn import Turn
from ...game.words import dice_name
from ...text import listed
from ..intents import BadIntent, intent
from .adviser import Adviser, PerfectPlay

Tone = Literal["plain", "hint", "refused"]


def random_roll() -> Faces:
    """Two faces that no seed, a pupil's `random.seed` included, can predict."""
    return tuple(random.SystemRandom().choices(FACES, k=2))


@dataclass
class PlayArea:
    """Turns taps into rolls and moves. static/board/play_area.js draws its `view`.

    `on_turn` hears of each roll, move and take-back, and may `show` another turn in reply.
    `next_roll` gives two faces, of which a one-die roll uses the first.
    """

    turn: Turn
    on_turn: Callable[[Turn], None]
    say: Callable[[str], None]
    next_roll: Callable[[], Faces] = random_roll
    adviser: Adviser | None = field(default_factory=PerfectPlay)
    take_back: bool = True
    real_dice: bool = False
    pips: bool = False
    reopening: bool = False  # `turn.open` are then the shut tiles that may be lifted again.
    waiting: str = ""  # Why the player cannot act just now, as when a computer plays.
    hints_used: int = 0
    take_backs_used: int = 0

    def __post_init__(self) -> None:
        self.dice = 2
        self.show(self.turn)

    def show(self, turn: Turn, note: str = "") -> None:
        """Put `turn` on the board with nothing picked; `note` replaces the usual prompt."""
        self.turn = turn
        self.picked: list[int] = []
        self._entered = [0, 0]
        self._note: tuple[str, Tone] = (note, "plain")
        if self.dice not in turn.dice_choices:
            self.dice = max(turn.dice_choices, default=self.dice)

    @property
    def hinting(self) -> bool:
        """Whether a hint is on show."""
        return self._note[1] == "hint"

    def roll(self, *faces: int) -> None:
        """Roll these faces, for the player or for a computer."""
        turn = self.turn.roll(*faces)
        total = f", making {turn.total}" if len(faces) > 1 else ""
        self._advance(turn, f"Rolled {listed(faces)}{total}.")

    def shut(self, *tiles: int) -> None:
        """Make this move, for the player or for a computer."""
        done = "Opened" if self.reopening else "Shut"
        self._advance(self.turn.shut(*tiles), f"{done} {listed(sorted(tiles))}.")

    def view(self) -> Json:
        """What to draw."""
        turn, active = self.turn, not self.waiting and not self.turn.over
        choosing = active and not turn.faces and len(turn.dice_choices) > 1
        entering = active and self.real_dice and not turn.faces
        last_faces = turn.steps[-1].faces if turn.steps else ()
        return {
            "tiles": [self._tile_view(tile) for tile in turn.rules.tiles],
            "pips": self.pips,
            "reopening": self.reopening,
            "faces": turn.faces or (last_faces if turn.over else (0,) * self.dice),
            "rolls": len(turn.steps) if turn.faces or turn.over else None,
            "diceLabel": f"Dice showing {listed(turn.faces)}" if turn.faces else "Dice",
            "sum": self._sum_view(),
            "entry": self._entry_view() if entering else None,
            "diceChoice": self._dice_choice_view() if choosing else None,
            "message": self._note[0] or self.waiting or self._prompt(),
            "tone": self._note[1],
            "won": turn.shut_the_box and not self.reopening,
            "roll": {
                "label": "Use these dice" if self.real_dice else "Roll",
                "enabled": active and not turn.faces,
            },
            "shut": {"label": self._verb, "enabled": active and bool(turn.faces)},
            "hint": self.adviser and {"label": "Hint", "enabled": active},
            "takeBack": self.take_back and {"label": "Take back", "enabled": self._may_take_back},
            "label": "The box",
        }

    @property
    def _verb(self) -> str:
        return "Open" if self.reopening else "Shut"

    @property
    def _may_take_back(self) -> bool:
        turn = self.turn
        return bool(turn.steps) and not (turn.faces or turn.over or self.waiting)

    def _tile_view(self, tile: int) -> Json:
        in_play = tile in self.turn.open
        standing = in_play != self.reopening
        return {
            "number": tile,
            "label": f"Tile {tile}" if standing else f"Tile {tile}, shut",
            "standing": standing,
            "picked": tile in self.picked,
            "enabled": in_play and bool(self.turn.legal_moves) and not self.waiting,
        }

    def _sum_view(self) -> Json | None:
        turn, picked = self.turn, sorted(self.picked)
        if not turn.faces:
            return None
        fits = tuple(picked) in turn.legal_moves
        made = " + ".join(map(str, picked))
        if len(picked) > 1:
            made += f" = {sum(picked)}"
        if fits:
            made += " ✓"
        elif picked and turn.rules.moves == "sum" and sum(picked) != turn.total:
            gap = turn.total - sum(picked)
            made += f" · {gap} more" if gap > 0 else f" · {-gap} too many"
        return {"total": turn.total, "picked": sum(picked), "text": made, "fits": fits}

    def _entry_view(self) -> list[Json]:
        return [
            {"face": face, "labels": [f"{name} die {each}" for each in FACES]}
            for name, face in zip(("Red", "White")[: self.dice], self._entered, strict=False)
        ]

    def _dice_choice_view(self) -> Json:
        options = [{"value": n, "label": dice_name(n).capitalize()} for n in self.turn.dice_choices]
        return {"label": "How many dice", "options": options, "value": self.dice}

    def _prompt(self) -> str:
        turn = self.turn
        if turn.over:
            return self._ending(turn)
        if turn.faces and turn.rules.moves == "sum":
            return f"Pick tiles that make {turn.total}."
        if turn.faces:
            return f"Pick tiles that match your roll of {listed(turn.faces)}."
        if self.real_dice:
            return "Roll your own dice, then tap what they show."
        if len(turn.dice_choices) > 1:
            return "Choose one die or two, then roll."
        return "Roll the dice." if self.dice == 2 else "Roll the die."

    def _ending(self, turn: Turn) -> str:
        if not self.reopening:
            return turn.why_over
        return f"No tiles can be opened with {turn.total}." if turn.open else "Every tile is open!"

    def _advance(self, turn: Turn, speech: str) -> None:
        self.show(turn)
        self.say(f"{speech} {self._prompt()}")
        self.on_turn(turn)

    def _tell(self, text: str, tone: Tone) -> None:
        self._note = (text, tone)
        self.say(text)

    def _refuse_if_waiting(self) -> None:
        if self.waiting:
            raise IllegalMove(self.waiting)

    @intent(once=True)
    def _on_roll(self) -> None:
        self._refuse_if_waiting()
        if self.turn.faces or self.turn.over:
            return  # Before a roll is drawn, so that a stray tap cannot skip a seeded one.
        faces = (self._entered if self.real_dice else self.next_roll())[: self.dice]
        if all(faces):
            self.roll(*faces)
        else:
            self._tell("Tap the number on each of your dice first.", "refused")

    @intent()
    def _on_pick(self, tile: int) -> None:
        self._refuse_if_waiting()
        if tile not in self.turn.open or not self.turn.legal_moves:
            return
        if tile in self.picked:
            self.picked.remove(tile)
        else:
            self.picked.append(tile)
        self._note = ("", "plain")
        self.say(f"Picked {sum(self.picked)} of {self.turn.total}.")

    @intent(once=True)
    def _on_shut(self) -> None:
        self._refuse_if_waiting()
        try:
            self.turn.shut(*self.picked)
        except IllegalMove as refusal:
            reason = str(refusal)
            self._tell(reason.replace("shut", "open") if self.reopening else reason, "refused")
        else:
            self.shut(*self.picked)

    @intent()
    def _on_dice(self, count: int) -> None:
        self._refuse_if_waiting()
        if count in self.turn.dice_choices and not self.turn.faces:
            self.dice = count
            self._note = ("", "plain")

    @intent()
    def _on_face(self, die: Literal[0, 1], face: Literal[1, 2, 3, 4, 5, 6]) -> None:
        self._entered[die] = face
        self._note = ("", "plain")

    @intent()
    def _on_hint(self) -> None:
        self._refuse_if_waiting()
        if not self.adviser:
            raise BadIntent("Hints are turned off.")
        turn = self.turn
        if turn.over:
            return
        if turn.faces:
            self.picked = list(self.adviser.best_move(turn))
            advice = f"{self._verb} {listed(self.picked)}"
        elif len(turn.dice_choices) > 1:
            self.dice = self.adviser.best_dice(turn)
            advice = f"Roll {dice_name(self.dice)}"
        else:
            self._tell("Roll first. Then I can help you choose.", "plain")
            return
        self.hints_used += 1
        self._tell(f"{advice}, {self.adviser.aim}.", "hint")

    @intent(once=True)
    def _on_take_back(self) -> None:
        if not self.take_back:
            raise BadIntent("Taking back is turned off.")
        if self._may_take_back:
            self.take_backs_used += 1
            self._advance(self.turn.take_back(), "Move taken back.")


def result_view(turn: Turn) -> Json | None:
    """Both scores and the tiles left open, once the turn is over; drawn by `resultCard`."""
    if not turn.over:
        return None
    return {
        "figures": [
            {"label": "Penalty", "value": str(turn.penalty), "note": "lower is better"},
            {
                "label": "Total shut",
                "value": str(turn.shut_total),
                "note": f"out of {sum(turn.rules.tiles)}",
            },
        ],
        "left": f"Left open: {listed(turn.open)}" if turn.open else "No tiles left open",
    }
