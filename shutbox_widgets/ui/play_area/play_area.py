"""The box, tray and buttons of one turn. Every playable widget holds one of these."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, get_args

from ...arguments import whole
from ...chance.die import only_dice
from ...formats.records import Json
from ...game.dice import Faces, thrown, throws
from ...game.errors import IllegalMove
from ...game.roll_wording import name_results
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import listed, marked, tr, tr_as
from ..intents import BadIntent, intent
from . import prompts
from .adviser import Adviser, PerfectPlay, dice_hint, move_hint
from .switches import Sound, Switches, SwitchName
from .tray import dice_view, entry_view, on_tray, sum_view
from .views import PlayAreaView, Tone, dice_choice, tile_views

Note = Literal["", "hint", "wrong_pick", "no_faces", "roll_first"]
Worker = Callable[[str, Iterator[float], Callable[[], object]], None]


def random_roll(rules: Rules) -> Faces:
    """A face for each die that no seed, a pupil's `random.seed` included, can predict."""
    return thrown(rules.dice, random.SystemRandom().randrange(throws(rules.dice)))


def before_roll(turn: Turn, step: int) -> Turn:
    """`turn` as it stood before the roll of `turn.steps[step]`."""
    earlier = Turn(turn.rules, turn.start)
    for _, faces, move in turn.steps[:step]:
        earlier = earlier.roll(*faces).shut(*move) if move else earlier.roll(*faces)
    return earlier


def _at_once(label: str, steps: Iterator[float], then: Callable[[], object]) -> None:
    then()


