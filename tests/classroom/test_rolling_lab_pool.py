import shutbox_widgets as sb
from shutbox_widgets.classroom import results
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
