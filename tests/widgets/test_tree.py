import json
from fractions import Fraction
from math import prod

import pytest

import shutbox_widgets as sb

COUNTERS = sb.SampleSpace.draw({"red": 3, "blue": 2}, 3)


def figures(tree):
    diagram = tree._view()["diagram"]
    return [part["figure"] for part in diagram["branches"] + diagram["ends"] if part["figure"]]


def written(tree):
    return ["/".join(filter(None, [it["top"], it["bottom"]])) for it in figures(tree)]


def fill(tree, *texts):
    """Type into the first blanks, and check."""
    ids = [it["blank"]["id"] for it in figures(tree) if it["blank"]]
    typed = {id: text for id, text in zip(ids, texts, strict=False) if text}
    tree._act("write", texts=typed, check=True)
    return tree._view()["checking"]


def test_two_tiles_from_the_bag_as_chances_and_frequencies():
    tree = sb.Tree(paths=[("even", "odd"), ("odd", "even")])
    assert " ".join(written(tree)) == "4/9 5/9 3/8 5/8 4/8 4/8 12/72 20/72 20/72 20/72"
    assert tree.probability == Fraction(5, 9)
    tree.unfolded = "frequencies"
    assert " ".join(written(tree)[:6]) == "32 40 12 20 20 20"
    tree = sb.Tree(out_of=100, unfolded="trials")
    assert written(tree)[2] == "≈16.7"


@pytest.mark.parametrize(
    ("space", "split", "path", "chance"),
    [
        (COUNTERS, None, ("blue", "blue", "red"), "1/10"),
        (3, None, ("other",) * 3, "125/216"),
        (2, "each", (6, 1), "1/36"),
        (2, lambda face: face > 4, ("yes", "no"), "2/9"),
        (2, {"low": [1, 2], "high": range(3, 7)}, ("high", "high"), "4/9"),
        ([sb.Die([0, 1], names=["tails", "heads"]), sb.Die({1: 3, 2: 1})], None, (1, 2), "1/8"),
        (sb.SampleSpace.draw(list("abcdefgh"), 2), None, ("other", "top"), "1/8"),
        (sb.SampleSpace.draw(range(1, 10), 2, replace=True), None, ("even", "even"), "16/81"),
    ],
)
def test_each_end_is_the_product_of_its_branches(space, split, path, chance):
    tree = sb.Tree(space, split, paths=[path])
    assert tree.probability == Fraction(chance)
    diagram = tree._view()["diagram"]
    ends = [Fraction(it) for it in written(tree)[len(diagram["branches"]) :]]
    branches = list(zip(diagram["branches"], written(tree), strict=False))
    assert sum(ends) == 1
    assert ends == [
        prod(Fraction(text) for it, text in branches if 0 <= row - it["row"] < it["rows"])
        for row in range(len(ends))
    ]


def test_a_filled_tree_is_marked_like_a_lessons_answers_and_keeps_its_figures_until_then():
    tree = sb.Tree(unfolded=["fill", "table", "trials"], paths=[("even", "even")])
    assert not any(figure in str(tree._view()) for figure in ("4/9", "1/6", "72", "0.16"))
    checking = fill(tree, "4 out of 9", "0.56", "37.5%", "⅝", "1/2", "0,5", "1/6", "5/18", "20/72")
    assert (checking["verdict"], tree.done) == ("Right so far: 9 of 10.", False)
    fill(tree, *[""] * 9, "0.278")
    assert tree.done
    assert tree._view()["answer"]["working"] == ["even, even: 4/9 × 3/8"]
    tree._act("write", texts={figures(tree)[0]["blank"]["id"]: "4/8"})
    assert (figures(tree)[0]["blank"]["mark"], tree.done) == ("", False)


