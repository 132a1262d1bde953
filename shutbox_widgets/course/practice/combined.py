"""Not, and, or, given, and independence."""

from random import Random

from ...text import tr
from ..questions.kinds import Choice, Question
from .asking import TWO_DICE, Share, ask_chance, drawn, paragraphs, share_of, two_fair_dice
from .dice_events import DiceEvent, any_event, both, lettered, red_shows, ringed, rolls_where

RELATIONS = ("independent", "exclusive", "neither")


def not_event(luck: Random) -> Question | None:
    """The chance that an event does not happen."""
    event = any_event(luck)
    happens = rolls_where(event.happens)
    answer = rolls_where(lambda r, w: not event.happens(r, w))
    why = paragraphs(
        ringed(event.happens),
        tr(
            "The ringed rolls are A, with probability {chance}. "
            "The rest have 1 − {chance} = {rest}.",
            chance=happens,
            rest=answer.worked,
        ),
    )
    slips = [
        (happens, tr("That is the chance that A does happen. Take it away from 1.")),
        (Share(1, 2), tr("There are two possibilities, but they are not equally likely.")),
    ]
    prompt = _prompt(tr("What is the probability that A does not happen?"), event)
    return ask_chance(prompt, answer, why, slips)


def and_event(luck: Random) -> Question | None:
    """The chance that two events both happen."""
    first, second = any_event(luck), any_event(luck)
    a, b, overlap = _counts(first, second)
    if overlap in (a, b):
        return None
    answer = Share(overlap, 36)
    why = paragraphs(
        ringed(both(first, second)),
        tr("Only the ringed rolls are in both A and B, so it is {chance}.", chance=answer.worked),
    )
    slips = [
        (Share(a * b, 36 * 36), tr("Multiplying works only for independent events. Count rolls.")),
        (Share(a + b - overlap, 36), tr("That is A or B. Count only the rolls that are in both.")),
        (
            Share(a + b, 36),
            tr("Adding makes the chance bigger, but needing both makes it smaller."),
        ),
    ]
    prompt = _prompt(tr("What is the probability that A and B both happen?"), first, second)
    return ask_chance(prompt, answer, why, slips)


def or_event(luck: Random) -> Question | None:
    """The chance that either of two overlapping events happens."""
    first, second = any_event(luck), any_event(luck)
    a, b, overlap = _counts(first, second)
    if overlap in (0, a, b):
        return None

    def either(red: int, white: int) -> bool:
        return first.happens(red, white) or second.happens(red, white)

    answer = rolls_where(either)
    why = paragraphs(
        ringed(either),
        tr(
            "Add the rolls in A and in B, and take away those in both, which were counted twice: "
            "{sum}. So it is {chance}.",
            sum=f"{a} + {b} − {overlap} = {answer.some}",
            chance=answer.worked,
        ),
    )
    slips = [
        (Share(a + b, 36), tr("Some rolls are in both A and B, and you have counted them twice.")),
        (Share(a + b - 2 * overlap, 36), tr("The rolls that are in both count too, once each.")),
        (Share(overlap, 36), tr("That is A and B. Count every roll that is in at least one.")),
    ]
    prompt = _prompt(tr("What is the probability of A or B or both?"), first, second)
    return ask_chance(prompt, answer, why, slips)


def given(luck: Random, *, one_row: bool) -> Question | None:
    """The chance of one event once another is known. The easier kind knows the red die."""
    first = any_event(luck)
    second = red_shows(luck.randint(1, 6)) if one_row else any_event(luck)
    a, b, overlap = _counts(first, second)
    answer = share_of(TWO_DICE.chance(first.happens, given=second.happens), b)
    why = paragraphs(
        ringed(second.happens),
        tr(
            "Only the {rolls} ringed rolls are still possible. A happens in {some} of them, "
            "so it is {chance}.",
            rolls=b,
            some=overlap,
            chance=answer.worked,
        ),
    )
    slips = [
        (
            Share(overlap, 36),
            tr("That is A and B. Once B is known, the rolls outside it are gone."),
        ),
        (Share(overlap, a), tr("That is B given A. Start from the rolls in B, which you know.")),
        (Share(a, 36), tr("That is the chance of A before you knew anything. Use B.")),
    ]
    prompt = _prompt(
        tr("You are told that B happened. What is the probability of A?"), first, second
    )
    return ask_chance(prompt, answer, why, slips)


def independence(luck: Random) -> Question | None:
    """Are two events independent, exclusive or neither? Each is as often the answer."""
    wanted = luck.choice(RELATIONS)
    while True:
        first, second = any_event(luck), any_event(luck)
        a, b, overlap = _counts(first, second)
        independent = TWO_DICE.independent(first.happens, second.happens)
        answer = "independent" if independent else "neither" if overlap else "exclusive"
        if answer == wanted and not a == b == overlap:
            break
    chances = tr(
        "The probability of A is {before}. Among the ringed rolls of B it is {after}.",
        before=Share(a, 36).worked,
        after=Share(overlap, b).worked,
    )
    return ask_relation(
        _prompt(tr("Which describes the events A and B?"), first, second),
        answer,
        paragraphs(ringed(second.happens), chances),
        exclusive=tr("Exclusive events never happen together. Look for a roll that is in both."),
        neither=tr("Check both: is any roll in A and B, and does B change the chance of A?"),
    )


def ask_relation(prompt: str, answer: str, working: str, **feedback: str) -> Question:
    """A choice of `RELATIONS`, with the story's own feedback for "exclusive" and "neither"."""
    options = [tr("Independent"), tr("Mutually exclusive"), tr("Neither")]
    compare = tr("Work out the chance of A, then of A given B. Are they the same?")
    wrong = {"independent": compare, **feedback}
    del wrong[answer]
    verdicts = {
        "independent": tr("Knowing B changes nothing, so they are independent."),
        "exclusive": tr("B rules A out, so they are mutually exclusive, and not independent."),
        "neither": tr("Knowing B changes the chance, but does not rule A out."),
    }
    why = f"{working} {verdicts[answer]}"
    return Choice(prompt, options, answer, ids=RELATIONS, wrong=wrong, why=why)


def _counts(first: DiceEvent, second: DiceEvent) -> tuple[int, int, int]:
    """The rolls in the first event, in the second, and in both."""
    a, b, overlap = map(rolls_where, (first.happens, second.happens, both(first, second)))
    return a.some, b.some, overlap.some


def _prompt(asked: str, *events: DiceEvent) -> str:
    return paragraphs(drawn("grid"), two_fair_dice(), lettered(*events), asked)
