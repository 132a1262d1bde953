import json

import pytest

import shutbox_widgets as sb
from shutbox_widgets.ui.explorer.chances import chance_forms
from shutbox_widgets.ui.explorer.outcome_grid import outcome_grid
from tests.widgets.exploring import catch_up, sent, stored, unfolded, written

EXPLORERS = [sb.DiceSums, sb.RollingLab, sb.Combinations, sb.PositionExplorer, sb.StrategyLab]


@pytest.mark.parametrize(
    ("count", "out_of", "text"),
    [
        (6, 36, "6/36 = 1/6 ≈ 0.167 ≈ 16.7%"),
        (11, 36, "11/36 ≈ 0.306 ≈ 30.6%"),
        (18, 36, "18/36 = 1/2 = 0.5 = 50%"),
        (1, 16, "1/16 ≈ 0.063 ≈ 6.3%"),
        (0, 36, "0/36 = 0 = 0%"),
        (36, 36, "36/36 = 1 = 100%"),
        (1, 46656, "1/46,656 ≈ 0.000021 ≈ 0.0021%"),
        (46655, 46656, "46,655/46,656 ≈ 0.99998 ≈ 99.998%"),
    ],
)
def test_a_chance_is_never_rounded_to_impossible_or_certain(count, out_of, text):
    assert written(chance_forms(count, out_of)) == text


@pytest.mark.parametrize("explorer", EXPLORERS)
def test_each_part_can_be_shown_alone_and_more_shown_later(explorer):
    whole = len(sent(explorer(show=explorer._parts)))
    for part in explorer._parts:
        assert explorer(show=part)._view()["folds"]["folds"] == []
    widget = explorer(show=[])
    bare = len(sent(widget))
    widget.show = explorer._parts
    assert bare < whole / 4 < len(sent(widget))
    with pytest.raises(ValueError, match="not 'everything'"):
        widget.show = ["everything"]


@pytest.mark.parametrize("explorer", EXPLORERS)
def test_an_explorer_opens_simply_and_each_button_unfolds_something(explorer):
    widget = explorer()
    assert widget.show == explorer._parts
    assert sent(widget).count('"figure": {"data"') == (explorer is sb.RollingLab)
    first = widget._view()
    for fold in first["folds"]["folds"]:
        widget._act("unfold", part=fold["part"], open=True)
        assert widget._view() | {"folds": None} != first | {"folds": None}, fold
        widget._act("unfold", part=fold["part"], open=False)
        assert widget._view() == first
    widget.show = explorer._parts
    assert json.loads(sent(widget))["folds"]["folds"] == []


@pytest.mark.parametrize(
    ("explorer", "settings", "answers"),
    [
        (sb.DiceSums, {}, ["16.7", "6 outcomes", ": 21", "Ways"]),
        (sb.RollingLab, {}, ["Theory", "0.16666", "32.3%"]),
        (sb.Combinations, {}, ["6 ways", "1 + 7", "Ways to shut"]),
        (sb.Combinations, {"find": True}, ["6 more", '"stars": 6']),
        (sb.PositionExplorer, {"open": {3, 4}}, ["11 of 36", "11/36", "41/216", '"best": "best"']),
        (sb.StrategyLab, {}, ["11.01", "11.24", "Exact"]),
    ],
)
def test_hidden_answers_stay_in_the_kernel_until_they_are_revealed(explorer, settings, answers):
    widget = unfolded(explorer(answers=False, key="k", **settings))
    hidden = json.dumps([widget._frame, repr(widget)], ensure_ascii=False)
    widget.answers = True
    for answer in answers:
        assert answer not in hidden
        assert answer in sent(widget)


@pytest.mark.parametrize(
    ("explorer", "taps"),
    [
        (
            sb.DiceSums,
            [
                ("unfold", {"part": "dice", "open": True}),
                ("die_kind", {"index": 1, "kind": "spinner"}),
                ("result", {"value": "product"}),
                ("event", {"value": "at most"}),
                ("pick", {"total": 12}),
            ],
        ),
        (
            sb.RollingLab,
            [
                ("die_kind", {"index": None, "kind": "d4"}),
                ("source", {"value": "biased"}),
                ("weights", {"value": [1, 0, 5, 2]}),
                ("roll", {"times": 10}),
                ("unfold", {"part": "samples", "open": True}),
                ("draw", {}),
                ("watch", {"value": 4}),
                ("theory", {"value": False}),
            ],
        ),
        (
            sb.Combinations,
            [
                ("tile", {"tile": 2}),
                ("total", {"value": 9}),
                ("mode", {"value": True}),
                ("tile", {"tile": 9}),
                ("check", {}),
                ("tile", {"tile": 4}),
                ("clue", {}),
            ],
        ),
        (
            sb.PositionExplorer,
            [
                ("rule", {"field": "tiles", "value": 6}),
                ("unfold", {"part": "moves", "open": True}),
                ("step", {"faces": [1, 2], "tiles": [3]}),
                ("dice", {"value": 1}),
                ("roll", {"faces": [5]}),
                ("goal", {"value": "shut"}),
            ],
        ),
        (
            sb.StrategyLab,
            [
                ("rule", {"field": "tiles", "value": 6}),
                ("move", {"tile": 6, "place": 1}),
                ("tap", {"tile": 5}),
                ("tap", {"tile": 1}),
                ("compare", {"name": "Worst"}),
                ("play", {"turns": 100}),
            ],
        ),
    ],
)
def test_every_choice_survives_a_refresh(explorer, taps):
    widget = explorer(key="k")
    for name, arguments in taps:
        widget._act(name, **arguments)
        assert sent(catch_up(explorer(key="k"), widget)) == sent(widget), name


