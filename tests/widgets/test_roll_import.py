"""The rolling lab's preview of pasted rolls."""

import shutbox_widgets as sb

GAME = "Turn,Zar,Puan\n" + "\n".join(f"{n},{2 + 5 * n % 11},{2 + n // 3}" for n in range(1, 13))


def reading(lab, intent, **arguments):
    lab._act(intent, **arguments)
    return lab._view()["importing"]["reading"]


def roles(view):
    return {column["role"]["label"]: column["role"]["value"] for column in view["columns"]}


def test_one_tap_gives_a_column_its_role_and_leaves_the_others():
    lab = sb.RollingLab(show="real")
    view = reading(lab, "read", name=None, data=GAME.encode())
    assert roles(view) == {"Turn": "ignore", "Zar": "rolls", "Puan": ""}
    assert (view["text"], view["use"]) == ("What does 'Puan' hold?", "")
    assert reading(lab, "answer", value="ignore")["use"] == "Use these 12 rolls"
    view = reading(lab, "role", column="C2:C13", value="rolls")
    assert roles(view) == {"Turn": "ignore", "Zar": "rolls", "Puan": "rolls"}
    assert reading(lab, "use") is None
    assert lab.rolls == 24


def test_other_dice_are_chosen_in_the_preview_and_the_lab_follows():
    lab = sb.RollingLab(show="real")
    view = reading(lab, "read", name="d20.csv", data=b"Roll\n11\n1\n20")
    assert view["problem"]
    assert "dice=" not in view["text"]
    reading(lab, "import_dice", dice=1, sides=20)
    lab._act("use")
    assert (lab.rolls, lab.counts[1], lab.counts[20]) == (3, 1, 1)


def test_text_edited_since_the_preview_is_previewed_with_its_roles_and_not_charted():
    lab, text = sb.RollingLab(show="real"), b"Ann,Bo\n7,4\n9,6\n5,8\n7,10"
    reading(lab, "read", name=None, data=text)
    assert reading(lab, "role", column="B2:B5", value="ignore")["use"] == "Use these 4 rolls"
    assert reading(lab, "use", data=text + b"\n13,3")["problem"]
    view = reading(lab, "use", data=text + b"\n11,3")
    assert (view["use"], roles(view)["Bo"], lab.rolls) == ("Use these 5 rolls", "ignore", 0)
    assert reading(lab, "use", data=text + b"\n11,3") is None
    assert (lab.rolls, lab.counts[11], lab.counts[3]) == (5, 1, 0)


def used(lab, text, way=None):
    reading(lab, "read", name=None, data=text)
    before = lab.rolls
    if view := reading(lab, "use"):
        assert lab.rolls == before
        ways = {option["label"]: option["value"] for option in view["again"]["options"]}
        assert reading(lab, "use", replacing=ways[way]) is None
    return lab.rolls


def test_another_table_replaces_one_or_is_added_as_the_user_says():
    lab = sb.RollingLab(show="real")
    lab._act("tap", total=2)
    assert used(lab, b"7 7 8") == 4
    assert used(lab, b"9 10", "Add: these are more rolls") == 6
    assert used(lab, b"7 6 8 12", "Replace table 1 (3 rolls)") == 7
    assert [total for total, n in lab.counts.items() if n == 1] == [2, 6, 7, 8, 9, 10, 12]
    lab._act("bring_back")
    assert lab.rolls == 10
