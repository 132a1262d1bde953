import random
from fractions import Fraction

import pytest

import shutbox_widgets as sb
from shutbox_widgets.widgets.events.kinds import event_of_kind, kinds_for

EVERYTHING = ["venn", "answer", "grid", "table", "questions", "related", "events", "dice"]
MEANINGS = {
    "A": lambda a, b: a,
    "B": lambda a, b: b,
    "not A": lambda a, b: not a,
    "not B": lambda a, b: not b,
    "A and B": lambda a, b: a and b,
    "A or B": lambda a, b: a or b,
    "A and not B": lambda a, b: a and not b,
    "B and not A": lambda a, b: b and not a,
    "neither": lambda a, b: not (a or b),
    "exactly one": lambda a, b: a != b,
    "both or neither": lambda a, b: a == b,
    "not both": lambda a, b: not (a and b),
    "A or not B": lambda a, b: a or not b,
    "B or not A": lambda a, b: b or not a,
    "anything": lambda a, b: True,
}
SPACES = [
    sb.SampleSpace.roll(sb.Die(4), sb.Die({1: 3, 2: 2, 3: 1})),
    sb.SampleSpace.roll(sb.Die([0, 1], names=["tails", "heads"]), sb.Die(6)),
    sb.SampleSpace.roll(sb.Die(12)),
    sb.SampleSpace.draw({"red": 3, "blue": 2, "green": 1}, 2),
    sb.SampleSpace.draw([1, 2, 2, 5], 2, replace=True),
    sb.SampleSpace.draw(["ace", "king"]),
]


def squares(view):
    return [square for row in view["grid"]["rows"] for square in row if "pressed" in square]


@pytest.mark.parametrize("space", SPACES)
def test_every_shading_agrees_with_the_sample_space_in_all_three_pictures(space):
    rng = random.Random(9)
    events = sb.Events(space, show=EVERYTHING)
    for find, meaning in MEANINGS.items():
        a, b = (set(rng.sample(list(space), len(space) // 2)) for _ in "ab")
        events.a, events.b, events.find, events.given = a, b, find, None

        def shaded(*outcome, meaning=meaning, a=a, b=b):
            return meaning(outcome in a, outcome in b)

        view, chance = events._view(), space.chance(shaded)
        grid, total = squares(view), sum(space.ways.values())
        inner = [cell for _, cells in view["table"]["rows"][:2] for cell in cells[:2]]
        assert Fraction(sum(square["pressed"] for square in grid), len(grid)) == chance
        for regions in (view["venn"]["regions"], inner):
            assert sum(int(it["count"]) for it in regions if it["lit"]) == chance * total
        assert len(view["venn"]["tokens"]) == total
        events.given = "B"
        assert events.probability == space.chance(shaded, given=lambda *it, b=b: it in b)


@pytest.mark.parametrize("space", SPACES)
def test_every_kind_on_offer_can_be_chosen(space):
    events = sb.Events(space, show=EVERYTHING)
    for kind in kinds_for(space):
        events._act("event", which="a", kind=kind)
        assert events.a == event_of_kind(space, kind)
        assert events._view()["editors"][0]["kind"]["value"] == kind


@pytest.mark.parametrize(
    ("event", "ways"),
    [
        ("double", 6),
        (("total", 8), 5),
        (("at least", 10), 6),
        (("at most", 5), 10),
        ("even", 18),
        ("odd", 18),
        ("prime", 15),
        (("multiple", 4), 9),
        (("difference", 1), 10),
        (("first", 3), 6),
        (("second", 3), 6),
        (("either", 6), 11),
        ("first even", 18),
        ("second even", 18),
        ("first larger", 15),
        (lambda red, white: red * white == 12, 4),
        ([(1, 1), [2, 1]], 2),
    ],
)
def test_events_of_two_dice(event, ways):
    assert sb.Events(a=event, find="a").probability == Fraction(ways, 36)


def test_the_working_and_how_the_events_are_related():
    events = sb.Events(find="A or B", show=EVERYTHING)
    assert events._view()["answer"]["working"][0].endswith("6/36 + 5/36 − 1/36")
    assert "not independent" in events._view()["related"][1]
    events.b = ("first", 3)
    assert events._view()["related"][1].startswith("They are independent")
    events.b = ("total", 7)
    assert events._view()["related"][0].endswith("they are mutually exclusive.")
    events.given = "A and B"
    assert events.probability is None
    assert "cannot happen" in events._view()["answer"]["title"]


def test_a_square_shades_its_region_unless_a_brush_is_in_use():
    events = sb.Events(names=["Twins", "Eight"])
    events._act("square", faces=[2, 6])
    events._act("shade", shading="A")
    assert events.find == "A or B"
    events._act("unfold", part="events", open=True)
    events._act("brush", which="a")
    events._act("square", faces=[1, 2])
    events._act("square", faces=[6, 6])
    painted = {(1, 2), *((face, face) for face in range(1, 6))}
    assert events.a == painted
    assert [it["name"] for it in events._view()["names"]] == ["Chosen outcomes", "Eight"]
    events._act("die_kind", index=None, kind="coin")
    assert (events.a, events.probability) == (("first", 0), Fraction(3, 4))
    events._act("put_back")
    assert (events.a, events.b, events.find) == (painted, ("total", 8), "A or B")


def test_hidden_answers_are_not_sent():
    view = sb.Events(find="A or B", show=EVERYTHING, answers=False)._view()
    assert not view["answer"]["forms"] + view["answer"]["working"] + view["related"]
    assert not any(map(str.isdigit, str([view["table"], view["venn"]["regions"]])))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"a": "doubles"}, "Did you mean 'double'"),
        ({"a": "total"}, r"like this: \('total', 7\)"),
        ({"b": ("total", 13)}, "value must be 2, 3"),
        ({"a": [(0, 1)]}, r"\(0, 1\) is not an outcome"),
        ({"a": lambda roll: True}, "2 arguments"),
        ({"find": "A xor B"}, "find must be"),
        ({"names": ["One"]}, "two names"),
        ({"space": sb.SampleSpace.draw(range(5), 3)}, "1 or 2 stages, not 3"),
        ({"space": sb.SampleSpace.draw(range(52), 2)}, "up to 20 different"),
    ],
)
def test_a_slip_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        sb.Events(**arguments)
