import csv
import io
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle

TRIO = ["Ada", "Bo", "Cy"]


def scored(match, *penalties):
    for penalty in penalties:
        match = match.score(penalty)
    return match


def test_the_lowest_penalty_wins_one_round():
    match = scored(sb.Match(TRIO), 12, 5)
    assert (match.player.name, match.winners, match.over) == ("Cy", (), False)
    match = match.score(9)
    assert (match.winners, match.player, match.turn) == (("Bo",), None, None)
    assert repr(match) == "<One round: Bo wins>"


@pytest.mark.parametrize("options", [{}, {"game": "golf", "rounds": 1}])
def test_a_tie_is_shared(options):
    assert scored(sb.Match(TRIO, **options), 5, 9, 5).winners == ("Ada", "Cy")


def test_a_shut_box_wins_one_round_at_once_unless_the_house_rule_is_off():
    assert scored(sb.Match(TRIO), 3, 0).winners == ("Bo",)
    assert scored(sb.Match(TRIO, shut_wins=False), 3, 0, 0).winners == ("Bo", "Cy")


@pytest.mark.parametrize("game", ["knockout", "golf"])
def test_a_shut_box_wins_a_longer_match_only_by_option(game):
    assert scored(sb.Match(TRIO, game=game), 0).player.name == "Bo"
    assert scored(sb.Match(TRIO, game=game, shut_wins=True), 1, 20, 20, 1, 0).winners == ("Bo",)


def test_a_box_emptied_in_the_wrong_order_does_not_win_at_once():
    match = sb.Match(TRIO, sb.Rules(2, finish_with=2)).roll(2).shut(2).roll(1).shut(1)
    assert (match.totals["Ada"], match.player.name) == (0, "Bo")
    assert match.score(0, shut_the_box=False).player.name == "Cy"
    assert match.roll(1).shut(1).roll(2).shut(2).winners == ("Bo",)


def test_players_go_out_only_after_a_full_round_and_are_then_skipped():
    match = scored(sb.Match(TRIO, game="knockout"), 45, 44)
    assert match.out == ()
    match = match.score(10)
    assert (match.out, match.round, match.player.name) == (("Ada",), 2, "Bo")
    match = scored(match, 1, 34)
    assert (match.out, match.winners) == (("Ada", "Bo"), ("Cy",))


@pytest.mark.parametrize(("last", "winners"), [(30, ("Cy",)), (31, ("Bo", "Cy")), (32, ("Bo",))])
def test_when_all_go_out_together_the_lowest_of_them_wins(last, winners):
    # Ada's 45 is the lowest total of all, but she went out a round earlier.
    match = scored(sb.Match(TRIO, game="knockout"), 45, 30, 30, 31, last)
    assert (match.winners, len(match.out)) == (winners, 3)


def test_solo_play():
    assert sb.Match(["Ada"]).score(30).winners == ("Ada",)
    knockout = scored(sb.Match(["Ada"], game="knockout"), 20, 24)
    assert (knockout.over, knockout.round) == (False, 3)
    assert knockout.score(1).over
    golf = scored(sb.Match(["Ada"], game="golf"), *[10] * 8)
    assert (golf.over, golf.score(10).over, golf.score(10).totals) == (False, True, {"Ada": 90})


def test_an_endless_knockout_goes_to_the_lowest_total():
    match = scored(sb.Match(["Ada", "Bo"], game="knockout"), 1, *[0] * 399)
    assert (match.round, match.winners) == (200, ("Bo",))


def test_the_limit_is_a_full_box_unless_set():
    def limit(**rules):
        return sb.Match(TRIO, sb.Rules(**rules), "knockout").limit

    assert (limit(), limit(tiles=12), limit(scoring="count")) == (45, 78, 9)
    with pytest.raises(sb.RulesError, match="choose the knockout's limit"):
        limit(scoring="digits")


def test_a_correction_corrects_all_that_follows_and_loses_nothing():
    match = scored(sb.Match(TRIO, game="knockout"), 4, 10, 10, 7, 8, 9)
    slipped = match.correct(1, "Ada", 45)
    assert (slipped.out, slipped.totals) == (("Ada",), {"Ada": 45, "Bo": 18, "Cy": 19})
    assert slipped.correct(1, "Ada", 4) == match


def test_a_player_put_out_by_a_slip_catches_up_on_missed_rounds():
    match = scored(sb.Match(TRIO, game="knockout"), 45, 10, 10, 35, 9)
    assert match.winners == ("Cy",)
    match = match.correct(1, "Ada", 15)
    assert (match.over, match.round, match.player.name) == (False, 2, "Ada")
    match = match.score(2)
    assert (match.round, match.totals) == (3, {"Ada": 17, "Bo": 45, "Cy": 19})


def test_rubbing_out_reopens_the_turn():
    match = scored(sb.Match(TRIO), 4, 5, 6).correct(1, "Cy", None)
    assert match.player.name == "Cy"
    with pytest.raises(sb.IllegalMove, match="no entry"):
        match.correct(1, "Cy", 3)


@pytest.mark.parametrize(
    "typed", [12, "12", " 12 ", "１２", "١٢", "3 4 5", "3+9", "5, 7,", "012", [3, 9]]
)
def test_ordinary_ways_to_type_a_penalty(typed):
    assert sb.Match(TRIO).score(typed).totals["Ada"] == 12


