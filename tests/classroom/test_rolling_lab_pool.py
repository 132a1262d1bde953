from types import SimpleNamespace

import shutbox_widgets as sb
from shutbox_widgets.classroom import results
from shutbox_widgets.hosts.server.class_mode.teacher.rolls import rolls_view
from tests.pupils import sit_down


def test_clearing_and_entering_again_never_doubles_a_pupils_rolls(store, monkeypatch):
    sit_down(store, monkeypatch)
    lab = sb.RollingLab()

    def pooled():
        return sum(sum(counts.values()) for counts in results.rolls(store, "hand").values())

    for _ in range(2):
        lab._act("clear")
        lab._act("roll", times=1)
    lab._act("clear")
    assert pooled() == 0
    lab._act("put_back")
    assert pooled() == 1

    lab.source = "real"
    for _ in range(2):
        lab._act("clear")
        for total in (7, 7, 4):
            lab._act("tap", total=total)
    assert pooled() == 4
    lab._act("bring_back")
    assert pooled() == 7


def test_a_mended_table_takes_the_place_of_the_first_in_the_pool(store, monkeypatch):
    sit_down(store, monkeypatch)
    lab = sb.RollingLab(show="real")
    for text in (b"7 7 8", b"7 9 8 4"):
        lab._act("read", name=None, data=text)
        lab._act("use")
    _, replace = lab._view()["importing"]["reading"]["again"]["options"]
    lab._act("use", replacing=replace["value"])
    [pool] = results.rolls(store, "hand").values()
    assert {total: n for total, n in pool.items() if n} == {4: 1, 7: 1, 8: 1, 9: 1}


def test_words_are_pooled_charted_and_exported_as_words(store, monkeypatch):
    sit_down(store, monkeypatch)
    for faces in (["red", "red", "=1+1"], ["=1+1", "red", "red"]):
        lab = sb.RollingLab(dice=sb.Die(faces), show="real")
        lab._act("read", name=None, data=b"red red red")
        lab._act("use")
    lab._act("tap", total=lab._view()["real"]["pad"][0]["total"])
    tab = rolls_view(SimpleNamespace(background_store=store, order=lambda _: None), "")
    assert [(row[0], row[-1]) for row in tab["chart"]["rows"]] == [("=1+1", "1"), ("red", "6")]
    rows = results.export(store, "other_rolls")[1:]
    assert [row[-2:] for row in rows] == [["red", 3], ["red", 3], ["=1+1", 1]]
    assert rows[0][3] == "one spinner (1 =1+1 and 2 red)"
