"""Counted boards as a still picture."""

from ...ui.stills.layout import Pieces, boxed, column, heading, note, row, side_by_side, words
from ...ui.stills.parts import box, listing
from .views import CountingView

_MOST_BOARDS = 10


def draw(view: CountingView) -> Pieces:
    yield heading(view["question"])
    yield column(
        *(
            side_by_side([boxed(words(cell["text"], 13, bold=cell["picked"])) for cell in line], 2)
            for line in view["triangle"]
        ),
        gap=2,
    )
    for step in view["steps"]:
        working = f" {step['sign']} ".join(step["factors"])
        yield heading(" = ".join(filter(None, [working, step["result"]])))
        yield words(step["meaning"])
    tiles = range(1, view["size"] + 1)
    for group in view["groups"]:
        boards = [box(tiles, it["open"]).scaled(0.5) for it in group["boards"][:_MOST_BOARDS]]
        yield words(group["title"], bold=True)
        yield row([*boards, words("…" * (len(group["boards"]) > _MOST_BOARDS))])
    yield from (listing(view["listing"]), note(view["assumes"]))
