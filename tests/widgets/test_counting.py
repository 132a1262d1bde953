from itertools import combinations

import pytest

import shutbox_widgets as sb


def every_listed(counting):
    pages = counting._view()["pages"]
    for page in range(pages["last"] + 1 if pages else 1):
        counting._act("page", value=page)
        yield from (board for group in counting._view()["groups"] for board in group["boards"])


@pytest.mark.parametrize("topic", ["product", "order", "pascal"])
@pytest.mark.parametrize(("tiles", "choose"), [(1, 0), (1, 1), (4, 4), (6, 2), (9, 3)])
def test_the_list_holds_just_the_boards_that_are_counted(topic, tiles, choose):
    counting = sb.Counting(tiles, choose, topic=topic)
    sizes = range(tiles + 1) if topic == "product" else [choose]
    boards = sorted(list(it) for size in sizes for it in combinations(range(1, tiles + 1), size))
    assert sorted(board["open"] for board in every_listed(counting)) == boards
    assert counting.count == len(boards)
    assert str(len(boards)) in [step["result"] for step in counting._view()["steps"]]


def test_each_arrangement_is_listed_under_its_board():
    counting = sb.Counting(9, 3)
    orders = [tuple(order) for board in every_listed(counting) for order in board["orders"]]
    assert len(set(orders)) == counting.arrangements == 504
    counting.choose = 4
    assert next(every_listed(counting))["more"] == "and 18 more"


def test_a_number_of_the_triangle_is_its_two_lists():
    counting = sb.Counting(topic="pascal")
    counting._act("cell", tiles=6, open=4)
    view = counting._view()
    assert [it["text"] for row in view["triangle"] for it in row if it["parent"]] == ["10", "5"]
    assert [group["title"] for group in view["groups"]] == ["Tile 6 open: 10", "Tile 6 shut: 5"]
    counting.tiles = 2
    assert (counting.choose, counting.count) == (2, 1)


def test_the_list_turns_to_the_board_that_is_tapped_out():
    counting = sb.Counting(9)
    counting._act("tile", tile=8)
    listed = [board for group in counting._view()["groups"] for board in group["boards"]]
    assert [it["open"] for it in listed if it["picked"]] == [[1, 2, 3, 4, 5, 6, 7, 9]]


@pytest.mark.parametrize("topic", ["product", "order", "pascal"])
def test_hidden_answers_are_not_sent(topic):
    view = sb.Counting(9, 3, topic=topic, answers=False, unfolded="table")._view()
    assert not any(answer in str(view) for answer in ("84", "504", "512", "256", "56"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tiles": 13}, "from 1 to 12"),
        ({"tiles": 4, "choose": 5}, "choose must be a whole number from 0 to 4"),
        ({"topic": "Pascal's"}, "Did you mean 'pascal'"),
    ],
)
def test_a_slip_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        sb.Counting(**arguments)
