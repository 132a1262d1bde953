"""The page to be printed, as a still picture."""

from ...text import tr
from ...ui.stills.layout import Pieces, heading, note, table, words
from ...ui.stills.parts import box
from .printables import PrintablesView


def draw(view: PrintablesView) -> Pieces:
    page = view["page"]
    if page["kind"] == "box":
        body = box(page["tiles"], page["tiles"])
    else:
        header = [tr("Round"), *(name or tr("Name") for name in page["names"])]
        body = table(header, [[str(line["round"])] for line in page["rows"]])
    return [heading(tr("Shut the Box")), words(page["subtitle"]), body, note(page["rules"])]