@pytest.mark.parametrize(
    ("rules", "typed", "why"),
    [
        ({}, "46", "from 0 to 45"),
        ({}, -1, "from 0 to 45"),
        ({}, "", "Type the penalty"),
        ({}, "1.5", "Type the penalty"),
        ({}, "9" * 5000, "Type the penalty"),
        ({}, True, "whole number"),
        ({}, "3 3", "there twice"),
        ({}, "1 10", "no tile 10"),
        ({"tiles": (4, 5)}, "6", "No tiles left open"),
        ({"scoring": "digits"}, "521", "No tiles left open"),
    ],
)
def test_an_impossible_penalty_is_refused(rules, typed, why):
    with pytest.raises(sb.IllegalMove, match=why):
        sb.Match(TRIO, sb.Rules(**rules)).score(typed)


@pytest.mark.parametrize(
    ("players", "options", "why"),
    [
        ([], {}, "1 to 8"),
        (list("ABCDEFGHI"), {}, "1 to 8"),
        ("Ada", {}, "a list"),
        (["Ada", " Ada "], {}, "Two players are called Ada"),
        (["\n\u202e"], {}, "needs a name"),
        (["x" * 41], {}, "at most 40"),
        (TRIO, {"game": "darts"}, "'round', 'knockout' or 'golf'"),
        (TRIO, {"game": "golf", "rounds": 0}, "1 to 200 rounds"),
        (TRIO, {"game": "golf", "limit": 45}, "Only a knockout"),
        (TRIO, {"game": "knockout", "limit": 0}, "1 or more"),
        (TRIO, {"rounds": 3}, "Only golf"),
    ],
)
def test_an_impossible_match_is_refused(players, options, why):
    with pytest.raises(sb.RulesError, match=why):
        sb.Match(players, **options)


@pytest.mark.parametrize(
    ("slip", "why"),
    [
        (lambda: sb.Match(TRIO, shut_wins="no"), "shut_wins must be True or False, not 'no'"),
        (lambda: sb.Match(TRIO).score(0, shut_the_box="no"), "shut_the_box must be True or False"),
        (lambda: sb.Match(TRIO, game="knokout"), "Did you mean 'knockout'"),
        (lambda: sb.Match(TRIO, "golf"), "Expected rules"),
        (lambda: sb.Match(TRIO).score(3).correct(1, "ada", 4), "Did you mean 'Ada'"),
        (lambda: sb.Match(TRIO).correct(1, ["Ada"], 4), "no entry"),
        (lambda: sb.Match([max]), "A program needs a name"),
        (lambda: sb.Player("Robo", "perfekt"), "Did you mean 'perfect'"),
        (lambda: sb.save_game(sb.Turn()), "Expected a Match"),
    ],
)
def test_a_slip_in_python_says_what_was_wrong(slip, why):
    with pytest.raises(ValueError, match=why):
        slip()


def test_only_a_turn_of_this_match_can_be_played():
    with pytest.raises(sb.IllegalMove, match="other rules"):
        sb.Match(TRIO).play(sb.Turn(sb.Rules(12)))
    with pytest.raises(sb.IllegalMove, match="begin with tiles 1 to 9"):
        sb.Match(TRIO).play(sb.Turn(open={1}))
    with pytest.raises(sb.IllegalMove, match="over: Ada wins"):
        sb.Match(TRIO).score(0).roll(1, 2)


def test_the_csv_keeps_names_and_long_scores_as_text():
    rules = sb.Rules(14, scoring="digits")
    full = rules.penalty(rules.tiles)
    match = sb.Match(["=1+1", '<b>"李",', "نور"], rules, "knockout", limit=100)
    match = scored(match, full, 0, 13, 2, 89)
    rows = list(csv.reader(io.StringIO(match.to_csv().removeprefix("\ufeff"))))
    assert [row[:6] for row in rows] == [
        ["Round", "Player", "Penalty", "Total", "Shut the box", "Result"],
        ["1", "'=1+1", f"'{full}", f"'{full}", "no", "out"],
        ["1", '<b>"李",', "0", "0", "yes", ""],
        ["1", "نور", "13", "13", "no", ""],
        ["2", '<b>"李",', "2", "2", "no", "won"],
        ["2", "نور", "89", "102", "no", "out"],
    ]


@settings(max_examples=30)
@given(
    oracle.rule_sets(any_dice=True), st.sampled_from(["round", "knockout", "golf"]), st.integers()
)
def test_any_rules_play_to_the_end_and_survive_saving(rules, game, seed):
    options = {"golf": {"rounds": 2}, "knockout": {"limit": 8}}.get(game, {})
    match = sb.Match(TRIO, rules, game, **options)
    totals = dict.fromkeys(TRIO, 0)
    random = Random(seed)
    while not match.over:
        turn, name = match.turn, match.player.name
        if turn.faces:
            turn = turn.shut(random.choice(turn.legal_moves))
        else:
            turn = turn.roll(random.choice(list(rules.rolls(turn.dice_choices[-1]))))
        totals[name] += oracle.penalty(rules, turn.open) if turn.over else 0
        match = match.play(turn)
        if random.random() < 0.1:
            assert sb.open_game(sb.save_game(match)) == match
    assert match.totals == totals
    assert match.winners
    assert sb.open_game(sb.save_game(match)) == match
