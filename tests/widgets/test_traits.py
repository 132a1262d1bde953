"""Every listed widget behaves as an ipywidget should."""

import ipywidgets
import pytest
import traitlets

import shutbox_widgets as sb
from tests.widgets.listed import LISTED

SIX = sb.Rules(tiles=6)
BAG = sb.SampleSpace.draw({"red": 3, "blue": 2}, 2)
# Another value for each trait that is no switch, by its name or as "Widget.name".
OTHER = {
    "rules": SIX,
    "games": (SIX,),
    "turn": sb.Turn(open={3, 4}).roll(3, 4),
    "game": sb.Match(["Ada", "Bo"]),
    "offer": ("duel",),
    "goal": "shut",
    "figure": {"data": [{"type": "bar", "y": [1, 2]}]},
    "open_tiles": (3, 4),
    "roll": (1, 2),
    "dice": 1,
    "DiceRace.dice": (sb.Die(4),),
    "result": "product",
    "event": "doubles",
    "source": "biased",
    "weights": (2, 1, 1, 1, 1, 1),
    "threshold": 0.5,
    "space": BAG,
    "split": "top",
    "paths": (("odd", "odd"),),
    "a": "odd",
    "b": "odd",
    "Events.find": "A",
    "given": "B",
    "Counting.topic": "pascal",
    "topic": "totals",
    "seed": "9b",
    "kind": "box",
    "strategies": ("Worst",),
    "order": (9, 8, 7, 6, 5, 4, 3, 2, 1),
    **dict.fromkeys(["totals", "steps", "sample_sizes", "board"], (2,)),
    **dict.fromkeys(["total", "watch", "backed", "finish", "sides", "tiles", "out_of"], 4),
    **dict.fromkeys(["players", "rounds", "Printables.boxes", "level"], 2),
    "choose": 1,
}


def make(kind):
    return eval(LISTED[kind], {"sb": sb})


def own_traits(kind):
    theirs = ipywidgets.DOMWidget.class_trait_names()
    found = getattr(sb, kind).class_traits().items()
    return {name: it for name, it in found if name not in theirs and not name.startswith("_")}


def other_value(widget, name):
    if isinstance(getattr(widget, name), bool):
        return not getattr(widget, name)
    if name in ("show", "unfolded"):
        return widget._parts[-1:]
    return OTHER.get(f"{type(widget).__name__}.{name}") or OTHER[name]


class Holder(traitlets.HasTraits):
    value = traitlets.Any()


SETTABLE = [(k, name) for k in LISTED for name, it in own_traits(k).items() if not it.read_only]


@pytest.mark.parametrize("kind", LISTED)
def test_every_trait_has_help_and_no_state_hides_in_a_property(kind):
    assert own_traits(kind)
    assert not [name for name, trait in own_traits(kind).items() if not trait.help]
    ours = [base for base in getattr(sb, kind).__mro__ if "shutbox" in base.__module__]
    members = [each for base in ours for each in vars(base).items()]
    assert not [name for name, it in members if isinstance(it, property) and name[0] != "_"]


@pytest.mark.parametrize(("kind", "name"), SETTABLE)
def test_link_dlink_and_interact(kind, name):
    first, second, third, end = make(kind), make(kind), make(kind), Holder()
    value = other_value(first, name)
    assert getattr(first, name) != value
    ipywidgets.link((first, name), (second, name))
    ipywidgets.dlink((first, name), (third, name))
    ipywidgets.dlink((third, name), (end, "value"))
    drawn = third._revision

    @ipywidgets.interact(on=False)
    def choose(on):
        if on:
            setattr(second, name, value)

    choose.widget.children[0].value = True
    assert getattr(first, name) == getattr(second, name) == end.value == value
    assert third._revision > drawn


@pytest.mark.parametrize(("kind", "name"), SETTABLE)
def test_a_refused_value_changes_nothing(kind, name):
    widget, heard = make(kind), []
    before = getattr(widget, name), widget._view(), widget._keeper.texts()
    widget.observe(heard.append, list(own_traits(kind)))
    with pytest.raises((ValueError, traitlets.TraitError)):
        setattr(widget, name, object())
    assert (getattr(widget, name), widget._view(), widget._keeper.texts()) == before
    assert not heard


