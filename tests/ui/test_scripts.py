import re

import pytest

from shutbox_widgets.text import speaking
from shutbox_widgets.ui.scripts import PACKAGE, link, script_words, widget_scripts


def linked(folder, part):
    (folder / "main.js").write_text('import { a as b } from "./part.js";\nexport default b;')
    (folder / "part.js").write_text(part)
    return link(folder / "main.js")


def test_modules_are_joined_with_their_styles(tmp_path):
    (tmp_path / "part.css").write_text(".sb-part {}")
    script = linked(tmp_path, "/** @type {import('./x.js').A} */\nexport const a = 1;")
    assert ".sb-part {}" in script
    assert "return {a};" in script
    assert "const { a: b } = $module0;" in script


@pytest.mark.parametrize(
    "part",
    [
        "export let a = 1;",
        "export const { a } = {};",
        "const a = 1;\nexport { a };",
        "export default 1;",
        'export * from "./other.js";',
        'import * as all from "./other.js";',
        'import a from "./other.js";',
        'import "./other.js";',
        'const later = import("./other.js");',
        "const here = import.meta.url;",
        'import { b } from "./main.js";',
    ],
)
def test_what_cannot_be_joined_is_refused(tmp_path, part):
    with pytest.raises(ValueError, match=r"part\.js cannot be linked|circle of imports"):
        linked(tmp_path, part)


def test_the_words_of_a_script_and_its_imports_are_translated_with_their_slots(tmp_path):
    linked(tmp_path, """h("tr"); tr(\n"Step {number}", n); trAs("verb", "Roll"); tr('A "b"');""")
    assert script_words(tmp_path / "main.js") == {}
    with speaking("es"):
        words = script_words(tmp_path / "main.js")
    assert words == {"Step {number}": "Paso {number}", "verb|Roll": "Tirar", 'A "b"': 'A "b"'}


def test_every_widgets_script_links():
    assert all("export default" in link(script) for script in widget_scripts().values())


def test_no_script_opts_out_of_the_type_checker():
    opting_out = re.compile(r"@\w+ +\{[^\n]*\bany\b[^\n]*\}|@ts-(ignore|nocheck)")
    scripts = PACKAGE.rglob("*.js")
    assert not [it.name for it in scripts if opting_out.search(it.read_text("utf-8"))]
