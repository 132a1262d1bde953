"""Shared tables against a running server: what reaches other pages, and the teacher's pairing."""

import json

from shutbox_widgets.classroom.table_rows import TABLES_PAGE
from tests import servers
from tests.tablet import Tablet, Teacher, socket_at, table_taps


def test_one_tap_pairs_those_present_and_results_reach_the_projector(tmp_path):
    with servers.shutbox_class(tmp_path) as server:
        teacher, (at_home, *tablets) = Teacher(server), [Tablet(server.origin) for _ in range(4)]
        at_home.join(server.pupils_link)
        assert "nobody to pair" in teacher.do("pair").text
        aliases = [tablet.join(server.pupils_link) for tablet in tablets]
        teacher.do("allow_tables", on=False)
        teacher.do("give_rules", code="6")
        tabs = [tablet.open(TABLES_PAGE) for tablet in tablets[1:]]
        with socket_at(tablets[0], "/class/news") as home_page:
            home_page.recv()
            for _ in range(2):
                assert teacher.do("pair", after=0).status == 204
            while not (summons := json.loads(home_page.recv(servers.PATIENCE))["summons"]):
                pass
        assert summons["url"].endswith(TABLES_PAGE)
        for tab in tabs:  # They send nothing, and are shown their table all the same.
            while not tab.frame["view"]["playing"]:
                tab.hear()
        tabs.append(tablets[0].open(TABLES_PAGE))

        view = teacher.state("presenter")["view"]
        assert (view["round"], view["progress"]) == (1, "Games finished: 0 of 2")
        names = [player["name"] for pair in view["pairs"] for player in pair["players"]]
        assert sorted(names) == sorted([*aliases, "Computer 2"])
        while not all(tab.frame["view"]["playing"]["headline"]["won"] for tab in tabs):
            for tab in tabs:
                tab.act("dismiss")
                for name, arguments in table_taps(tab.frame):
                    tab.act(name, **arguments)
        view = teacher.state("presenter")["view"]
        assert view["progress"] == "Games finished: 2 of 2"
        scores = {it["name"]: it["score"] for pair in view["pairs"] for it in pair["players"]}
        league = teacher.state("league", "6")["view"]["byScore"]
        assert {row["name"]: (row["mean"], row["turns"]) for row in league} == {
            alias: (f"{scores[alias]}.0", 1) for alias in aliases
        }
        for tab in tabs:
            tab.close()


def test_only_a_pupil_whose_page_is_silent_is_missed_and_not_once_they_are_back(tmp_path):
    with servers.shutbox_class(tmp_path) as server:
        tablets = [Tablet(server.origin) for _ in range(3)]
        for tablet in tablets:
            tablet.join(server.pupils_link)
        ada, bo, cy = (tablet.open(TABLES_PAGE) for tablet in tablets)

        def wait_until(tab, found):
            def look():
                for each in (bo, cy):
                    each.socket.send("")  # As a page does while it is in view.
                return found(tab.act("dismiss")["shared"])

            return servers.wait_until(look, "the table changed")

        ada.act("invite")
        for tab in (bo, cy):
            tab.act("join", table=wait_until(tab, lambda shared: shared["offers"])[0]["id"])
        ada.act("begin")
        # Her socket stays open, as a sleeping tablet's does.
        assert wait_until(bo, lambda it: it["seat"] and it["seat"]["missing"])["place"] == 0
        players = Teacher(server).state("tables")["view"]["others"][0]["players"]
        assert [player["absent"] for player in players] == [True, False, False]
        ada.socket.send("")
        wait_until(bo, lambda shared: not shared["seat"]["missing"])
        for tab in (ada, bo, cy):
            tab.close()
