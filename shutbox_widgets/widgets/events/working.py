"""How a shaded chance is worked out, and how the two events are related."""

from fractions import Fraction

from ...text import number, tr
from .pictures import Pictures
from .regions import REGIONS, regions_in, shading_words

_OPPOSITES = {"not A": "A", "not B": "B", "neither": "A or B", "not both": "A and B"}


def question(find: str, given: str) -> str:
    """'P(A given B)'."""
    if given == "anything":
        return tr("P({event})", event=shading_words(find))
    return tr("P({event} given {known})", event=shading_words(find), known=shading_words(given))


def working(pictures: Pictures, find: str, given: str) -> list[str]:
    """The rule that gives this chance, with its numbers."""

    def ways(shading: str) -> str:
        return number(pictures.ways(regions_in(shading) & regions_in(given)))

    def share(shading: str) -> str:
        return f"{ways(shading)}/{ways('anything')}"

    lines = []
    if given != "anything":
        lines.append(
            tr(
                "Given {known}, count only those outcomes: {left} out of {all}.",
                known=shading_words(given),
                left=ways("anything"),
                all=number(pictures.ways(REGIONS)),
            )
        )
    if find == "A or B":
        lines.append(
            tr(
                "Add A and B, then take away the overlap, which was counted twice: {sum}",
                sum=f"{share('A')} + {share('B')} − {share('A and B')}",
            )
            if ways("A and B") != "0"
            else tr("There is no overlap, so just add: {sum}", sum=f"{share('A')} + {share('B')}")
        )
    if opposite := _OPPOSITES.get(find):
        lines.append(
            tr(
                "This is everything except {event}: {sum}",
                event=shading_words(opposite),
                sum=f"1 − {share(opposite)}",
            )
        )
    return lines


def related(pictures: Pictures) -> list[str]:
    """Whether A and B are mutually exclusive, and whether they are independent."""
    a, b, both = (
        Fraction(pictures.ways(regions_in(shading)), pictures.ways(REGIONS))
        for shading in ("A", "B", "A and B")
    )
    sums = {"it": f"{a} × {b} = {a * b}", "both": both}
    return [
        tr("A and B can happen together, so they are not mutually exclusive.")
        if both
        else tr("A and B cannot happen together: they are mutually exclusive."),
        tr("They are independent: P(A) × P(B) = {it}, and P(A and B) = {both} too.", **sums)
        if both == a * b
        else tr("They are not independent: P(A) × P(B) = {it}, but P(A and B) = {both}.", **sums),
    ]
