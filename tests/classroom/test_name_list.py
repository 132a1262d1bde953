import pytest

from shutbox_widgets.classroom.name_list import read_names

NAMES = ["Ada Lovelace", "José O'Neil-Núñez", "Li Wei"]


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeff Ada\xa0 Lovelace \r\n\r\nJose\u0301 O'Neil-Núñez\r\nLi Wei\r\n",
        "1. Ada Lovelace\n2) José O'Neil-Núñez\n10 - Li Wei",
        "1.\tAda Lovelace\n2.\tJosé O'Neil-Núñez\n3.\tLi Wei",
        "• Ada Lovelace\n- José O'Neil-Núñez\n* Li Wei",
        "Lovelace, Ada\nO'Neil-Núñez,José\nLi Wei",
        '"Lovelace, Ada"\n"O\'Neil-Núñez, José"\n"Wei, Li"',
        "Name\nAda Lovelace\nJosé O'Neil-Núñez\nLi Wei",
        "Ada\tLovelace\tF\t7B\nJosé\tO'Neil-Núñez\tM\t7B\nLi\tWei\tF\t7B",
        "Lovelace, Ada\t1/2/2015\tOak\nO'Neil-Núñez, José\t3/4/2015\tOak\nWei, Li\t5/6/2015\tOak",
        "Class 7B\nNo.\tSurname\tFirst name\tHouse\n"
        "1\tLovelace\tAda\tRed\n2\tO'Neil-Núñez\tJosé\tBlue\n3\tWei\tLi\t",
        "Apellidos;Nombre\nLovelace;Ada\nO'Neil-Núñez;José\nWei;Li",
        "first_name,last_name,email\nAda,Lovelace,a@b.example\nJosé,O'Neil-Núñez,\nLi,Wei,",
        "Ada Lovelace, José O'Neil-Núñez, Li Wei",
        "Ada Lovelace,\nJosé O'Neil-Núñez,\nLi Wei",
        "Ada Lovelace <a@b.example>; José O'Neil-Núñez <j@b.example>; Li Wei <l@b.example>",
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(pasted):
    assert read_names(pasted) == NAMES


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Lovelace, Ada", ["Ada Lovelace"]),
        ("Ada Lovelace, Li Wei", ["Ada Lovelace", "Li Wei"]),
        ("Sam\nSam\n李伟", ["Sam", "Sam", "李伟"]),
        ("Sam 1\nSam 2", ["Sam 1", "Sam 2"]),
        ("Ada\tLee\nBo\tLee\nCy\tLee", ["Ada Lee", "Bo Lee", "Cy Lee"]),
        ("Lee, Ada\nLee, Bo\nLee, Cy", ["Ada Lee", "Bo Lee", "Cy Lee"]),
        ("Name\tSurname\nAda\tLovelace", ["Ada Lovelace"]),
        ("Child, Ada\nWei, Li", ["Ada Child", "Li Wei"]),
        ("Ada Lee\t7A\nLi Wei\t7B", ["Ada Lee", "Li Wei"]),
        ("Wei, Li\nPupil, Ada", ["Li Wei", "Ada Pupil"]),
        ("Christian\nAda", ["Christian", "Ada"]),
    ],
)
def test_short_and_repeated_names(pasted, names):
    assert read_names(pasted) == names


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("\n 1\n2\n", "no names"),
        ("Ada, Bo, Cy\nDi, Ed, Flo", "which columns"),
        ("Ada " * 30, "too long"),
        ("Ada\n" * 501, "up to 500"),
    ],
)
def test_what_is_not_a_list_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(ValueError, match=cause):
        read_names(pasted)
