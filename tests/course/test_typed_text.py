"""Whatever a teacher types in the form stays text."""

import ast
from html import escape

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from shutbox_widgets.course.authoring.form import own_lessons
from shutbox_widgets.course.authoring.form.items import new_item
from shutbox_widgets.course.authoring.form.reading import form_of
from shutbox_widgets.course.authoring.our_code import is_own_code
from shutbox_widgets.course.lessons import reading
from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.paper import sheets
from tests.course.forms import asked, question, written

AWKWARD = ["'", '"', "'''", '"""', "\\", "{", "}", "{{ 1 }}", "{n1}", "%time ", "!ls", "$", "$5"]
AWKWARD += ["\n", "\n\n", "\r", "\u2028", "# ", "## Step", "#### In the key", "===", "---", "```"]
AWKWARD += ["~~~", "> ", "- ", "    ", "[reveal]", ": ", "(5 min)", "word", "é", "🎲", " "]
AWKWARD += ["<script>", "</b>", "<!--", "-->", "<details>", "&#35;", "&amp;"]
AWKWARD += ["');__import__('os').abort()#", "lesson.choice("]


@given(st.lists(st.sampled_from(AWKWARD), max_size=8).map("".join))
@example("\n# For the teacher\n")
@example("\n## Step\n{{ 1 }} <script>alert(1)</script> \\\n```python\n===")
def test_whatever_is_typed_stays_text(tmp_path_factory, typed):
    folder, typed = tmp_path_factory.mktemp("typed"), f"A{typed}z"
    form = form_of(reading.content_of(own_lessons.start_blank(folder)))
    rows = [{"id": "a", "text": typed, "feedback": ""}, {"id": "b", "text": "B", "feedback": typed}]
    (step,) = form["steps"]
    step["items"] = [
        new_item("w", "words", text=typed),
        question("c", "choice", typed, rows, why=typed, answer="a"),
    ]
    step["notes"] = [new_item("n", "words", text=typed)]
    for item in (*form["head"], step["heading"]):
        fields = dict.fromkeys({"title", "blurb", "assumes"} & set(item["now"]["fields"]), typed)
        item["now"] = {"fields": item["now"]["fields"] | fields, "rows": []}
    content = written(form, folder)
    outline = content.outline
    assert {it.kind for it in outline.parts} == {"step", "words", "question", "teacher"}
    assert [outline.title, outline.blurb, *(it.text for it in outline.steps)] == [
        " ".join(typed.split())
    ] * 3
    assert [len(ast.parse(cell.text).body) for cell in outline.cells] == [2, 1]
    assert not [cell.text for cell in outline.cells if is_own_code(cell.text)]
    assert "<script" not in sheets.key(content) + sheets.guide(content)
    for item in form_of(content)["steps"][0]["items"]:
        shown = item["now"]["fields"].get("text") or item["now"]["fields"]["prompt"]
        assert "".join(shown.split()) == "".join(typed.split())


@pytest.mark.parametrize(
    "typed",
    [
        *("Teacher: read this out", "Answers", "For the teacher", "Coding task", "right: 6"),
        *("Ask: how many?\nRight: 6", "One line\nand the next", "$5 and $6", "# of sixes"),
        *(r"$\frac{1}{$", "$$\n\\foo\n$$", r"\begin{align}\foo\end{align}", "[dice 9]"),
        *("[page 12]", "See [page 12, top]", "2*3*4 = 24", "2^3+3^2", "> 6 wins", "+ 3"),
    ],
)
def test_what_teachers_type_is_shown_as_it_was_typed(tmp_path, typed):
    form = form_of(reading.content_of(own_lessons.start_blank(tmp_path)))
    (step,) = form["steps"]
    step["items"] = [
        new_item("w", "words", text=typed),
        question("q", "written", typed),
    ]
    for item in (form["head"][0], step["heading"]):
        item["now"] = {"fields": item["now"]["fields"] | {"title": typed}, "rows": []}
    content = written(form, tmp_path)
    outline, shown = content.outline, escape(typed, quote=False).replace("\n", "<br>\n")
    assert content.html(outline.of_kind("words")[0]) == f"<p>{shown}</p>"
    assert prose.html(asked(content, "q").prompt) == f"<p>{shown}</p>"
    assert outline.title == outline.steps[0].text == " ".join(typed.split())
    assert form_of(content)["steps"][0]["items"][0]["now"]["fields"]["text"] == typed