@dataclass
class PlayArea:
    """Turns taps into rolls and moves. play_area.js draws its `view`.

    `on_turn` hears of each roll, move, take-back and corrected real roll, and may `show` another
    turn in reply. `next_roll` gives a face for each die, of which a one-die roll uses the first.
    The widget keeps `save()` in its own record, lists `switches.record` among its records, and
    gives its `_work` as `work`, so that a slow hint shows its progress.
    """

    turn: Turn
    on_turn: Callable[[Turn], None]
    say: Callable[[str], None]
    next_roll: Callable[[Rules], Faces] = random_roll
    work: Worker = _at_once
    adviser: Adviser | None = field(default_factory=PerfectPlay)
    switches: Switches = field(default_factory=Switches)
    take_back: bool = True
    real_dice: bool = False
    pips: bool = False
    reopening: bool = False  # `turn.open` are then the shut tiles that may be lifted again.
    waiting: str = ""  # Why the player cannot act just now, as when a computer plays.
    hints_used: int = 0
    take_backs_used: int = 0
    hinted: bool = False  # Whether this turn has had a hint.

    def __post_init__(self) -> None:
        self.dice = len(self.turn.rules.dice)
        self.show(self.turn)

    def show(self, turn: Turn) -> None:
        """Put `turn` on the board with nothing picked. A choice of one die lasts for the turn."""
        self.hinted &= bool(turn.steps) or turn == self.turn
        self.turn = turn
        self.picked: list[int] = []
        self._hint_counted = False
        self._entered: list[int | None] = [None] * len(turn.rules.dice)
        self._note: Note = ""
        if not turn.steps or self.dice not in turn.dice_choices:
            self.dice = max(turn.dice_choices, default=min(self.dice, len(turn.rules.dice)))

    @property
    def hinting(self) -> bool:
        """Whether a hint is on show."""
        return self._note == "hint" and self.adviser is not None

    def roll(self, *faces: int) -> None:
        """Roll these faces, for the player or for a computer."""
        self._advance(self.turn.roll(*faces), prompts.rolled(self.turn.rules, faces), "roll")

    def roll_dice(self) -> None:
        """Roll the chosen number of dice on the screen."""
        self.roll(*self.next_roll(self.turn.rules)[: self.dice])

    def shut(self, *tiles: int) -> None:
        """Make this move, for the player or for a computer."""
        done = marked("Opened {tiles}.") if self.reopening else marked("Shut {tiles}.")
        self._advance(self.turn.shut(*tiles), tr(done, tiles=listed(sorted(tiles))), "shut")

    def save(self) -> Json:
        """All that the player has entered since the turn last changed."""
        return {
            "dice": self.dice,
            "picked": list(self.picked),
            "entered": list(self._entered),
            "note": self._note,
            "hint_counted": self._hint_counted,
            **({"hinted": True} if self.hinted else {}),
        }

    def load(self, saved: object) -> None:
        """After `show`, take up what `save` wrote, as far as it fits the turn on show."""
        turn, data = self.turn, saved if isinstance(saved, dict) else {}
        picked, entered = (_numbers(data.get(name)) for name in ("picked", "entered"))
        if whole(data.get("dice")) in turn.dice_choices:
            self.dice = data["dice"]
        if turn.legal_moves:
            self.picked = [tile for tile in dict.fromkeys(picked) if tile and tile in turn.open]
        for at, (die, face) in enumerate(zip(turn.rules.dice, entered, strict=False)):
            self._entered[at] = face if face in die.faces else None
        fits = tuple(sorted(self.picked)) in turn.legal_moves
        possible: dict[Note, object] = {
            "hint": fits or self._choosing_dice,
            "wrong_pick": turn.legal_moves and not fits,
            "no_faces": not turn.faces,
            "roll_first": not turn.faces,
        }
        self._note = next((it for it, ok in possible.items() if ok and it == data.get("note")), "")
        self._hint_counted = data.get("hint_counted") is True
        self.hinted = data.get("hinted") is True

    def view(self) -> PlayAreaView:
        """What to draw."""
        turn, active = self.turn, not self.waiting and not self.turn.over
        to_roll, on = active and not turn.faces, self.switches.on
        message, tone = self._message()
        confirm = tr("Use these dice") if only_dice(turn.rules.dice) else tr("Use these")
        return {
            "tiles": tile_views(turn, self.picked, self.reopening, active),
            "pips": self.pips or "pips" in on,
            "large": "large" in on,
            "cue": self.switches.cue if "sound" in on else None,
            "faces": on_tray(turn),
            "dice": dice_view(turn, self.dice),
            "sum": sum_view(turn, self.picked),
            "entry": entry_view(turn, self._entered[: self.dice])
            if to_roll and self.real_dice
            else None,
            "diceChoice": dice_choice(turn, self.dice) if active and self._choosing_dice else None,
            "message": message,
            "tone": tone,
            "won": turn.shut_the_box and not self.reopening,
            "roll": {
                "label": confirm if self.real_dice else tr_as("verb", "Roll"),
                "enabled": to_roll,
            },
            "shut": {
                "label": tr_as("verb", "Open") if self.reopening else tr_as("verb", "Shut"),
                "enabled": active and bool(turn.faces),
            },
            "hint": {"label": tr("Hint"), "enabled": active} if self.adviser else None,
            "takeBack": {"label": tr("Take back"), "enabled": self._may_take_back}
            if self.take_back
            else None,
            "correct": tr("Change dice") if self._may_correct else "",
            "switches": [
                (it, it in on) for it in get_args(SwitchName) if it != "pips" or not self.pips
            ],
        }

    @property
    def _choosing_dice(self) -> bool:
        return not self.turn.faces and len(self.turn.dice_choices) > 1

    @property
    def _may_take_back(self) -> bool:
        turn = self.turn
        return bool(turn.steps and turn.steps[-1].move) and not (turn.over or self.waiting)

    @property
    def _may_correct(self) -> bool:
        return self.real_dice and bool(self.turn.faces or self.turn.free_roll) and not self.waiting

    def _message(self) -> tuple[str, Tone]:
        turn, note = self.turn, self._note
        if note == "hint" and self.adviser and turn.faces:
            return move_hint(self.picked, self.adviser.aim, self.reopening), "hint"
        if note == "hint" and self.adviser:
            return dice_hint(self.dice, self.adviser.aim), "hint"
        if note == "wrong_pick":
            return prompts.refusal(turn, self.picked, self.reopening), "refused"
        if note == "no_faces" and self.real_dice:
            return tr("Tap the number on each of your dice first."), "refused"
        if note == "roll_first":
            return tr("Roll first. Then I can help you choose."), "plain"
        return self.waiting or prompts.prompt(turn, self.real_dice, self.reopening), "plain"

    def _advance(self, turn: Turn, speech: str, sound: Sound) -> None:
        self.turn = turn  # It is the same turn still, even when its only roll is taken back.
        self.show(turn)
        self.switches.play("won" if turn.shut_the_box else "stuck" if turn.over else sound)
        self.say(f"{speech} {prompts.prompt(turn, self.real_dice, self.reopening)}")
        self.on_turn(turn)

    def _tell(self, note: Note) -> None:
        """Show this in place of the prompt, until the next tap."""
        self._note = note
        text, tone = self._message()
        self.say(text)
        if tone == "refused":
            self.switches.play("refused")

    def _give_hint(self, adviser: Adviser, turn: Turn) -> None:
        if turn != self.turn or adviser != self.adviser:
            return  # The player did not wait for it.
        if turn.faces:
            self.picked = list(adviser.best_move(turn))
        else:
            self.dice = adviser.best_dice(turn)
        self.hints_used += not self._hint_counted
        self._hint_counted = self.hinted = True
        self._tell("hint")

    def _refuse_if_waiting(self) -> None:
        if self.waiting:
            raise IllegalMove(self.waiting)

    @intent(once=True)
    def _on_roll(self) -> None:
        self._refuse_if_waiting()
        if self.turn.faces or self.turn.over:
            return  # Before a roll is drawn, so that a stray tap cannot skip a seeded one.
        faces = [face for face in self._entered[: self.dice] if face is not None]
        if not self.real_dice:
            self.roll_dice()
        elif len(faces) == self.dice:
            self.roll(*faces)
        else:
            self._tell("no_faces")

    @intent()
    def _on_pick(self, tile: int) -> None:
        self._refuse_if_waiting()
        turn = self.turn
        if tile not in turn.open or not turn.legal_moves:
            return
        if tile in self.picked:
            self.picked.remove(tile)
        else:
            self.picked.append(tile)
        self._note = ""
        self.switches.play("pick")
        total = name_results(turn.rules, turn.faces)
        self.say(tr("Picked {sum} of {total}.", sum=sum(self.picked), total=total))

    @intent(once=True)
    def _on_shut(self) -> None:
        self._refuse_if_waiting()
        if tuple(sorted(self.picked)) in self.turn.legal_moves:
            self.shut(*self.picked)
        elif self.turn.legal_moves:
            self._tell("wrong_pick")

    @intent()
    def _on_dice(self, count: int) -> None:
        self._refuse_if_waiting()
        if count in self.turn.dice_choices and not self.turn.faces:
            self.dice = count
            self._note = ""

    @intent()
    def _on_face(self, die: int, face: int) -> None:
        if die not in range(len(self._entered)) or face not in self.turn.rules.dice[die].faces:
            raise BadIntent
        self._entered[die] = face
        self._note = ""
        self.switches.play("pick")

    @intent(once=True)
    def _on_correct_roll(self) -> None:
        if not self._may_correct:
            return
        faces = self.turn.steps[-1].faces
        self._advance(before_roll(self.turn, -1), tr("Roll taken back."), "pick")
        self.dice, self._entered[: len(faces)] = len(faces), faces

    @intent()
    def _on_hint(self) -> None:
        self._refuse_if_waiting()
        if not self.adviser:
            raise BadIntent(tr("Hints are turned off."))
        if self.turn.legal_moves or self._choosing_dice:
            then = partial(self._give_hint, self.adviser, self.turn)
            self.work(tr("Working out a hint"), self.adviser.preparing(self.turn.rules), then)
        elif not self.turn.over:
            self._tell("roll_first")

    @intent(once=True)
    def _on_take_back(self) -> None:
        if not self.take_back:
            raise BadIntent(tr("Taking back is turned off."))
        if self._may_take_back:
            self.take_backs_used += 1
            self._advance(self.turn.take_back(), tr("Move taken back."), "pick")

    @intent()
    def _on_switch(self, name: SwitchName, on: bool) -> None:
        self.switches.on = self.switches.on | {name} if on else self.switches.on - {name}
        self.switches.play("pick")


def _numbers(values: object) -> list[int | None]:
    return [whole(value) for value in values] if isinstance(values, list) else []
