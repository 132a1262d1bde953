"""Whatever is tapped, a slow second tap in the same spot scores, removes and discards nothing.

A tap is judged by what it does, not by how its control is marked.
"""

from pathlib import Path

import pytest

from tests.browser.support import PHONE, PROJECTOR, TABLET, wait_ready
from tests.widgets.listed import LISTED

WALK = Path(__file__).with_name("second_tap.js").read_text("utf-8").strip().removesuffix(";")
# Intents that score, remove or discard. So does any other that offers Undo.
HARMFUL = """score score_shut rub_out remove_seat forget again new_game new_mystery reveal clear
    empty new_dice show retry correct_roll practise start take_back undo answer"""
# Widgets a tap or two from a control that is about to give way to another.
NEARLY = [
    "sb.Board(sb.Rules([30]), seed=1)",
    "sb.DiceRace(finish=1, seed=1)",
    "sb.DiceRace(finish=1, seed=1, show=['screen'])",
    "house = sb.HouseRules()\n"
    "for code in '1234': house._act('open_game', text=code, stage='dice')\nhouse",
    "sb.RollingLab(mystery=True, seed=1, show=['mystery'])",
    "sb.RollingLab(show=['real'])",
    "sb.DiceRace(show=['real'])",
    "sb.GameTable(sb.Match(list('ABCD'), rounds=1, shut_wins=False), wooden_box=True)",
    "sb.GameTable(sb.Match(list('AB'), sb.Rules([30])), seed=1)",
    "table = sb.GameTable(sb.Match(list('ABCDEF')))\ntable.game = None\ntable",
]


@pytest.mark.parametrize("size", [PHONE, TABLET, PROJECTOR], ids=["phone", "tablet", "projector"])
def test_nothing_costly_comes_under_the_finger_and_undo_covers_nothing(show, new_page, size):
    cells = [*LISTED.values(), *NEARLY]
    page = wait_ready(
        show(*cells, page=new_page(viewport=size, reduced_motion="reduce")), len(cells)
    )
    walked = page.evaluate(WALK, {"steps": 20, "harmful": HARMFUL.split()})
    assert not walked["faults"], "\n".join(walked["faults"])
    assert walked["taps"] > 5 * len(cells)
    assert walked["bars"] > 5
