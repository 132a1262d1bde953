import tomllib
from pathlib import Path

import pytest

from shutbox_widgets.formats.plain_text import decoded

RUSSIAN = "# Какая сумма выпадает чаще?\n\nБросьте два кубика.\n\n```question\nright: 7\n```\n"
WESTERN = [
    "Name;Sum\nBegoña;7\nBo;8\n",
    "Würfel 1;Würfel 2\n3;4\n",
    "Somme;Observé\n2;1\n",
    "Ann’s rolls\n7 8 9",
    "Sum,Tally\n7,•••\n8,••\n",
    "José;7\nMaría;8\n",
    "7 – 12\n8 – 3",
    "# Halves\n\nWhat is ½ of 12? It costs £3.\n",
]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "cp1252") for text in WESTERN),
        (RUSSIAN, "cp1251"),
        ("Сумма;Частота\n2;1\n", "cp1251"),
        ("合計,回数\n2,1\n3,正\n", "cp932"),
        ("点数和,次数\n2,1\n3,正\n", "gbk"),
        ("", "utf-8"),
    ],
)
def test_what_windows_saves(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode(encoding):
    for text in ("7 8 9", "7,卌 ||\n8,✓✓✓", RUSSIAN, *WESTERN, "7 8 9\n" * 50_000 + "Zoë 3"):
        assert decoded(text.encode(encoding)) == text


def test_we_do_not_install_the_library_that_makes_requests_warn():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert not [each for each in project["project"]["dependencies"] if "chardet" in each]