def test_an_authors_new_arguments_outrank_old_choices_and_damage_changes_nothing():
    sums = sb.DiceSums(key="k")
    sums.event, sums.totals = "at most", [4]
    assert catch_up(sb.DiceSums(totals=9, key="k"), sums).totals == (9,)
    fresh = sb.DiceSums(key="k")
    fresh._act("hello", stored={k: text.replace("[4]", "[40]") for k, text in stored(sums).items()})
    assert (fresh.event, fresh.totals) == ("exactly", (7,))
    assert "could not be read" in fresh._frame["notice"]


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("DiceSums(colour='red')", "no argument 'colour'"),
        ("DiceSums(side=8)", "Did you mean 'sides'"),
        ("DiceSums([6, 6])", "must be a Die"),
        ("DiceSums([sb.Die(8)], sides=10)", "its own sides"),
        ("DiceSums(result='products')", "Did you mean 'product'"),
        ("DiceSums(6, 20, result='product')", "over 250 different results"),
        ("DiceSums(result='product', totals=7)", "cannot make 7"),
        ("DiceSums(ordered='no')", "ordered must be True or False"),
        ("DiceSums(answers='no')", "answers must be True or False"),
        ("DiceSums(show=3)", "must be a list"),
        ("RollingLab(step=[1])", "Did you mean 'steps'"),
        ("RollingLab(mystery='no')", "mystery must be True or False"),
        ("RollingLab(theory='no')", "theory must be True or False"),
        ("RollingLab(sides=8, weights=[1] * 6)", "must be 8 numbers"),
        ("RollingLab(threshold=float('nan'))", "above 0 and at most 1"),
        ("Combinations(8)", "Expected rules"),
        ("Combinations(find='yes')", "find must be True or False"),
        ("PositionExplorer(roll=5)", "A roll is one face"),
        ("PositionExplorer(dice=3)", "dice must be 1, 2 or None"),
        ("StrategyLab(strategies=3)", "must be a list"),
        ("StrategyLab(order=9)", "must be a list"),
        ("Chart(title='x')", "no argument 'title'"),
        ("figures.observed_totals([7, 8])", "must be a dict"),
        ("figures.running_frequency(7)", "must be a list"),
        ("figures.sample_shares({12: [13]})", "from 0 to 12"),
        ("figures.penalty_distribution(sb.Rules())", "a result of evaluate"),
        ("figures.dice_sums(totals=['7'])", "must be numbers"),
    ],
)
def test_a_slip_says_what_was_wrong(slip, message):
    with pytest.raises(ValueError, match=message):
        eval(f"sb.{slip}")


def test_a_hidden_control_cannot_be_used():
    with pytest.raises(ValueError, match="cannot be changed here"):
        sb.Combinations(show="ways")._act("total", value=3)


def test_a_grid_repeats_a_likelier_face_or_else_gives_its_weight():
    dice = sb.Die([1, 2, 2]), sb.Die({5: 1, 6: 99})
    grid = outcome_grid("", dice, lambda faces: faces)
    assert grid["rows"] == [[(1, 5), (1, 6)], [(2, 5), (2, 6)], [(2, 5), (2, 6)]]
    assert [edge["weight"] for edge in grid["down"] + grid["across"]] == ["", "", "", "", "×99"]


@pytest.mark.parametrize("text", ["1, 2, 2, 3", " 3 2 1 2 ", "[1;2;2;3]", "1,2 x 2,3,", "1 2×2 3"])
def test_faces_are_read_as_people_type_them(text):
    sums = sb.DiceSums()
    sums._act("die_faces", index=0, text=text)
    assert sums.dice == (sb.Die([1, 2, 2, 3]), sb.Die(6))


@pytest.mark.parametrize(
    ("text", "message"), [("1.5", "not a face"), ("-1", "not a face"), ("", "from 1 to 20")]
)
def test_faces_that_make_no_die_change_nothing(text, message):
    sums = sb.DiceSums()
    with pytest.raises(ValueError, match=message):
        sums._act("die_faces", index=None, text=text)
    assert sums.dice == 2
