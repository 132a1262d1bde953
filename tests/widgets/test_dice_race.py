from fractions import Fraction
from functools import cache

import pytest

import shutbox_widgets as sb
from shutbox_widgets.widgets.dice_race.odds import winning_chances


@pytest.mark.parametrize(
    ("ways", "finish"), [((1, 2, 1), 1), ((1, 2, 1), 4), ((3, 1), 6), ((1, 2, 3, 2, 5), 3)]
)
def test_winning_chances_agree_with_following_every_race(ways, finish):
    @cache
    def wins(runner, steps):
        if finish in steps:
            return steps[runner] == finish
        moved = [(*steps[:at], steps[at] + 1, *steps[at + 1 :]) for at in range(len(ways))]
        return sum(
            Fraction(n, sum(ways)) * wins(runner, it) for n, it in zip(ways, moved, strict=True)
        )

    start = (0,) * len(ways)
    assert winning_chances(ways, finish) == tuple(wins(at, start) for at in range(len(ways)))


def test_a_seed_gives_one_race_however_it_is_rolled():
    slow, quick = sb.DiceRace(seed=3), sb.DiceRace(seed=3)
    quick._act("roll", to_finish=True)
    for _ in range(111):
        slow._act("roll")
    assert slow.steps == quick.steps
    assert [total for total, steps in slow.steps.items() if steps == 10] == [slow.winner]
    first = slow.steps
    slow._act("again")
    slow._act("roll", to_finish=True)
    assert slow.steps != first
    assert sum(slow.wins.values()) == 2


def test_real_rolls_can_be_taken_back_even_from_the_finish():
    race = sb.DiceRace(finish=2)
    race._act("back", total=5)
    for total in (5, 9, 9, 5):
        race._act("real", total=total)
    race._act("back", total=9)
    assert (race.winner, race.steps[5], race._view()["prompt"]) == (9, 1, "9 wins! You backed 5.")
    race._act("take_back")
    assert (race.winner, sum(race.wins.values())) == (None, 0)
    race._act("real", total=5)
    assert race._view()["prompt"] == "5 wins, and you backed it!"


@pytest.mark.parametrize("real", [(), (5,), (5, 9)])
def test_a_stray_screen_roll_in_a_real_race_can_be_taken_back(real):
    race = sb.DiceRace(seed=1, finish=2, unfolded=["real"])
    for total in real:
        race._act("real", total=total)
    before = race._view()
    race._act("roll")
    assert race._view()["pad"]["can_undo"]
    race._act("take_back")
    assert race._view() == before


def test_many_races_come_near_the_exact_chances_which_can_be_hidden():
    race = sb.DiceRace(seed=1, backed=7, show=["wins", "table"])
    for _ in range(10):
        race._act("many")
    assert sum(race.wins.values()) == 1000
    assert 370 < race.wins[7] < 460
    assert race._view()["wins"]["note"] == "The chance that 7 wins is 41.5%."
    race.answers = False
    view = race._view()
    assert "41.5" not in str(view)
    assert "1/6" not in str(view)
    assert {bar["exact"] for bar in view["wins"]["bars"]} == {None}


def test_other_dice_start_afresh_and_that_can_be_undone():
    race = sb.DiceRace(backed=12, seed=1)
    race._act("many")
    race._act("roll")
    before = (race.steps, race.wins, race.backed)
    race._act("die_kind", index=None, kind="d4")
    assert (race.steps, race.backed) == (dict.fromkeys(range(2, 9), 0), None)
    race._act("put_back")
    assert (race.steps, race.wins, race.backed) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"dice": [sb.Die(20)] * 2}, "2 to 24 runners, but these dice would need 39"),
        ({"finish": 0}, "finish must be a whole number from 1 to 20"),
        ({"backed": 1}, "must be 2, 3"),
        ({"seed": 1.5}, "seed must be"),
        ({"finsh": 5}, "Did you mean 'finish'"),
    ],
)
def test_a_slip_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        sb.DiceRace(**arguments)
