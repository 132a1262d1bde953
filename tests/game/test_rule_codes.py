import json
import re

import pytest
from hypothesis import example, given

import shutbox_widgets as sb
from shutbox_widgets.game.records import rules_from_json, rules_to_json
from tests import oracle

NAMED = sb.Die({0: 2, 7: 1}, names=['"pile"', "顔 -\\"])


@given(oracle.rule_sets(most_tiles=12, any_dice=True))
@example(sb.Rules(dice=(NAMED, NAMED, sb.Die(2, names=["a", "b"]))))
def test_rules_come_back_from_their_code_their_json_and_their_repr(rules):
    assert re.fullmatch(r"[a-z0-9.-]+", rules.id)
    assert sb.Rules.from_id(rules.id) == rules
    assert rules_from_json(json.loads(json.dumps(rules_to_json(rules)))) == rules
    assert eval(repr(rules), {"Rules": sb.Rules, "Die": sb.Die}) == rules


def test_codes_never_change():
    every = sb.Rules((2, 3, 5, 6, 7), "auto", "thai", 2, True, 3, 5, "digits", 3, "multiply", True)
    assert every.id == "t2.3.5to7-3d6-mul-free-auto-thai-seven-digits-max2-start5-end3"
    assert [sb.Rules().id, sb.presets.spinner.id] == ["9", "6-f1x3.2x2.3-d4"]


@pytest.mark.parametrize("typed", [" 12 2D8 Sub ADD\n", "12\u2013d8\u2013d8 - add - sub"])
def test_a_code_may_be_typed_loosely(typed):
    assert sb.Rules.from_id(typed).id == "12-2d8-add-sub"


@pytest.mark.parametrize(
    "code",
    ["", "nine", "9-d", "9-d99", "9-auto-never", "9-max", "t1to", "9-d2nzz", "9" * 10**6, 9],
    ids=lambda code: str(code)[:20],
)
def test_other_text_is_no_code(code):
    with pytest.raises(sb.RulesError, match="not a code for rules"):
        sb.Rules.from_id(code)


@pytest.mark.parametrize(
    "dice", ["two", [6], [{"faces": [1]}], [{"faces": [1], "weights": [0], "names": None}]]
)
def test_damaged_dice_in_a_record_are_refused(dice):
    with pytest.raises(sb.RecordError):
        rules_from_json({"tiles": [1], "dice": dice})
