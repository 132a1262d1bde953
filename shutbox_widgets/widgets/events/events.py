"""Two events, at once on a Venn diagram, the outcome grid and a two-way table."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from fractions import Fraction
from typing import Any, ClassVar

import traitlets

from ...arguments import ArgumentError, of_kind, one_of, several
from ...chance.die import Die
from ...chance.outcomes import paints
from ...chance.sample_space import Bag, Outcome, SampleSpace, source_of
from ...text import marked, tr
from ...ui.explorer.chances import WorkedChance, chance_forms
from ...ui.explorer.dice_picker import DicePicker
from ...ui.explorer.explorer import Explorer
from ...ui.explorer.spaces import assumptions, checked_space, counters, things
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import Choice, choice
from ...ui.traits import Checked, Derived
from . import kinds, working
from .kinds import Chosen
from .pictures import Pictures, outcome_at
from .regions import SHADINGS, region_of, regions_in, shading_of, shading_words
from .views import EventEditor, EventsView, Which

_STAGES = range(1, 3)
_BOTH: tuple[Which, Which] = ("a", "b")
_QUESTIONS = ("A", "B", "A and B", "A or B", "not A", "not B")
_CONDITIONS = ("A", "B", "not A", "not B")


class Events(Explorer):
    """Two events on a Venn diagram, the grid of outcomes and a two-way table.

    An event is a function, a list of outcomes, or one of these. For any space: ("first", 3). For
    two stages: "double", ("second", 3), ("either", 6). For numbers, or their total: "even", "odd",
    "prime", ("multiple", 3), ("at least", 10), ("at most", 4). For two numbers: ("total", 8),
    ("difference", 1), "first even", "second even", "first larger".

    A region is "A", "B", "not A", "not B", "A and B", "A or B", "A and not B", "B and not A", "A or
    not B", "B or not A", "neither", "exactly one", "not both", "both or neither", "anything" or
    "nothing".

    Args:
        names: What to call `a` and `b`, until the pupil changes them.

    >>> sb.Events(a="double", b=("total", 8), find="B", given="A").probability
    Fraction(1, 6)
    """

    _script = "events"
    _choices_last = "page"
    _parts = ("venn", "answer", "grid", "table", "questions", "related", "events", "dice")
    _folds: ClassVar = {
        "grid": marked("Grid"),
        "table": marked("Two-way table"),
        "questions": marked("And, or, not, given"),
        "events": marked("Choose or paint"),
        "related": marked("Independent?"),
        "dice": marked("Other dice"),
    }
    _unlinked = ("_brush",)
    _choices = ("space", "a", "b", "find", "given", *_unlinked)

    space = Checked(
        SampleSpace.roll(Die(), Die()),
        lambda _, it: checked_space(it, _STAGES),
        help="A `SampleSpace` of one or two stages, or its dice.",
        guard=lambda self: self._replacing(self.a, self.b),
    )
    a = Checked[Chosen](
        frozenset(),
        lambda self, event: self._checked_event(0, event),
        help="Event A.",
        guard=lambda self: self._replacing(self.a),
    )
    b = Checked[Chosen](
        frozenset(),
        lambda self, event: self._checked_event(1, event),
        help="Event B.",
        guard=lambda self: self._replacing(self.b),
    )
    find = Checked(
        "nothing",
        lambda _, find: _shading("find", find, "nothing"),
        help="The region that is shaded.",
    )
    given = Checked(
        "anything",
        lambda _, given: _shading("given", given, "anything"),
        help="The region that is known to have happened.",
    )
    probability = Derived[Fraction | None](
        lambda self: Fraction(*ways) if (ways := self._ways())[1] else None,
        "The chance of `find`, or None if `given` cannot happen.",
    )

    _brush = Checked[Which | None].one_of(None, (*_BOTH, None))

    def __init__(
        self,
        space: SampleSpace | int | Die | Iterable[Die] = 2,
        a: object = None,
        b: object = None,
        *,
        names: Iterable[str] | None = None,
        find: str | None = None,
        given: str | None = None,
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self.space, self.a, self.b = space, a, b
        self.find, self.given, self.show = find, given, show
        self._names = dict(zip(_BOTH, _checked_names(names), strict=False))
        self._named = (self.space, {"a": self.a, "b": self.b})
        self._work_out()
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        return f"<Events: A is “{self._name('a')}”, B is “{self._name('b')}”>"

    def _checked_event(self, place: int, event: object) -> Chosen:
        if event is None:
            return kinds.usual_pair(self.space)[place]
        return kinds.checked_event(self.space, event)

    @traitlets.observe("space")
    def _refit(self, _: object) -> None:
        """An event that means nothing in the new space gives way to the usual one."""
        with self._one_refresh():
            with self.hold_trait_notifications():
                self.a, self.b = (kinds.carried_over(self.space, it) for it in (self.a, self.b))
            self._work_out()

    @traitlets.observe("a", "b")
    def _work_out(self, _: object = None) -> None:
        a, b = map(self._members, _BOTH)
        self._where = {outcome: region_of(outcome in a, outcome in b) for outcome in self.space}

    def _pictures(self) -> Pictures:
        lit, possible = regions_in(self.find), regions_in(self.given)
        return Pictures(self.space, self._where, lit, possible, self._answers_shown)

    def _ways(self) -> tuple[int, int]:
        pictures, possible = self._pictures(), regions_in(self.given)
        return pictures.ways(regions_in(self.find) & possible), pictures.ways(possible)

    def _members(self, which: Which) -> frozenset[Outcome]:
        return kinds.members(self.space, getattr(self, which))

    def _name(self, which: Which) -> str:
        event, (space, events) = getattr(self, which), self._named
        if which in self._names and (space, events[which]) == (self.space, event):
            return self._names[which]
        kind, value = kinds.parts_of(event)
        return kinds.kind_words(self.space, kind, value) if kind else tr("Chosen outcomes")

    def _offers(self, part: str) -> bool:
        if part == "dice":
            return not isinstance(source_of(self.space), Bag)
        return self._answers_shown or part != "related"

    def _picker(self) -> DicePicker | None:
        dice = source_of(self.space)
        if isinstance(dice, Bag) or "dice" not in self.show:
            return None
        return DicePicker(lambda: dice, lambda new: self._change("space", new), _STAGES)

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._picker())

    def _view(self) -> EventsView:
        pictures, picker, brush = self._pictures(), self._picker(), self._painting()
        painted = self._members(brush) if brush else None
        return {
            "names": [
                {"which": which, "letter": _letter(which), "name": self._name(which)}
                for which in _BOTH
            ],
            "venn": self._part("venn", pictures.venn),
            "grid": pictures.grid(painted) if brush or self._shows("grid") else None,
            "table": self._part("table", pictures.two_way),
            "answer": self._answer(),
            "bag": counters(self.space, paints(things(self.space, 0)).__getitem__),
            "assumes": assumptions(self.space),
            "folds": self._folds_view(),
            "find": self._part("questions", self._questions),
            "given": self._part("questions", self._conditions),
            "related": working.related(pictures)
            if self._shows("related") and self._answers_shown
            else [],
            "editors": [self._editor(which) for which in _BOTH if self._shows("events")],
            "picker": self._part("dice", picker.view) if picker else None,
        }

    def _painting(self) -> Which | None:
        return self._brush if self._shows("events") else None

    def _answer(self) -> WorkedChance:
        def saying(title: str) -> WorkedChance:
            return {"title": title, "forms": [], "working": []}

        if brush := self._painting():
            return saying(tr("Tap squares to put them in or out of {it}.", it=_letter(brush)))
        if self.find == "nothing":
            return saying(tr("Tap a region to shade it."))
        if not self._answers_shown or not self._shows("answer"):
            return saying(tr("Shaded: {event}", event=shading_words(self.find)))
        if self.probability is None:
            return saying(tr("The condition cannot happen, so there is no chance given it."))
        return {
            "title": working.question(self.find, self.given),
            "forms": chance_forms(*self._ways()),
            "working": working.working(self._pictures(), self.find, self.given),
        }

    def _questions(self) -> Choice[str]:
        return choice(tr("Shade"), self.find, {it: shading_words(it) for it in _QUESTIONS})

    def _conditions(self) -> Choice[str]:
        known = {it: shading_words(it) for it in _CONDITIONS}
        return choice(tr("Given"), self.given, {"anything": shading_words("nothing"), **known})

    def _editor(self, which: Which) -> EventEditor:
        letter, (kind, value) = _letter(which), kinds.parts_of(getattr(self, which))
        options = {} if kind else {"": self._name(which)}
        options |= {it: kinds.kind_words(self.space, it) for it in kinds.kinds_for(self.space)}
        editor: EventEditor = {
            "which": which,
            "kind": choice(tr("Event {letter}", letter=letter), kind, options),
            "value": None,
            "paint": tr("Paint {letter}", letter=letter),
            "clear": tr("Empty {letter}", letter=letter) if self._brush == which else "",
        }
        if value is not None:
            values = kinds.values_for(self.space, kind)
            names = {it: kinds.value_name(self.space, kind, it) for it in values}
            editor["value"] = choice(tr("Value for {letter}", letter=letter), value, names)
        return editor

    def _announce(self) -> None:
        answer, (count, out_of) = self._answer(), self._ways()
        said = tr("{it}: {n} out of {all}.", it=answer["title"], n=count, all=out_of)
        self._say(said if answer["forms"] else answer["title"])

    def _replacing(self, *events: Chosen) -> AbstractContextManager[None]:
        painted = any(event and isinstance(event, frozenset) for event in events)
        return self._discarding(tr("The painting has been cleared."), painted)

    @intent()
    def _on_shade(self, shading: str) -> None:
        """Shade these regions too or, if they are all shaded, no longer."""
        tapped, lit = regions_in(_shading("shading", shading, "nothing")), regions_in(self.find)
        self.find = shading_of(lit - tapped if tapped <= lit else lit | tapped)
        self._brush = None
        self._announce()

    @intent()
    def _on_square(self, faces: list[int | str]) -> None:
        outcome = outcome_at(self.space, faces)
        if outcome not in self._where:
            raise BadIntent
        if brush := self._painting():
            setattr(self, brush, self._members(brush) ^ {outcome})
        else:
            self._on_shade(shading_of(frozenset([self._where[outcome]])))

    @intent()
    def _on_ask(self, find: str, given: str) -> None:
        self._require("questions")
        self.find, self.given, self._brush = find, given, None
        self._announce()

    @intent()
    def _on_event(self, which: Which, kind: str, value: int | str | None = None) -> None:
        self._require("events")
        self._change(which, kinds.event_of_kind(self.space, kind, value) if kind else frozenset())

    @intent()
    def _on_brush(self, which: Which | None) -> None:
        self._require("events")
        self._brush = which
        self._unfold("grid")
        self._announce()


def _letter(which: Which) -> str:
    return shading_words(which.upper())


def _shading(name: str, value: object, otherwise: str) -> str:
    """Letters may be in either case, as the arguments `a` and `b` invite."""
    spelt = {shading.lower(): shading for shading in SHADINGS}.get(str(value).lower(), value)
    return otherwise if value is None else one_of(name, spelt, SHADINGS)


def _checked_names(names: Iterable[str] | None) -> list[str]:
    given = [] if names is None else [of_kind("names", it, str) for it in several("names", names)]
    if names is not None and len(given) != len(_BOTH):
        raise ArgumentError(tr("Give two names, one for each event."))
    return given
