from fractions import Fraction

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.questions.numerals import Unreadable
from shutbox_widgets.course.questions.typed import read_number, readings
from shutbox_widgets.text import decimal, listed, number, percent, speaking
from tests.widgets.player import reopened, send, view_of

TYPED = {
    "1/6": [
        *["un sexto", "Una sexta parte", "uno de cada seis", "una de seis", "1 entre 6", "6 de 36"],
        *["seis treintaiseisavos", "seis treinta y seisavos", "la probabilidad es de 1/6", "¿1/6?"],
        "one sixth",
    ],
    "17/100": ["0,17", "0.17", "un 17 %", "el diecisiete por ciento", "cero coma diecisiete"],
    "5/2": ["dos y medio", "más o menos 2,5", "cinco medios"],
    "5/18": ["cinco dieciochoavos"],
    "216": ["doscientos dieciséis", "DOSCIENTOS DIECISEIS"],
    "1296": ["mil doscientos noventa y seis"],
    "1": ["cien por cien", "seguro"],
    "-21": ["menos veintiuno"],
}


@pytest.mark.parametrize(("value", "text"), [(key, it) for key in TYPED for it in TYPED[key]])
def test_a_number_in_spanish_is_read_whatever_language_is_on_screen(value, text):
    assert readings(text, "es").own[0].value == Fraction(value)


@pytest.mark.parametrize("text", ["no sé", "un", "más de 6", "1/6 o 1/7"])
def test_what_is_not_one_number_is_not_guessed_at(text):
    with speaking("es"), pytest.raises(Unreadable):
        read_number(text)


def test_an_answer_in_words_survives_a_change_of_language():
    english = sb.ProbabilityQuestion("P(7)?", "1/6", key="seven")
    sb.set_language("es")
    spanish = sb.ProbabilityQuestion("P(7)?", "1/6", key="seven")
    send(spanish, "answer", id=view_of(spanish)["card"]["id"], response="un sexto", tries=0)
    assert view_of(spanish)["card"]["done"]
    assert view_of(reopened(spanish, english))["card"]["verdict"]["title"] == "That’s right!"


def test_numbers_lists_and_charts_are_written_the_spanish_way():
    with speaking("es"):
        written = [number(12_345.5, 1), decimal(Fraction(1, 6)), percent(Fraction(1, 6))]
        assert written == ["12.345,5", "0,167", "16,7\xa0%"]
        assert [listed([6, last], "or") for last in (7, 8, 11, 110)] == [
            *["6 o 7", "6 u 8", "6 u 11", "6 o 110"]
        ]
        assert [listed(["Ana", last]) for last in ("Inés", "Hielo")] == [
            "Ana e Inés",
            "Ana y Hielo",
        ]
    sb.set_language("es")
    chart = view_of(sb.Chart({"data": [{"type": "bar", "x": [1], "y": [0.25]}]}))
    assert (chart["figure"]["layout"]["separators"], chart["rows"]) == (",.", [["1", "0,25"]])
    assert [1, 0.25] in chart["sheet"]
