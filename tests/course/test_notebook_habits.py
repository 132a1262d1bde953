"""What a notebook holds looks as it does in JupyterLab, or the check says what to write."""

import base64
import json
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.lessons.reading import content_of
from shutbox_widgets.course.markup import prose, raw_html
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.kernel_need import needs_kernel
from shutbox_widgets.hosts.pages.markdown import page_html
from tests.course.pupil import write_notebook

SVG = '<svg xmlns="http://www.w3.org/2000/svg" onload="go()"><circle r="5"/></svg>'
ENCODED = base64.b64encode(SVG.encode()).decode()
SETUP = "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()"
FIGURE = "import plotly.graph_objects as go\nfig = go.Figure(go.Bar(x=[1], y=[2]))\n"


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "my tree.png").touch()

    def with_cells(*cells, top="# Pairs\n\nCount them."):
        return write_notebook(tmp_path / "mine.ipynb", top, SETUP, "## Look", *cells)

    return with_cells


def cell_html(text):
    return prose.html(text, with_tags=True)


def shown(notebook):
    """Each widget's class, or its words, below the step's heading. The check must pass."""
    proofread(content_of(notebook))
    first, *activities = sb.PacedLesson(notebook).children
    widgets = [first, *(widget for activity in activities for widget in activity.children)]
    found = []
    for widget in widgets:
        if type(widget).__name__.endswith("Section"):
            found += [card["html"] for card in widget._view()["cards"] if "html" in card]
        else:
            found.append(type(widget).__name__)
    return found


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("display(sb.DiceSums())", ["DiceSums"]),
        ("from IPython.display import display as d\nd(sb.Board(), 7)", ["Board", "<pre>7</pre>"]),
        ("from IPython import display\ndisplay.display(sb.Board())", ["Board"]),
        ("for n in (6, 9):\n    display(sb.Board(sb.Rules(n)))", ["Board", "Board"]),
        ("from IPython.display import *\ndisplay(1)\nclear_output()\nMarkdown('*A*')", ["<em>A"]),
        ("from IPython.display import Math\ndisplay(Math(r'\\frac{1}{6}'))", ["<mfrac>"]),
        (f"from IPython.display import SVG\nSVG({SVG!r})", ['<img src="data:image/svg+xml;']),
        (f"from IPython.display import SVG\nlesson.picture(SVG({SVG!r}))", ["<img src="]),
        ("import pandas\npandas.DataFrame({'total': [7]})", ["<th>total</th>"]),
        ("lesson.activity('a', lambda: display(sb.Board()))", ["Board"]),
        (FIGURE + "fig.show()\nsb.Board()", ["Chart", "Board"]),
        (FIGURE + "fig", ["Chart"]),
        (FIGURE + "import plotly.io as pio\npio.show(fig)", ["Chart"]),
        ("print('SECRET')\nsb.Board();", []),
        ("%matplotlib inline\n!pip install dice\n%time n = 6\nsb.Board(sb.Rules(n))", ["Board"]),
        ("%%time\ntext = '''\n%d'''\ndisplay(text)", ["\\n%d"]),
    ],
)
def test_a_cell_shows_its_outputs_in_its_place(lesson, capsys, code, expected):
    found = shown(lesson("Above.", f"py {code}", "Below."))
    assert len(found) == len(expected) + 2
    assert all(a in b for a, b in zip(["Above.", *expected, "Below."], found, strict=True))
    assert capsys.readouterr().out == ""


