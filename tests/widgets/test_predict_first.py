"""Hide answers and Copy link, which every explorer has."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path

import pytest

import shutbox_widgets as sb
from shutbox_widgets.ui.records.names import named
from shutbox_widgets.ui.session import Session
from tests.widgets.exploring import catch_up, sent, unfolded

ROOT = Path(__file__).parents[2]
SPINNER = sb.Die(["red", "red", "añil"])
SET_UPS = {
    "Combinations": {"open_tiles": (1, 2, 4, 5), "total": 6},
    "Counting": {"topic": "pascal", "tiles": 8, "choose": 3},
    "DiceRace": {"dice": (sb.Die(4),) * 3, "finish": 4},
    "DiceSums": {"dice": 3, "sides": 8, "event": "at least", "totals": 20},
    "Events": {"space": sb.SampleSpace.draw({"red": 3, "blue": 2}, 2), "find": "A or B"},
    "PositionExplorer": {"rules": sb.Rules(tiles=6), "open_tiles": (2, 3, 6)},
    "RollingLab": {"dice": [SPINNER], "source": "biased", "weights": (1, 5)},
    "StrategyLab": {"rules": sb.Rules(tiles=5), "order": (2, 1, 5, 4, 3)},
    "Tree": {"space": sb.SampleSpace.roll(SPINNER, SPINNER), "out_of": 90},
}


def served(kind, **traits):
    with Session(served=True).entered():
        explorer = getattr(sb, kind)()
    for name, value in traits.items():
        setattr(explorer, name, value)
    return explorer


def predict(explorer):
    return explorer._frame["view"]["folds"]["predict"]


def link(explorer):
    return predict(explorer)["link"]["setup"]


def picture(explorer):
    view = json.loads(sent(explorer))
    return view | {"folds": view["folds"]["folds"]}


def altered(setup, **fields):
    record = json.loads(urlsafe_b64decode(setup + "=="))
    return urlsafe_b64encode(json.dumps(record | fields).encode()).decode()


@pytest.mark.parametrize("kind", SET_UPS)
def test_hidden_answers_are_as_absent_as_those_that_a_lesson_holds_back(kind):
    explorer, held = (unfolded(served(kind, **SET_UPS[kind])) for _ in range(2))
    for each in (explorer, held):
        each._act("unfold", part="fill", open=False)  # A tree to fill in has no answers to hide.
    held.answers, shown = False, picture(explorer)
    explorer._act("hide_answers", hide=True)
    assert picture(explorer) == picture(held) != shown
    assert predict(catch_up(served(kind), explorer))["toggle"] == "Show answers"
    explorer._act("hide_answers", hide=False)
    assert picture(explorer) == shown


@pytest.mark.parametrize("kind", SET_UPS)
@pytest.mark.parametrize("hide", [True, False])
def test_a_link_carries_the_set_up(kind, hide):
    teacher = unfolded(served(kind, **SET_UPS[kind], hide_answers=hide))
    pupil = served(kind, hide_answers=not hide)
    pupil._act("open_link", setup=link(teacher))
    assert sent(pupil) == sent(teacher)


def test_a_link_from_this_release_opens():
    sums = served("DiceSums")
    sums._act("open_link", setup=(ROOT / "tests/samples/setup-link-v1.txt").read_text().strip())
    assert (sums.dice, sums.sides, sums.event, sums.hide_answers) == (3, 8, "at least", True)


def test_neither_button_nor_link_shows_what_is_held_back():
    sums = served("DiceSums", answers=False)
    before = picture(sums)
    assert not predict(sums)["toggle"]
    with pytest.raises(ValueError, match="cannot be changed"):
        sums._act("hide_answers", hide=False)
    sums._act("open_link", setup=link(served("DiceSums")))
    assert picture(sums) == before


def test_a_lesson_takes_no_link():
    with Session(served=True).entered(), named("grid"):
        sums = sb.DiceSums()
    assert not predict(sums)["toggle"]
    assert not predict(sums)["link"]
    with pytest.raises(ValueError, match="cannot be changed"):
        sums._act("open_link", setup=link(served("DiceSums")))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda it: it[:-9], "cut short"),
        (lambda it: "", "cut short"),
        (lambda it: it + "ñ", "cut short"),
        (lambda it: it * 200, "limit of 20,000"),
        (lambda it: altered(it, version=2), "newer"),
        (lambda it: altered(it, explorer="tree"), "another explorer"),
        (lambda it: altered(it, explorer="\ud800"), "damaged"),
        (lambda it: altered(it, chosen=[]), "damaged"),
        (lambda it: altered(it, chosen={"answers": True}), "damaged"),
        (lambda it: altered(it, chosen={"_past": [[7, 99]]}), "damaged"),
        (lambda it: altered(it, chosen={"dice": 3, "finish": 99}), "cannot be used.*finish.*99"),
    ],
)
def test_a_bad_link_is_refused_and_changes_nothing(spoil, message):
    race = served("DiceRace", backed=12)
    race._act("roll")
    before = sent(race)
    with pytest.raises(ValueError, match=message):
        race._act("open_link", setup=spoil(link(race)))
    assert sent(race) == before


def test_a_race_outlasts_two_links_and_a_refresh():
    race = served("DiceRace", backed=12)
    race._act("roll")
    own = sent(race)
    race._act("open_link", setup=link(served("DiceRace")))
    assert sent(race) == own
    race._act("open_link", setup=link(served("DiceRace", dice=3)))
    race._act("roll")
    second = picture(race)
    race._act("open_link", setup=link(served("DiceRace", finish=2)))
    race = catch_up(served("DiceRace"), race)
    assert not any(race.steps.values())
    race._act("put_by_work")
    assert picture(race) == second
    race._act("put_by_work")
    assert sent(race) == own
    race._act("put_back")
    assert picture(race) == second


def test_a_filled_in_tree_outlasts_a_link_and_is_in_none():
    tree = served("Tree", unfolded=["fill"])
    empty = link(tree)
    tree._typed = {tree._blanks()[0].id(tree._tree): "4/9"}
    own = sent(tree)
    assert "4/9" in own
    assert link(tree) == empty
    tree._act("open_link", setup=link(served("Tree", **SET_UPS["Tree"])))
    tree._act("put_by_work")
    assert sent(tree) == own


def test_rolls_outlast_a_link():
    lab = served("RollingLab", sides=8)
    lab.roll(30)
    counts = lab.counts
    lab._act("open_link", setup=link(served("RollingLab", dice=3)))
    assert lab.rolls == 0
    lab._act("put_by_work")
    assert lab.counts == counts


@pytest.mark.parametrize("name", ["dice-sums", "events", "rolling-lab", "tree"])
def test_our_pages_open_without_their_answers(name):
    cell = json.loads((ROOT / f"notebooks/{name}.ipynb").read_text("utf-8"))["cells"][-1]
    explorer = eval(cell["source"][-1], {"sb": sb})
    assert predict(explorer)["toggle"] == "Show answers"
    assert predict(type(explorer)())["toggle"] == "Hide answers"
