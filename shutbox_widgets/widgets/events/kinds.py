"""The events that can be chosen from a list, and events that are painted or given as functions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from math import isqrt
from typing import Any

from ...arguments import ArgumentError, one_of, several, shown
from ...chance.sample_space import Outcome, SampleSpace, results
from ...text import marked, tr
from ...ui.explorer.spaces import Thing, is_numbered, thing_name, things

# A kind's id, that id with its value, or some outcomes.
Chosen = str | tuple[str, Thing] | frozenset[Outcome]


def _totals(space: SampleSpace) -> list[int]:
    return sorted(set(map(sum, space)))


def _differences(space: SampleSpace) -> list[int]:
    return sorted({max(outcome) - min(outcome) for outcome in space})


def _either(space: SampleSpace) -> list[Thing]:
    return list(dict.fromkeys(things(space, 0) + things(space, -1)))


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


@dataclass(frozen=True)
class Kind:
    """`test(outcome, value)`, in words for two stages and, if it suits one stage, for one."""

    test: Callable[[Outcome, Any], bool]
    two: str
    one: str = ""
    values: Callable[[SampleSpace], Sequence[Thing]] | None = None
    numbers_only: bool = True
    # The stage whose die names the value, if the value is a face.
    stage: int | None = None


KINDS = {
    "double": Kind(lambda o, _: o[0] == o[1], marked("Both the same"), numbers_only=False),
    "total": Kind(lambda o, n: sum(o) == n, marked("Total {n}"), "", _totals),
    "at least": Kind(
        lambda o, n: sum(o) >= n, marked("Total {n} or more"), marked("{n} or more"), _totals
    ),
    "at most": Kind(
        lambda o, n: sum(o) <= n, marked("Total {n} or less"), marked("{n} or less"), _totals
    ),
    "even": Kind(lambda o, _: sum(o) % 2 == 0, marked("Even total"), marked("Even")),
    "odd": Kind(lambda o, _: sum(o) % 2 == 1, marked("Odd total"), marked("Odd")),
    "prime": Kind(lambda o, _: _is_prime(sum(o)), marked("Prime total"), marked("Prime")),
    "multiple": Kind(
        lambda o, n: sum(o) % n == 0,
        marked("Total a multiple of {n}"),
        marked("Multiple of {n}"),
        lambda _: range(2, 13),
    ),
    "difference": Kind(
        lambda o, n: abs(o[0] - o[1]) == n, marked("Difference {n}"), "", _differences
    ),
    "first": Kind(
        lambda o, it: o[0] == it,
        marked("The first is {n}"),
        marked("It is {n}"),
        lambda space: things(space, 0),
        numbers_only=False,
        stage=0,
    ),
    "second": Kind(
        lambda o, it: o[1] == it,
        marked("The second is {n}"),
        values=lambda space: things(space, 1),
        numbers_only=False,
        stage=1,
    ),
    "either": Kind(
        lambda o, it: it in o, marked("At least one is {n}"), "", _either, False, stage=0
    ),
    "first even": Kind(lambda o, _: o[0] % 2 == 0, marked("The first is even")),
    "second even": Kind(lambda o, _: o[1] % 2 == 0, marked("The second is even")),
    "first larger": Kind(lambda o, _: o[0] > o[1], marked("The first is larger")),
}


def kinds_for(space: SampleSpace) -> tuple[str, ...]:
    """The kinds that make sense in `space`."""
    return tuple(
        name
        for name, kind in KINDS.items()
        if (kind.one or space.stages == 2) and (is_numbered(space) or not kind.numbers_only)
    )


def values_for(space: SampleSpace, kind: str) -> tuple[Thing, ...]:
    """What can fill the kind's slot, if it has one."""
    values = KINDS[kind].values
    return tuple(values(space)) if values else ()


def parts_of(event: Chosen) -> tuple[str, Thing | None]:
    """The kind and the value. An event that is a set of outcomes has no kind."""
    if isinstance(event, frozenset):
        return "", None
    return (event, None) if isinstance(event, str) else event


def event_of_kind(space: SampleSpace, kind: str, wanted: Thing | None = None) -> Chosen:
    """An event of this kind, with the value `wanted` if that is possible."""
    values = values_for(space, one_of(tr("An event"), kind, kinds_for(space)))
    if not values:
        return kind
    return kind, next((value for value in values if value == wanted), values[len(values) // 2])


def usual_pair(space: SampleSpace) -> tuple[Chosen, Chosen]:
    """Two events to begin with."""
    if not is_numbered(space):
        return ("first", things(space, 0)[0]), (
            ("second", things(space, 1)[0]) if space.stages == 2 else ("first", _either(space)[-1])
        )
    return ("double", event_of_kind(space, "total", 8)) if space.stages == 2 else ("even", "prime")


def carried_over(space: SampleSpace, event: Chosen) -> Chosen | None:
    """`event`, if it was chosen from the list and still makes sense in `space`."""
    kind, value = parts_of(event)
    fits = kind in kinds_for(space) and value in (values_for(space, kind) or [None])
    return event if fits else None


def checked_event(space: SampleSpace, event: Any) -> Chosen:
    """An argument such as "double", "red", ("total", 8), a function, or some outcomes."""
    if callable(event):
        return frozenset(compress(space, results(event, space)))
    if isinstance(event, str) and event not in kinds_for(space) and event in _either(space):
        return ("first" if space.stages == 1 else "either"), event
    given = (event,) if isinstance(event, str) else several(tr("An event"), event)
    named = isinstance(event, str) or (isinstance(event, tuple) and given[:1] != ())
    if not named or not isinstance(given[0], str):
        return frozenset(_checked_outcome(space, outcome) for outcome in given)
    kind = one_of(tr("An event"), given[0], kinds_for(space))
    values = values_for(space, kind)
    if len(given) != 1 + bool(values):
        example = repr(event_of_kind(space, kind))
        raise ArgumentError(tr("Write that event like this: {example}.", example=example))
    return (kind, one_of(tr("The event's value"), given[1], values)) if values else kind


def _checked_outcome(space: SampleSpace, given: Any) -> Outcome:
    whole = isinstance(given, Iterable) and not isinstance(given, str)
    wanted = tuple(given) if whole else (given,)
    for outcome in space:
        if outcome == wanted:
            return outcome
    raise ArgumentError(tr("{outcome} is not an outcome of this experiment.", outcome=shown(given)))


def members(space: SampleSpace, event: Chosen) -> frozenset[Outcome]:
    """The outcomes in which `event` happens."""
    if isinstance(event, frozenset):
        return event
    kind, value = parts_of(event)
    return frozenset(outcome for outcome in space if KINDS[kind].test(outcome, value))


def value_name(space: SampleSpace, kind: str, value: Thing) -> str:
    """'8', or 'heads'."""
    stage = KINDS[kind].stage
    if stage is None:
        return str(value)
    return thing_name(space, stage if value in things(space, stage) else -1, value)


def kind_words(space: SampleSpace, kind: str, value: Thing | None = None) -> str:
    """'Total 8', or with no value 'Total …'."""
    if kind == "double" and is_numbered(space):
        return tr("Double")
    message = KINDS[kind].two if space.stages == 2 else KINDS[kind].one
    return tr(message, n="…" if value is None else value_name(space, kind, value))
