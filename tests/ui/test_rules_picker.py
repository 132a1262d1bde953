from urllib.parse import urlencode

import pytest

import shutbox_widgets as sb
from shutbox_widgets.ui.rules_picker.kept_games import KeptGames, read_shared
from shutbox_widgets.ui.rules_picker.rule_lists import changed, rule_lists
from tests.widgets.player import send

ODD = sb.Rules([2, 3, 20], dice=(sb.Die({1: 2, 5: 1}), sb.Die(8)), combine=("add", "subtract"))


@pytest.mark.parametrize("rules", [sb.Rules(), sb.Rules(dice=1), sb.Rules(dice=4), ODD], ids=repr)
def test_every_option_is_then_shown_as_chosen_or_else_refused_with_a_reason(rules):
    for each in rule_lists(rules):
        field, values = each["field"], [option["value"] for option in each["choice"]["options"]]
        assert changed(rules, field, each["choice"]["value"]) == rules
        for value in values:
            try:
                lists = rule_lists(changed(rules, field, value))
            except sb.RulesError:
                assert field in ("combine", "dice")
            else:
                assert next(it for it in lists if it["field"] == field)["choice"]["value"] == value


def test_a_refused_rule_says_why_and_changes_nothing():
    board = sb.Board(sb.Rules(finish_with=9))
    before = send(board, "panel", name="options")["view"]
    frame = send(board, "rule", field="tiles", value=6)
    assert frame["error"] == "You cannot finish with 9: this box has tiles 1 to 6."
    assert frame["view"] == before


@pytest.mark.parametrize(
    "text", [" 12 2D8 add sub ", "http://127.0.0.1/any.ipynb?path=a#rules=12-2d8-add-sub&name=X\n"]
)
def test_the_picker_takes_a_code_or_a_link(text):
    board = sb.Board()
    send(board, "code", text=text)
    assert board.rules == sb.Rules(12, dice=[sb.Die(8)] * 2, combine=("add", "subtract"))
    assert "is not a code" in send(board, "code", text="twelve")["error"]


def test_a_link_carries_any_name_as_text():
    name = "<b>Zoë</b> & #1 + 50% ✨"
    assert read_shared(f"page#{urlencode({'rules': ODD.id, 'name': name})}") == (ODD, name)


def test_a_name_is_never_taken_from_another_game():
    kept = KeptGames()
    kept.keep(ODD, "Mine")
    with pytest.raises(ValueError, match="Another of your games"):
        kept.keep(sb.Rules(5), "MINE")
    kept.keep(ODD, "mine")
    assert kept.names == {ODD: "mine"}
