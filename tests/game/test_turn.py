from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.game.dice import seeded_roll
from shutbox_widgets.game.records import turn_from_json, turn_to_json
from tests import oracle


def test_the_worked_turn():
    turn = sb.Turn()
    for faces, move in [((4, 5), 9), ((6, 2), 8), ((3, 4), 7), ((5,), 5), ((6,), 6), ((3,), 3)]:
        turn = turn.roll(*faces).shut(move)
    turn = turn.roll(5).shut(1, 4).roll(6)
    assert (turn.open, turn.over, turn.penalty, turn.shut_total) == ((2,), True, 2, 43)
    assert not turn.shut_the_box
    assert turn.why_over == "No open tiles add up to 6."


@pytest.mark.parametrize(
    ("open", "faces", "move"),
    [({1, 2}, (1,), (1,)), ({2, 3, 4}, (2, 3), (2, 3)), ({1, 2, 3}, (3, 3), (1, 2, 3))],
)
def test_moves_that_are_easily_missed(open, faces, move):
    assert sb.Turn(open=open).roll(*faces).legal_moves == (move,)


@pytest.mark.parametrize(
    ("turn", "pick", "reason"),
    [
        (sb.Turn().roll(4, 4), (5, 2), "5 and 2 make 7, but you rolled 8."),
        (sb.Turn().roll(4, 4), (3,), "You picked 3, but you rolled 8."),
        (sb.Turn().roll(4, 4), (4, 4), "There is only one tile 4, so you cannot use it twice."),
        (sb.Turn().roll(4, 4), (), "Pick at least one tile to shut."),
        (sb.Turn().roll(4, 6), (10,), "There is no tile 10 in this box."),
        (sb.Turn().roll(4, 4), ("8",), "A tile is a whole number, not '8'."),
        (sb.Turn(open={1, 7}).roll(3, 4), (1, 6), "Tile 6 is already shut."),
        (
            sb.Turn(sb.presets.plus_or_minus).roll(2, 6),
            (1, 2),
            "1 and 2 make 3, but your roll makes 8 or 4.",
        ),
        (sb.Turn(), (8,), "Roll first, then shut some tiles."),
        (
            sb.Turn(sb.presets.two_tiles).roll(6, 6),
            (1, 2, 9),
            "You may shut at most 2 tiles at a time.",
        ),
        (sb.Turn(sb.presets.two_to_start).roll(4, 4), (8,), "Your first move must use the 2."),
        (
            sb.Turn(sb.presets.jackpot).roll(6, 2),
            (3, 5),
            "You rolled 6 and 2, so you may shut only the 8, or the 2 and the 6.",
        ),
    ],
)
def test_an_illegal_move_says_why(turn, pick, reason):
    with pytest.raises(sb.IllegalMove) as refusal:
        turn.shut(*pick)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(
    ("turn", "faces", "reason"),
    [
        (sb.Turn().roll(4, 4), (1, 1), "Shut some tiles before you roll again"),
        (sb.Turn(), (3,), "must roll two dice"),
        (sb.Turn(sb.presets.auto_one_die, {1, 2}), (1, 1), "must roll one die"),
        (sb.Turn(sb.Rules(dice=3)), (1, 2), "must roll three dice, not 2"),
        (sb.Turn(sb.presets.spinner), (4, 3), "This die shows 1, 2 or 3, not 4"),
        (sb.Turn(), (0, 7), "A die shows 1 to 6, not 0"),
        (sb.Turn(open={9}).roll(1, 1), (4, 5), "This turn is over"),
    ],
)
def test_an_illegal_roll_says_why(turn, faces, reason):
    with pytest.raises(sb.IllegalMove, match=reason):
        turn.roll(*faces)


@pytest.mark.parametrize(
    ("turn", "reason"),
    [
        (sb.Turn(sb.presets.unlucky_seven).roll(3, 4), "Unlucky Seven"),
        (sb.Turn(sb.presets.two_to_start).roll(2, 2), "first move must use the 2"),
        (sb.Turn(sb.presets.two_tiles, {1, 2, 3}).roll(6), "more than 2 tiles"),
        (sb.Turn(sb.presets.thai, {1, 2}).roll(3), "No open tiles match"),
        (sb.Turn(sb.presets.two_to_go, {3}).roll(3).shut(3), "the 2 had to go last"),
    ],
)
def test_a_lost_turn_says_why_it_ended(turn, reason):
    assert turn.over
    assert not turn.shut_the_box
    assert reason in turn.why_over


def test_a_move_can_be_taken_back_but_never_a_roll():
    rolled = sb.Turn().roll(4, 4)
    assert rolled.shut(8).take_back() == rolled
    with pytest.raises(sb.IllegalMove, match="a roll cannot be taken back"):
        rolled.shut(8).roll(1, 2).take_back()


@given(oracle.rule_sets(any_dice=True), st.data())
def test_whole_turns_follow_the_oracle_and_survive_storage(rules, data):
    turn, open, move = sb.Turn(rules), rules.tiles, ()
    while not turn.over:
        faces = data.draw(
            st.sampled_from(
                [*oracle.standing(rules, open, data.draw(st.sampled_from(turn.dice_choices)))]
            )
        )
        turn, moves = turn.roll(*faces), sorted(oracle.moves(rules, open, faces))
        assert turn.over == (not moves)
        if moves:
            move = data.draw(st.sampled_from(moves))
            turn, open = turn.shut(*move), oracle.without(open, move)
    assert (turn.open, turn.penalty) == (open, oracle.penalty(rules, open))
    assert turn.shut_the_box == (not open and rules.finish_with in (None, *move))
    assert turn_from_json(rules, turn_to_json(turn)) == turn


def test_a_free_double_is_rolled_again_and_stays_in_the_record():
    rules = sb.presets.free_doubles
    again = sb.Turn(rules, {4, 7}).roll(2, 2).shut(4).roll(2, 2)
    assert (again.over, again.faces, again.free_roll) == (False, (), (2, 2))
    with pytest.raises(sb.IllegalMove, match="a roll cannot be taken back"):
        again.take_back()
    won = again.roll(3, 4).shut(7)
    assert won.shut_the_box
    assert won.take_back() == again.roll(3, 4)
    assert [turn_from_json(rules, turn_to_json(turn)) for turn in (again, won)] == [again, won]
    assert again.roll(1, 2).over


def test_seeded_and_random_rolls_follow_the_weights():
    rules = sb.presets.spinner
    seeded = Counter(rules.seeded_roll("fair", number, 2) for number in range(12_000))
    assert seeded.keys() == rules.rolls(2).keys()
    for faces, chance in oracle.chances(rules, 2).items():
        assert seeded[faces] == pytest.approx(12_000 * float(chance), rel=0.15)
    assert rules.seeded_roll("fair", 1, 1) == rules.seeded_roll("fair", 1, 2)[:1]
    assert {rules.random_roll(1) for _ in range(300)} == {(1,), (2,), (3,)}


def test_seeded_dice_are_two_fair_faces():
    seen = Counter(seeded_roll("fair", number) for number in range(36_000))
    assert set(seen) == set(oracle.rolls(2))
    assert all(850 < count < 1150 for count in seen.values())


def test_a_turn_draws_its_open_tiles_and_pips():
    picture = ElementTree.fromstring(sb.Turn(open={2, 7}).roll(3, 4)._repr_svg_())
    assert [text.text for text in picture.iterfind("{*}text")] == ["2", "7"]
    assert len(picture.findall("{*}circle")) == 7
