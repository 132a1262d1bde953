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


def test_use_takes_the_text_as_it_stands():
    lab = sb.RollingLab(show="real")
    reading(lab, "read", name=None, data=b"7 7 7")
    assert reading(lab, "use", data=b"7 7 13")["problem"]
    assert lab.rolls == 0
    reading(lab, "use", data=b"7 7 8 9")
    assert (lab.rolls, lab.counts[9]) == (4, 1)
