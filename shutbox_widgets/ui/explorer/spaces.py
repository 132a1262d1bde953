"""A sample space as the argument of an explorer, and the words for what is in it."""

from collections.abc import Callable
from typing import Any

from ...arguments import ArgumentError, shown
from ...chance.die import LONGEST_NAME, MOST_FACES, face_words
from ...chance.outcomes import Paint, colour_of, label
from ...chance.sample_space import Bag, SampleSpace, source_of
from ...game.rule_wording import name_dice
from ...text import listed, tr
from .dice_picker import checked_dice

_MOST_COUNTERS = 40

Thing = int | str


def checked_space(space: Any, stages: range) -> SampleSpace:
    """The argument `space`: a SampleSpace that is small enough to draw, or the dice of one."""
    if not isinstance(space, SampleSpace):
        return SampleSpace.roll(*checked_dice(space, stages))
    if space.stages not in stages:
        raise ArgumentError(
            tr(
                "This picture needs an experiment of {allowed} stages, not {stages}.",
                allowed=listed(stages, "or"),
                stages=space.stages,
            )
        )
    if isinstance(source_of(space), Bag):
        held = things(space, 0)
        words = all(isinstance(it, str) and 0 < len(it.strip()) <= LONGEST_NAME for it in held)
        if len(held) > MOST_FACES or not (words or all(map(_is_small_number, held))):
            raise ArgumentError(
                tr(
                    "To be drawn, a bag holds up to {most} different whole numbers, "
                    "or else short words, not {things}.",
                    most=MOST_FACES,
                    things=shown(held),
                )
            )
    return space


def _is_small_number(thing: object) -> bool:
    return type(thing) is int and abs(thing) < 1_000_000


def things(space: SampleSpace, stage: int) -> list[Thing]:
    """The different faces of a stage's die, or the different things in the bag."""
    source = source_of(space)
    if isinstance(source, Bag):
        return [thing for thing, _ in source.contents]
    return list(source[stage].faces)


def is_numbered(space: SampleSpace) -> bool:
    """Whether a pupil sees numbers, which can be added up, rather than names."""
    source = source_of(space)
    if isinstance(source, Bag):
        return isinstance(source.contents[0][0], int)
    return not any(die.names or die.worded for die in source)


def thing_name(space: SampleSpace, stage: int, thing: Any) -> str:
    """'heads', 'red' or '5'."""
    source = source_of(space)
    return label(thing) if isinstance(source, Bag) else source[stage].name(thing)


def thing_word(space: SampleSpace, stage: int, thing: Any) -> Thing:
    """`thing_name` before any translation, which may name a colour."""
    source = source_of(space)
    word: Thing = thing if isinstance(source, Bag) else face_words(source[stage])[thing]
    return word


def counters(space: SampleSpace, paint: Callable[[Any], Paint]) -> list[tuple[str, str]]:
    """The name and style of each thing in a bag, if there are few enough to draw."""
    source = source_of(space)
    if not isinstance(source, Bag) or sum(n for _, n in source.contents) > _MOST_COUNTERS:
        return []
    return [(label(it), paint(it).style) for it, copies in source.contents for _ in range(copies)]


def assumptions(space: SampleSpace) -> str:
    """The sentence that goes with every chance worked out from `space`."""
    source = source_of(space)
    if not isinstance(source, Bag):
        return tr("Assumes a fair throw of {dice}.", dice=name_dice(source))
    contents = listed(_held(space, *each) for each in source.contents)
    held = things(space, 0)
    if len(held) > 3 and source.contents == tuple((n, 1) for n in range(1, len(held) + 1)):
        contents = tr("tiles 1 to {highest}", highest=len(held))
    slots = {"count": space.stages, "bag": contents}
    if space.stages == 1:
        return tr("Assumes one draw at random from a bag of {bag}.", bag=contents)
    if source.replace:
        return tr("Assumes {count} draws at random from a bag of {bag}. Each is put back.", **slots)
    return tr("Assumes {count} draws at random from a bag of {bag}. None is put back.", **slots)


def _held(space: SampleSpace, thing: Thing, copies: int) -> str:
    name = thing_name(space, 0, thing)
    if colour_of(thing):
        return tr("{copies} {colour}", copies=copies, colour=name)
    if isinstance(thing, str):
        return tr("{copies} {thing}", copies=copies, thing=name)
    return name if copies == 1 else tr("{thing} ({copies} of them)", thing=name, copies=copies)
