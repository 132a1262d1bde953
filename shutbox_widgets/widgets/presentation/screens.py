"""Shares a lesson's parts among screens. Nothing is computed, and no language changes them."""

from typing import NamedTuple

from ...course.lessons.outline import Outline, Part


class Screen(NamedTuple):
    """Some `words`, or else a `main` question, reveal or activity. The title is step 0."""

    step: int
    words: tuple[Part, ...] = ()
    main: Part | None = None


def screens_of(outline: Outline) -> list[Screen]:
    """The title, every step's screens, and an ending, which is a step beyond the last."""
    screens = [Screen(0)]
    for part in outline.parts:
        step, words, main = screens[-1]
        if part.kind == "step":
            screens.append(Screen(step + 1))
        elif part.kind == "words":
            if main:
                screens.append(Screen(step, (part,)))
            else:
                screens[-1] = Screen(step, (*words, part))
        elif part.kind in ("question", "reveal", "activity"):
            if not (words or main):
                screens.pop()
            screens.append(Screen(step, main=part))
    return [*screens, Screen(len(outline.steps) + 1)]
