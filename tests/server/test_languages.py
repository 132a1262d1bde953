"""One class whose pupils and teacher read different languages."""

import re

import pytest

from shutbox_widgets.classroom.aliases import alias_name
from shutbox_widgets.text import speaking
from tests import servers
from tests.server.test_teacher import lesson_in_progress
from tests.tablet import Tablet, Teacher, alias_in

FRENCH = 'msgid "Home"\nmsgstr "%s"\n\nmsgid "Undo"\nmsgstr "%s"\n'


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    store, _ = lesson_in_progress(folder := tmp_path_factory.mktemp("class"))
    store.database.close()
    (french := folder / "locale/fr.po").parent.mkdir()
    french.write_text(FRENCH % ("Maison", "Défaire"), "utf-8")
    with servers.shutbox_class(folder, "--lessons", folder, "--language", "es") as server:
        server.french = french
        yield server


def language_of(reply):
    return re.search(r'<html lang="([^"]+)"', reply.text)[1]


def test_a_choice_is_the_pupils_own_and_reaches_their_kernel(room):
    tablet = Tablet(room.origin)
    assert language_of(tablet.get("/")) == "es"
    assert language_of(tablet.get("/join?language=en")) == "en"
    alias = tablet.join(room.pupils_link)
    assert language_of(tablet.get("/no-such-page")) == "en"

    assert language_of(tablet.post("/choose-pupil")) == "es"
    tab = tablet.open()
    assert (tab.frame["language"], tab.frame["words"]["Undo"]) == ("es", "Deshacer")
    tab.close()
    assert language_of(tablet.post("/choose-pupil", alias=alias)) == "en"
    tab = tablet.open()
    assert (tab.frame["language"], tab.frame["words"]) == ("en", {})
    tab.close()

    with speaking("es"):
        in_spanish = alias_name(alias)
    assert in_spanish != alias
    assert in_spanish in tablet.get("/").text  # It is what the class's screen says.
    switched = tablet.get("/how-to-play?a=1&language=es&b=%C3%A9")
    assert (switched.url, alias_in(switched)) == (
        f"{room.origin}/how-to-play?a=1&b=%C3%A9",
        in_spanish,
    )


def test_a_language_that_we_lack_changes_nothing_and_a_mirrored_one_says_so(room):
    tablet = Tablet(room.origin)
    assert [language_of(tablet.get(f"/join?language={it}")) for it in ("xx", "", "%3Cb")] == [
        "es"
    ] * 3
    assert '<html lang="ar-XB" dir="rtl">' in tablet.get("/join?language=ar-XB").text


def test_a_teachers_catalogue_is_offered_and_follows_each_save(room):
    teacher = Teacher(room)
    assert "Français" in teacher.get("/").text
    assert ">Maison<" in teacher.get("/how-to-play?language=fr").text
    room.french.write_text(FRENCH % ("Accueil", "Annuler"))
    page = teacher.get("/how-to-play").text
    assert ">Accueil<" in page
    assert "How to play" in page
    assert "sb-site-credits" not in page
    tab = teacher.open()
    assert (tab.frame["words"]["Undo"], tab.frame["words"]["Stop"]) == ("Annuler", "Stop")
    tab.close()


def test_exports_have_the_same_columns_in_any_language(room):
    teacher, names = Teacher(room), ["rolls", "answers", "scores", "markbook"]

    def headings(language):
        teacher.get(f"/teacher?language={language}")
        return [teacher.get(f"/teacher/{name}.csv").text.split("\n")[0] for name in names]

    english = headings("en")
    assert teacher.state()["joined"].endswith(" joined")
    assert headings("es") == english
    assert "joined" not in teacher.state()["joined"]
    assert "Right first time" in english[-1]