@pytest.mark.parametrize("kind", LISTED)
def test_results_are_read_only_and_their_links_keep_up(kind):
    for changed in [name for each, name in SETTABLE if each == kind] or [None]:
        widget = make(kind)
        ends = {name: Holder() for name in own_traits(kind)}
        for name, end in ends.items():
            ipywidgets.dlink((widget, name), (end, "value"))
        if changed:
            setattr(widget, changed, other_value(widget, changed))
        assert not [name for name, end in ends.items() if end.value != getattr(widget, name)]
    for name in ends.keys() - {name for each, name in SETTABLE if each == kind}:
        with pytest.raises(traitlets.TraitError, match="read-only"):
            setattr(widget, name, getattr(widget, name))


@pytest.mark.parametrize("kind", LISTED)
def test_observing_what_is_no_trait_is_refused(kind):
    name = next(iter(own_traits(kind)))
    with pytest.raises(ValueError, match=f"Did you mean '{name}'"):
        make(kind).observe(print, [name, f"{name}x"])


def listen(widget, *names):
    heard = []
    widget.observe(lambda change: heard.append((change.name, change.new)), names)
    return heard


def answer(widget, response):
    widget._act("answer", id=widget._view()["card"]["id"], response=response)


def test_a_question_tells_its_response_and_whether_it_is_right():
    question = sb.ProbabilityQuestion("P(7)?", "1/6")
    heard = listen(question, "response", "correct", "done")
    assert (question.response, question.correct) == (None, None)
    answer(question, "1/11")
    answer(question, "6/36")
    assert heard == [
        *[("response", "1/11"), ("correct", False)],
        *[("response", "6/36"), ("correct", True), ("done", True)],
    ]


def test_a_prediction_is_not_given_away_before_its_reveal():
    question = sb.NumberQuestion("6 + 1?", 7, predict=True)
    heard = listen(question, "correct")
    answer(question, "7")
    assert not heard
    question.reveal()
    assert heard == [("correct", True)]


def test_practice_tells_its_score():
    practice = sb.Practice("totals", seed=1)
    heard = listen(practice, "score")
    answer(practice, practice._run.attempts.question.answer_label)
    practice.level = 2
    practice.level = 1
    assert heard == [("score", 1), ("score", 0), ("score", 1)]


def test_a_table_tells_its_winners_and_keeps_a_game_that_code_replaces():
    table = sb.GameTable(sb.Match(["Ada", "Bo"], game="golf"), seed=1)
    heard = listen(table, "winners")
    table._act("roll")
    played = table.game
    table.game = sb.Match(list("ABCDE"))
    for penalty in (9, 3, 8, 7, 6):
        table.game = table.game.score(penalty)
    assert heard == [("winners", ("B",))]
    table._act("earlier")
    assert table.game == played


@pytest.mark.parametrize(
    ("made", "tap", "name", "values"),
    [
        ("sb.Board(seed=1)", ("roll", {}), "rules", [SIX, sb.Rules(7)]),
        ("sb.Board(seed=1, picker=False)", ("roll", {}), "rules", [SIX, sb.Rules(7)]),
        ("sb.Board(seed=1)", ("roll", {}), "turn", [sb.Turn(open={1})]),
        ("sb.HouseRules(seed=1)", ("roll", {}), "rules", [SIX, sb.Rules(7)]),
        (LISTED["GameTable"], ("roll", {}), "game", [None]),
        ("sb.DiceRace()", ("roll", {}), "finish", [5, 6]),
        ("sb.DiceRace()", ("roll", {}), "dice", [3, 1]),
        ("sb.Tree()", ("run", {"trials": 10}), "split", ["top"]),
        ("sb.Tree()", ("run", {"trials": 10}), "space", [BAG, 2]),
        ("sb.Events(a=[(1, 2)])", ("shade", {"shading": "A"}), "a", ["odd", "even"]),
    ],
)
def test_work_that_a_slider_replaces_can_be_brought_back(made, tap, name, values):
    widget = eval(made)
    widget._act(tap[0], **tap[1])
    before = widget._keeper.texts()
    setattr(widget, name, getattr(widget, name))
    assert not widget._frame["undo"]
    for value in values:
        setattr(widget, name, value)
    assert widget._frame["undo"]
    widget._act("put_back")
    assert widget._keeper.texts() == before