@pytest.mark.parametrize(
    ("place", "text", "advice"),
    [
        (0, "1/2", "not equally likely"),
        (0, "5/9", "another branch"),
        (0, "4:5", "That is a ratio"),
        (0, "44", "add the % sign"),
        (2, "4/9", "Nothing is put back"),
        (2, "3/9", "no longer full"),
        (2, "4/8", "already been taken"),
        (2, "1/6", "for the whole path"),
        (2, "1/7", "Count what could come next"),
        (6, "59/72", "You added"),
        (6, "3/8", "last branch only"),
    ],
)
def test_a_usual_mistake_gets_its_own_advice(place, text, advice):
    (given,) = fill(sb.Tree(show="fill"), *[""] * place, text)["advice"]
    assert advice in given


def test_a_frequency_tree_can_be_filled_in():
    tree = sb.Tree(2, out_of=360, show=["fill", "frequencies"])
    assert "Not all of the trials" in fill(tree, "60", "300", "60")["advice"][0]
    assert fill(tree, "60", "300", "10", "50", "50", "250")["done"]


def test_every_blank_of_every_stock_tree_accepts_its_own_figure():
    tree = sb.Tree(unfolded="experiment")
    for stock in ("counters", "coins", "dice", "tiles"):
        tree._act("stock", value=stock)
        bag = tree._view()["experiment"]["bag"]
        tree._act("draws" if bag else "dice_count", value=3)
        for replace in (True, False)[: 1 + bool(bag)]:
            if bag:
                tree._act("replace", value=replace)
            right = written(tree)
            tree._act("unfold", part="fill", open=True)
            assert fill(tree, *right)["done"]
            tree._act("unfold", part="fill", open=False)


def test_trials_settle_on_the_chances_and_a_new_experiment_can_be_undone():
    tree = sb.Tree(seed=1, paths=[("even", "even")], unfolded=["trials", "fill"])
    for trials in (1, 1000, 1000):
        tree._act("run", trials=trials)
    fill(tree, "4/9")
    before = tree._view()
    assert sum(tree.trials.values()) == 2001
    assert 290 < tree.trials["even", "even"] < 380
    tree._act("replace", value=True)
    assert (sum(tree.trials.values()), figures(tree)[0]["blank"]["text"]) == (0, "")
    tree._act("put_back")
    assert tree._view()["checking"] == before["checking"]
    assert tree._view()["trials"] == before["trials"]


def test_a_bag_cannot_be_emptied():
    tree = sb.Tree(COUNTERS)
    with pytest.raises(ValueError, match="would run out"):
        tree._act("in_bag", thing="red", value=0)
    assert tree.space == COUNTERS


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"space": 3, "split": "each"}, "216 paths, and at most 36"),
        ({"space": sb.SampleSpace.roll(sb.Die())}, "2 or 3 stages, not 1"),
        ({"space": COUNTERS, "split": "parity"}, "split must be"),
        ({"split": {"low": [1, 2]}}, "each of .* on one branch"),
        ({"split": 5}, "split must be a list"),
        ({"split": [1, 2]}, "split must be"),
        ({"split": lambda a, b: a}, "1 argument"),
        ({"paths": ["even"]}, "A path must be a list"),
        ({"out_of": 0}, "out_of must be"),
    ],
)
def test_a_slip_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        sb.Tree(**arguments)


def test_a_blank_keeps_its_mark_in_another_language_and_from_a_record_without_one():
    sb.set_language("es")
    spanish = sb.Tree(unfolded=["fill"], key="tree")
    fill(spanish, "cuatro novenos", "5/9")
    sb.set_language("en")
    english = sb.Tree(unfolded=["fill"], key="tree")
    english._act("hello", stored=spanish._keeper.texts())
    assert fill(english, "cuatro novenos")["verdict"] == "Right so far: 2 of 10."

    record = json.loads(spanish._keeper.texts()["shutbox-choices"])
    del record["start"]["_languages"], record["chosen"]["_languages"]
    older = sb.Tree(unfolded=["fill"], key="tree")
    older._act("hello", stored={"shutbox-choices": json.dumps(record)})
    assert figures(older)[1]["blank"]["mark"] == "right"
