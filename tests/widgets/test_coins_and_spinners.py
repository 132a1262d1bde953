"""A coin or a spinner is not called a die."""

import json
import re

import pytest

import shutbox_widgets as sb
from shutbox_widgets.text import current_language, speaking

COIN, SPINNER = sb.Die([0, 1], ["tails", "heads"]), sb.Die({1: 3, 2: 2, 3: 1})
# These open a choice that does include dice.
PICKERS = "Other dice|Otros dados|Rules and dice|Reglas y dados"


def dice_in(widget):
    values = json.dumps(widget._view(), ensure_ascii=False)
    values = re.sub(rf'"\w+":|"dice"|{PICKERS}', "", values)
    named = "dados?" if current_language() == "es" else "dice|die"
    return re.findall(rf'(?i)[^"]*(?<![-\w])(?:{named})\b[^"]*', values)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("dice", [(COIN,), (SPINNER, SPINNER), (COIN, SPINNER)])
def test_the_lab_and_the_board_name_no_dice(language, dice):
    with speaking(language):
        lab = sb.RollingLab(dice=dice, unfolded=["samples"])
        for lab.source in ("fair", "biased", "mystery", "real"):
            assert dice_in(lab) == []
        assert dice_in(sb.Board(sb.Rules(3, dice=dice))) == []
        assert dice_in(sb.RollingLab())