def test_display_and_a_page_of_markdown_need_no_part_of_jupyter(lesson):
    notebook = lesson("py from IPython.display import display\ndisplay('Hi')")
    code = f"""
import pathlib, sys
import shutbox_widgets.hosts.pages.cells
from shutbox_widgets.course.lessons.reading import content_of
content = content_of(pathlib.Path({str(notebook)!r}))
shown = content.outputs(content.outline.parts[1])
print(shown, {{"IPython", "nbconvert", "nbformat"}} & {{*sys.modules}})
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert re.fullmatch(r"\['<pre>.*Hi.*</pre>'\] set\(\)\n", printed)


def test_display_and_a_magic_do_not_cost_a_class_a_kernel_each(lesson):
    notebook = lesson("py from IPython.display import display\n%time display(sb.Board())")
    catalogue = Catalogue(notebook.parent)
    assert not needs_kernel(catalogue.page("lessons/mine.ipynb"), catalogue, shared=True)


def test_an_activity_has_the_rules_of_its_own_cell_even_if_later_ones_have_run(lesson):
    later = "py lesson.rules = sb.Rules(6)\nlesson.ponder('p', 'And?')"
    _, activity = sb.PacedLesson(lesson("py sb.Board(lesson.rules)", later)).children
    assert activity.children[0].rules == sb.Rules()


@pytest.mark.parametrize("render", [cell_html, page_html])
@pytest.mark.parametrize(
    ("words", "formulas"),
    [
        (r"It is $ \frac{1}{6} $ each roll.", [r"\frac{1}{6}"]),
        (r"A 6$\times$6 table of $ x $, $n$th and 2$^2$.", [r"\times", "x", "n", "^2"]),
        (r"So $ P(A or B) $ and $$ a + b $$ and \\(c\\).", ["P(A or B)", "a + b", "c"]),
        (r"Win $5 with chance $\frac{1}{6}$.", [r"\frac{1}{6}"]),
        (r"Pay $5 or $6, $1-$2, or \$3.", []),
        ("Pay 5$ or 6$.", []),
        ("Pay 5 $ or 6 $.", []),
        ("Pay $5, and type `$x$`.", []),
    ],
)
def test_formulas_are_told_from_money(render, words, formulas):
    assert re.findall('alttext="([^"]*)"', render(words)) == formulas


@pytest.mark.parametrize("stored", [ENCODED, SVG])
def test_a_pasted_svg_is_an_image(lesson, stored):
    notebook = json.loads((path := lesson("![A spinner](attachment:a%20b.svg)")).read_text())
    notebook["cells"][-1]["attachments"] = {"a b.svg": {"image/svg+xml": stored}}
    path.write_text(json.dumps(notebook))
    assert shown(path) == [
        f'<p><img src="data:image/svg+xml;base64,{ENCODED}" alt="A spinner"></p>'
    ]


@pytest.mark.parametrize(
    ("words", "markup"),
    [
        (
            '<img src="my tree.png" width=240>',
            '<p><img src="my%20tree.png" width="240" alt=""></p>',
        ),
        ("<center>\n\n**A**\n\n</center>", "<center>\n<p><strong>A</strong></p>\n</center>"),
        ('A <B style="color: red; top: 0">b</i></div>', '<p>A <b style="color: red">b</p>\n</b>'),
        ("Type <your name> if 1<2.", "<p>Type &lt;your name&gt; if 1&lt;2.</p>"),
    ],
)
def test_plain_html_is_kept(lesson, words, markup):
    assert shown(lesson(words)) == [markup]


@pytest.mark.parametrize(
    "badge",
    [
        '<a href="https://example.org/go"><img src="https://example.org/b.svg" alt="Open"/></a>',
        "[![Open](https://example.org/b.svg)](https://example.org/go)",
    ],
)
def test_a_badge_stays_off_the_card(lesson, badge):
    content = content_of(lesson(top=f"{badge}\n# Pairs\n\n{badge} Count them."))
    assert (content.outline.title, content.outline.blurb) == ("Pairs", "Count them.")
    assert "All is well" in proofread(content)


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ('<img src="https://example.org/a.png">', "cannot get the image https://example.org/a.png"),
        ("![](gone.png)", "cannot get the image gone.png. Paste it"),
        ("![](attachment:gone.png)", "cannot get the image"),
        ('py lesson.ponder("p", "![](//example.org/a.png)")', "cannot get the image"),
        ('<iframe src="https://example.org"></iframe>', "cannot hold <iframe>. Write"),
        (SVG, "cannot hold <svg>"),
        ("py from IPython.display import HTML\nHTML('<script>go()</script>')", "hold <script>"),
        ("py display(7)\nlesson.ponder('p', 'And?')", r"Put display\(...\) in its own cell"),
        ("py %run other.py", "cannot run %run. Write it in Python"),
        ("py from ipywidgets import interact\n@interact\ndef f(n=1): pass", "interactive"),
        ("py class Plot:\n    savefig = None\nPlot().show()", "Use plotly"),
    ],
)
def test_what_pupils_cannot_be_shown_is_named(lesson, cell, advice):
    with pytest.raises(sb.ScriptError, match=f"mine.ipynb, cell 4, line .*{advice}"):
        proofread(content_of(lesson(cell)))


@pytest.mark.parametrize("render", [cell_html, prose.html, prose.inline_html, raw_html.sanitised])
@pytest.mark.parametrize(
    "words",
    [
        "<script>go()</script> <style>@import 'https://example.org'</style>",
        '<img src=x.png onerror="go()" srcset="https://example.org/a.png">',
        '<img src=" //example.org/a.png"> <img src="\\\\example.org/a"> <img src="/\\example.org">',
        '<a href="java&#10;script:go()" ping="https://example.org">A</a>',
        '<p style="background: url(https://example.org); color: u\\72l(go())">A</p>',
        '<table background="https://example.org"><b title=\'"><script>go()\'>',
        f"[A](data:image/svg+xml;base64,{ENCODED}) {SVG} <video src=//example.org>",
        r"$\href{javascript:go()}{A}$ $\style{background:url(//example.org)}{A}$",
    ],
)
def test_nothing_runs_or_is_fetched(render, words):
    class Browser(HTMLParser):
        def handle_starttag(self, tag, attrs):
            assert tag not in ("script", "style", "svg", "video")
            for name, value in attrs:
                assert name in ("title", "alttext", "xmlns") or not re.search(
                    r"go\(|(?<!%5C)example|data:", value
                )

    Browser().feed(render(words))


def test_a_page_that_is_no_lesson_keeps_its_html_and_links():
    words = '## Two dice\n<iframe src="a.html"></iframe>\n\nSee https://example.org. $\\unknown$'
    assert page_html(words) == (
        '<h2 id="Two-dice">Two dice</h2>\n<iframe src="a.html"></iframe>\n'
        '<p>See <a href="https://example.org">https://example.org</a>. $\\unknown$</p>\n'
    )
