"""Back a total, then watch the totals race, with screen or real dice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar

import traitlets

from ...arguments import one_of, several, within
from ...chance.die import Die
from ...game.rule_wording import name_dice
from ...text import listed, marked, number, percent, tr, tr_plural
from ...ui.explorer.dice_picker import DicePicker, checked_dice
from ...ui.explorer.explorer import Explorer
from ...ui.explorer.parts import ListingView, added, dice_views, listing, stepper
from ...ui.explorer.spaces import assumptions
from ...ui.intents import intent
from ...ui.traits import Checked, Derived
from .race import Roll, Track, total_of, track_for, until_won
from .views import DiceRaceView, Lane, RacePad, WinsView

_DICE = range(1, 5)
_FINISHES = range(1, 21)
_MANY_RACES = 100


class DiceRace(Explorer):
    """Each roll moves the runner that wears its total. The first to take `finish` steps wins.

    Args:
        seed: A number or text that fixes the rolls.

    >>> list(sb.DiceRace(sb.Die(4), finish=5).steps)
    [1, 2, 3, 4]
    """

    _script = "dice_race"
    _choices_last = "page"
    _parts = ("screen", "real", "wins", "table", "dice")
    _folds: ClassVar = {
        "real": marked("Use real dice"),
        "wins": marked("Many races"),
        "table": marked("As a table"),
        "dice": marked("Change the race"),
    }
    _unlinked = ("backed", "_rolls", "_past")
    _choices = ("dice", "finish", *_unlinked)

    dice = Checked[tuple[Die, ...]](
        (Die(), Die()),
        lambda _, dice: _racing(dice),
        help="A number of ordinary dice, or any `Die`s. A change clears the races, with Undo.",
        guard=lambda self: self._clearing(),
    )
    finish = Checked(
        10,
        lambda _, finish: within("finish", finish, _FINISHES),
        help="The steps that win. A change clears the races, with Undo.",
        guard=lambda self: self._clearing(),
    )
    backed = Checked[int | None](
        None,
        lambda self, total: None if total is None else self._runner(total),
        help="The total that the pupil expects to win.",
    )
    steps = Derived[dict[int, int]](
        lambda self: self._by_runner(Counter(map(total_of, self._rolls))),
        "How far each total has come.",
    )
    winner = Derived[int | None](
        lambda self: next((it for it, steps in self.steps.items() if steps == self.finish), None),
        "The total that has won this race.",
    )
    wins = Derived[dict[int, int]](
        lambda self: self._by_runner(Counter(dict(self._past)) + Counter([self.winner])),
        "The races that each total has won.",
    )

    _rolls = Checked[tuple[Roll, ...]]((), lambda self, rolls: self._checked_rolls(rolls))
    # Each runner's wins before this race.
    _past = Checked[tuple[tuple[int, int], ...]]((), lambda self, past: self._checked_past(past))

    def __init__(
        self,
        dice: int | Die | Iterable[Die] = 2,
        *,
        finish: int = 10,
        backed: int | None = None,
        seed: int | str | None = None,
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self.dice, self.finish, self.backed, self.show = dice, finish, backed, show
        self._track.space.sample(0, seed)  # Refuses a bad seed here, not at the first roll.
        self._seed = seed
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        return f"<DiceRace: {name_dice(self.dice)}, first to {self.finish}>"

    @property
    def _track(self) -> Track:
        return track_for(self.dice)

    def _by_runner(self, counts: Counter[int]) -> dict[int, int]:
        return {total: counts[total] for total in self._track.chances}

    def _runner(self, total: Any) -> int:
        return one_of(tr("A runner's total"), total, tuple(self._track.chances))

    def _checked_rolls(self, rolls: Any) -> tuple[Roll, ...]:
        ways = self._track.space.ways
        known = (roll if roll in ways else self._runner(roll) for roll in several("rolls", rolls))
        return until_won(known, self.finish)

    def _checked_past(self, past: Any) -> tuple[tuple[int, int], ...]:
        return tuple((self._runner(total), within("wins", n, range(10**9))) for total, n in past)

    @traitlets.observe("dice", "finish")
    def _start_afresh(self, _: object) -> None:
        with self._one_refresh():
            self._rolls = self._past = ()
            if self.backed not in self._track.chances:
                self.backed = None

    def _picker(self) -> DicePicker:
        return DicePicker(lambda: self.dice, lambda dice: self._change("dice", dice), _DICE)

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._picker()) if "dice" in self.show else (self,)

    def _view(self) -> DiceRaceView:
        last = self._rolls[-1] if self._rolls else None
        faces = last if isinstance(last, tuple) else ()
        return {
            "prompt": self._prompt(),
            "lanes": [self._lane(total, steps) for total, steps in self.steps.items()],
            "finish": self.finish,
            "backing": not self._rolls,
            "dice": dice_views(self.dice, faces),
            "rolled": added(faces),
            "rolls": tr_plural("{count} roll", "{count} rolls", len(self._rolls)),
            "again": "" if self.winner is None else tr("Race again"),
            "buttons": self._shows("screen"),
            "pad": self._part("real", self._pad),
            "assumes": assumptions(self._track.space),
            "folds": self._folds_view(),
            "wins": self._part("wins", self._wins_view),
            "listing": self._part("table", self._listing),
            "steps": self._part("dice", lambda: stepper(tr("Steps"), self.finish, _FINISHES)),
            "picker": self._part("dice", self._picker().view),
        }

    def _prompt(self) -> str:
        if self.winner is not None:
            if self.backed is None:
                return tr("{total} wins!", total=self.winner)
            if self.backed == self.winner:
                return tr("{total} wins, and you backed it!", total=self.winner)
            return tr("{total} wins! You backed {yours}.", total=self.winner, yours=self.backed)
        if self._rolls:
            furthest = max(self.steps.values())
            ahead = [total for total, steps in self.steps.items() if steps == furthest]
            if len(ahead) > 3:
                return tr("It is neck and neck.")
            return tr_plural("{totals} leads.", "{totals} lead.", len(ahead), totals=listed(ahead))
        if self.backed is None:
            return tr("Which total will win? Tap it.")
        return tr("You back {total}. Now roll!", total=self.backed)

    def _lane(self, total: int, steps: int) -> Lane:
        return {
            "total": total,
            "label": tr("Runner {total}, at {n} of {end}", total=total, n=steps, end=self.finish),
            "steps": steps,
            "backed": total == self.backed,
            "moved": bool(self._rolls) and total_of(self._rolls[-1]) == total,
            "won": steps == self.finish,
        }

    def _pad(self) -> RacePad:
        return {
            "keys": [(total, tr("Rolled {total}", total=total)) for total in self.steps],
            "can_undo": bool(self._rolls),
        }

    def _wins_view(self) -> WinsView:
        races = sum(self.wins.values())
        shares = {total: wins / (races or 1) for total, wins in self.wins.items()}
        exact = self._track.winning_chances(self.finish) if self._answers_shown else {}
        tallest = max([*shares.values(), *map(float, exact.values())]) or 1
        note = ""
        if exact and self.backed is not None:
            chance = percent(exact[self.backed])
            note = tr("The chance that {total} wins is {chance}.", total=self.backed, chance=chance)
        return {
            "title": tr_plural("The winner of {count} race", "The winners of {count} races", races),
            "bars": [
                {
                    "total": total,
                    "wins": number(wins),
                    "share": shares[total] / tallest,
                    "exact": float(exact[total]) / tallest if exact else None,
                }
                for total, wins in self.wins.items()
            ],
            "legend": tr("Exact chance to win") if exact else "",
            "note": note,
            "run": tr("Run {races} races", races=_MANY_RACES),
        }

    def _listing(self) -> ListingView:
        header = [tr("Total"), tr("Steps"), tr("Races won")]
        wins = self.wins
        rows = {t: [str(t), number(n), number(wins[t])] for t, n in self.steps.items()}
        if self._answers_shown:
            header += [tr("Chance to step"), tr("Chance to win")]
            for total, chance in self._track.winning_chances(self.finish).items():
                rows[total] += [str(self._track.chances[total]), percent(chance)]
        return listing(tr("The race"), header, rows.values())

    def _next_seed(self, purpose: str) -> str | None:
        races = sum(wins for _, wins in self._past)
        return None if self._seed is None else f"{self._seed}:{purpose}:{races}"

    def _move(self, rolls: Iterable[Roll]) -> None:
        self._rolls = (*self._rolls, *rolls)
        total = total_of(self._rolls[-1])
        self._say(tr("Rolled {total}. {standing}", total=total, standing=self._prompt()))

    def _clearing(self) -> AbstractContextManager[None]:
        return self._discarding(tr("The races have been cleared."), self._rolls or self._past)

    @intent()
    def _on_back(self, total: int) -> None:
        if not self._rolls:
            self.backed = total
            self._say(self._prompt())

    @intent()
    def _on_roll(self, to_finish: bool = False) -> None:
        self._require("screen")
        rolls = self._track.rolls(self.finish, self._next_seed("race"))[len(self._rolls) :]
        self._move(rolls if to_finish else rolls[:1])

    @intent()
    def _on_real(self, total: int) -> None:
        self._require("real")
        self._move([self._runner(total)])

    @intent()
    def _on_take_back(self) -> None:
        self._require("real")
        self._rolls = self._rolls[:-1]
        self._say(self._prompt())

    @intent()
    def _on_again(self) -> None:
        if self.winner is not None:
            with self._undoable(tr("A new race is ready.")):
                self._past, self._rolls = self.wins.items(), ()

    @intent()
    def _on_many(self) -> None:
        self._require("wins")
        won = Counter(self._track.winners(self.finish, _MANY_RACES, self._next_seed("many")))
        self._past = (won + Counter(dict(self._past))).items()
        total, wins = won.most_common(1)[0]
        self._say(tr("{total} won {wins} of those races.", total=total, wins=wins))

    @intent()
    def _on_clear(self) -> None:
        with self._clearing():
            self._rolls, self._past = self._rolls if self.winner is None else (), ()

    @intent()
    def _on_finish(self, value: int) -> None:
        self._require("dice")
        self._change("finish", value)


def _racing(dice: Any) -> tuple[Die, ...]:
    checked = checked_dice(dice, _DICE)
    track_for(checked)
    return checked
