"""Make my own copy, with no browser: a notebook as a form, and the form as a notebook."""

import ast
import copy
import json
import shutil
from functools import cache
from html import escape

import nbformat
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.course.authoring.child_process import worked_out
from shutbox_widgets.course.authoring.commands import check
from shutbox_widgets.course.authoring.form import own_lessons
from shutbox_widgets.course.authoring.form.items import ItemError, new_item
from shutbox_widgets.course.authoring.form.reading import form_of
from shutbox_widgets.course.authoring.form.writing import Written
from shutbox_widgets.course.authoring.our_code import EXPLORERS, is_own_code
from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.lessons import calls, reading
from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.markup.translation import translation_of
from shutbox_widgets.course.paper import sheets
from shutbox_widgets.formats.notebooks import encoded
from shutbox_widgets.hosts.site.content import gather
from shutbox_widgets.text import current_language, speaking
from tests.course.pupil import LESSONS, NOTEBOOKS, SAMPLES, content_of, write_notebook

THREE = LESSONS / "03-which-total-wins.ipynb"
DOT = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
NINE = "You roll two dice. What is the probability that the total is 9?"


@cache
def _form(file, language):
    return json.dumps(form_of(content_of(file) if language == "en" else reading.content_of(file)))


def form_for(file):
    return json.loads(_form(file, current_language()))


def items_of(form):
    steps = (
        it for step in form["steps"] for it in (step["heading"], *step["items"], *step["notes"])
    )
    return [*form["head"], *steps, *form["ticket"], *form["guide"], *form["closing"]]


def find(form, words):
    return next(it for it in items_of(form) if words in json.dumps(it["now"], ensure_ascii=False))


def written(form, folder, original=THREE):
    """The proofread lesson that a form makes."""
    file = folder / f"{original.stem}--test.ipynb"
    notebook = Written(form, translation_of(original)).notebook
    nbformat.validate(nbformat.from_dict(notebook))
    file.write_bytes(encoded(notebook))
    proofread(content := reading.content_of(file))
    return content


def asked(content, name):
    return content.question(next(it for it in content.outline.questions if it.name == name))


def facts(content):
    parts = [it for it in content.outline.every_part if it.kind == "question"]
    return {
        it.name: (
            content.question(it).prompt,
            content.question(it).answer_label,
            content.assumes(it),
        )
        for it in parts
    }


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_each_of_our_lessons_opens_and_saves_unchanged(file, language):
    with speaking(language):
        notebook = Written(form_for(file), translation_of(file)).notebook
    assert notebook == json.loads(file.read_bytes())


@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_each_question_keeps_its_answer_when_its_step_stands_alone_or_is_retyped(file, tmp_path):
    ours, form = facts(content_of(file)), form_for(file)
    form["steps"] = form["steps"][::-2]
    for step in form["steps"]:
        step["items"] = [item for item in step["items"] if item["kind"] != "reveal"]
    content = written(form, tmp_path, file)
    assert facts(content).items() <= ours.items()
    assert not [cell.text for cell in content.outline.cells if is_own_code(cell.text)]
    for item in items_of(form_for(file)):
        if "prompt" in item["now"]["fields"]:
            said = prose.plain(own_lessons.preview(item, "")).partition("If a pupil")
            assert prose.plain(item["html"]).partition("If a pupil")[1] == said[1]


def test_notes_go_with_their_steps_and_what_needs_a_lost_prediction_goes_with_it(tmp_path):
    form = form_for(THREE)
    steps = form["steps"]
    form["steps"] = [steps[0], steps[5], steps[4], steps[6]]
    steps[5]["heading"]["now"]["fields"]["title"] = "Order: it matters (2 min)"
    outline = written(form, tmp_path).outline
    notes = {outline.step_of(it): it.text[:16] for it in outline.of_kind("teacher")}
    assert notes == {
        1: "Draw eleven lane",
        2: "Hold up two dice",
        3: "Fill in the firs",
        4: "Pupils may look ",
    }
    assert (outline.steps[1].text, outline.steps[1].minutes) == ("Order: it matters (2 min)", 4)
    assert not outline.of_kind("reveal")
    assert {outline.step_of(it) for it in outline.questions if it.exit} == {4}


def test_an_answer_cannot_be_shown_before_its_prediction(tmp_path):
    form = form_for(THREE)
    form["steps"].append(form["steps"].pop(1))
    with pytest.raises(ItemError, match="must come after"):
        written(form, tmp_path)


def test_a_reworded_question_waits_for_its_answer_to_be_confirmed(tmp_path):
    form = form_for(THREE)
    item = find(form, "the total is 7?")
    item["now"]["fields"]["prompt"] = "Find P(7) with two dice."
    with pytest.raises(ItemError, match="confirm") as refusal:
        written(form, tmp_path)
    assert refusal.value.key == item["key"]
    item["confirmed"] = item["now"]["fields"]["prompt"]
    file = written(form, tmp_path).outline.path
    assert "over(chance(7))" in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace("P(7)", "P(8)"), "utf-8")
    assert next(check(file)).mistake


def test_rewording_in_jupyterlab_fails_the_check_and_holds_back_the_answer(tmp_path):
    file = tmp_path / "mine.ipynb"
    file.write_text(THREE.read_text("utf-8").replace("total is 7?", "total is 9?"), "utf-8")
    problem, mistake = next(check(file))
    assert mistake
    key = prose.plain(json.loads(worked_out(file, "papers"))["key"])
    assert key.partition(NINE)[2].lstrip().startswith("The question 'seven' has been reworded")
    question = asked(reading.content_of(file), "seven")
    assert (question.prompt, question.kind, question.why) == (NINE, "written", "")
    item = find(form_of(reading.content_of(file)), NINE)
    assert (item["confirmed"], item["now"]["fields"]["answer"]) == ("", "6/36")
    notebook = json.loads(file.read_bytes())
    cell = next(it for it in notebook["cells"] if NINE in "".join(it["source"]))
    cell["source"].insert(0, problem[problem.index("# Confirmed") :] + "\n")
    file.write_text(json.dumps(notebook), "utf-8")
    assert not next(check(file)).mistake


def test_a_reworded_copy_is_found_among_our_lessons_as_on_a_site(tmp_path, monkeypatch):
    shutil.copytree(LESSONS, folder := tmp_path / "lessons")
    file = folder / "mine.ipynb"
    file.write_text(THREE.read_text("utf-8").replace("total is 7?", "total is 9?"), "utf-8")
    monkeypatch.setattr(calls, "content_root", lambda: tmp_path)
    assert {it.name for it in calls.our_lessons()} == {it.name for it in NOTEBOOKS}
    assert asked(reading.content_of(file), "seven").kind == "written"


def test_words_that_no_longer_quote_their_figures_are_no_longer_held_to_them(tmp_path):
    form = form_for(THREE)
    before = len(written(form, tmp_path).figures)
    fields = find(form, "A total of 5 fills")["now"]["fields"]
    fields["text"] += " Look again."
    assert len(written(form, tmp_path).figures) == before
    fields["text"] = "A total of 6 fills 5 squares."
    assert len(written(form, tmp_path).figures) == before - 2


def test_a_spanish_teacher_edits_the_spanish_and_the_rest_is_still_translated(tmp_path):
    with speaking("es"):
        form = form_for(THREE)
        item = find(form, "7/36")
        assert "probabilidad" in item["now"]["fields"]["prompt"]
        item["now"]["fields"] |= {"prompt": "¿Tres caras seguidas?", "answer": "0,125"}
        item["confirmed"] = "¿Tres caras seguidas?"
        rows = [{"id": id, "text": id, "feedback": ""} for id in ("0,125", "1.000")]
        form["steps"][0]["items"] += [
            new_item("q", "choice", rows, prompt="¿Cuál?", answer="0,125", why="")
        ]
        content = written(form, tmp_path)
        assert float(asked(content, "seven").answer) == 0.125
        assert list(asked(content, "q").labels.values()) == ["0,125", "1.000"]
        assert asked(content, "ten-or-more").prompt.count("dados") == 1
        assert find(form_of(content), "Tres caras")["now"]["fields"]["answer"] == "0,125"


@pytest.mark.parametrize(("language", "word"), [("en", "dice"), ("es", "dados")])
def test_a_blank_lesson_takes_each_kind_of_item_and_gives_it_back(tmp_path, language, word):
    with speaking(language):
        file = own_lessons.start_blank(tmp_path)
        form = form_of(reading.content_of(file))
        rows = [
            {"id": "a", "text": "Yes", "feedback": ""},
            {"id": "b", "text": "No", "feedback": "Look."},
        ]
        form["steps"][0]["items"] = items = [
            new_item("w", "words", text="Some **words**."),
            new_item("c", "choice", rows, prompt="Fair?", why="It is.", answer="a"),
            new_item("n", "number", prompt="Ways?", why="", answer="6", within=""),
            new_item("p", "probability", prompt="P(9)?", why="", answer="4/36", within=""),
            new_item("e", "written", prompt="Why?", why="Because."),
            new_item("d", "practice", topic="totals", level="1", seed="a"),
            new_item("i", "image", description="A [dot]", image=DOT),
            new_item("x", "explorer", setup=sb.DiceSums(totals=[9])._chosen.link()),
        ]
        form["steps"][0]["notes"] = [new_item("t", "words", text="Go slowly.")]
        own_lessons.save(file, form, own_lessons.revision_of(file))
        content = reading.content_of(file)
        again = form_of(content)["steps"][0]["items"]
        assert [(it["kind"], it["now"]) for it in again] == [
            (it["kind"], it["now"]) for it in items
        ]
        assert word in asked(content, "d").prompt
        assert "Go slowly." in sheets.guide(content)
        assert DOT in sheets.worksheet(content)
        assert not [cell.text for cell in content.outline.cells if is_own_code(cell.text)]


@pytest.mark.parametrize("name", EXPLORERS.values())
def test_an_explorer_starts_as_its_link_set_it_up(name):
    link = getattr(sb, name)(hide_answers=True)._chosen.link()
    explorer = getattr(sb, name)(link=link)
    assert explorer.hide_answers
    assert (explorer._chosen.link(), explorer._chosen.put_by) == (link, [])


AWKWARD = [
    *(
        "'",
        '"',
        "'''",
        '"""',
        "\\",
        "{",
        "}",
        "{{ 1 }}",
        "{n1}",
        "%time ",
        "!ls",
        "$",
        "$5",
        "\n",
        "\n\n",
    ),
    *(
        "# ",
        "## Step",
        "#### In the key",
        "===",
        "---",
        "```",
        "~~~",
        "> ",
        "- ",
        "    ",
        "[reveal]",
    ),
    *(
        "<script>",
        "</b>",
        "<!--",
        "-->",
        "<details>",
        "&#35;",
        "&amp;",
        "\r",
        "\u2028",
        ": ",
        "(5 min)",
    ),
    *("');__import__('os').abort()#", "lesson.choice(", "word", "é", " "),
]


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
        new_item("c", "choice", rows, prompt=typed, why=typed, answer="a"),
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
        new_item("q", "written", prompt=typed, why=""),
    ]
    for item in (form["head"][0], step["heading"]):
        item["now"] = {"fields": item["now"]["fields"] | {"title": typed}, "rows": []}
    content = written(form, tmp_path)
    outline, shown = content.outline, escape(typed, quote=False).replace("\n", "<br>\n")
    assert content.html(outline.of_kind("words")[0]) == f"<p>{shown}</p>"
    assert prose.html(asked(content, "q").prompt) == f"<p>{shown}</p>"
    assert outline.title == outline.steps[0].text == " ".join(typed.split())
    assert form_of(content)["steps"][0]["items"][0]["now"]["fields"]["text"] == typed


def test_cells_that_the_form_does_not_understand_are_kept(tmp_path):
    file = write_notebook(
        tmp_path / "odd.ipynb",
        "# Odd\n\n<!-- mine -->",
        "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook(id='odd')",
        "## One\n\n<b>Bold</b>\n\nPlain\n\n## Two",
        "py %time x  =  3 # odd",
        ("py !rm nothing", "skip-execution"),
        "py lesson.number('n', *['How many?', x])",
    )
    before, form = json.loads(file.read_bytes())["cells"], form_of(reading.content_of(file))
    form["steps"].reverse()
    find(form, "Plain")["now"] = {"fields": {"text": "<b>Bold</b>\n\n<i>"}, "rows": []}
    after = Written(form, translation_of(file)).notebook["cells"]
    assert after[3:6] == before[3:]
    assert "".join(after[-1]["source"]) == "## One\n\n<b>Bold</b>\n\n&#60;i>"
    mine = own_lessons.copy_lesson(file, tmp_path)
    assert reading.read_lesson(mine).id == mine.stem


def test_a_save_never_replaces_a_change_made_elsewhere_nor_leaves_a_mistake(tmp_path):
    file = own_lessons.copy_lesson(THREE, tmp_path)
    form, revision = own_lessons.opened(file)
    bad = copy.deepcopy(form)
    (item := find(bad, "7/36"))["now"]["fields"]["answer"] = "7/36"
    with pytest.raises(ItemError, match="it is right") as refusal:
        own_lessons.save(file, bad, revision)
    assert (refusal.value.key, own_lessons.revision_of(file)) == (item["key"], revision)
    file.write_bytes(theirs := file.read_bytes().replace(b"Eleven runners", b"Our runners"))
    with pytest.raises(own_lessons.Changed):
        own_lessons.save(file, form, revision)
    second = own_lessons.save_as_new(file, form)
    assert file.read_bytes() == theirs
    assert set(tmp_path.iterdir()) == {file, second}


@pytest.mark.parametrize(
    "code",
    [
        "open('ran', 'w')",
        "lesson.number('n', 'How many?', len(open('ran', 'w').name))",
        "lesson.written('n', f'{open(\"ran\", \"w\")}')",
        "lesson.activity('a', lambda: sb.Tree(open('ran', 'w'), link='x'))",
        "lesson.rules = open('ran', 'w')",
        "lesson = sb.LessonNotebook(open('ran', 'w')).LessonNotebook()",
        "lesson.written('n', 'Why?', **dict(model=open('ran', 'w')))",
        "%pip install nothing",
    ],
)
def test_a_colleagues_code_is_named_before_it_is_kept(tmp_path, code):
    setup = "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()"
    data = write_notebook(
        tmp_path / "sent.ipynb", "# Sent", setup, "## One", f"py {code}"
    ).read_bytes()
    assert own_lessons.receive(data, tmp_path / "own", trusted=False) == [code]
    assert not (tmp_path / "own").exists()
    assert own_lessons.receive(data, tmp_path / "own", trusted=True).exists()
    assert not list(tmp_path.rglob("ran"))


def test_a_lesson_is_sent_as_one_file_with_its_pictures(tmp_path):
    (tmp_path / "dot.gif").write_bytes(b"GIF89a")
    file = own_lessons.copy_lesson(THREE, tmp_path)
    file.write_bytes(file.read_bytes().replace(b"Eleven runners", b"![A dot](dot.gif) Runners"))
    sent = encoded(own_lessons.whole_notebook(file))
    kept = own_lessons.receive(sent, tmp_path / "theirs", trusted=False)
    proofread(content := reading.content_of(kept))
    assert content.outline.id != reading.read_lesson(file).id
    with speaking("es"):
        assert "dados" in asked(reading.content_of(kept), "seven").prompt


def test_a_stored_lesson_opens_and_a_site_publishes_it_without_its_notes(tmp_path):
    (own := tmp_path / "own").mkdir()
    (file := own / "03-which-total-wins--a1b2c.ipynb").write_bytes(
        (SAMPLES / "lesson-from-form-v1.json").read_bytes()
    )
    assert not next(check(file)).mistake
    gather(tmp_path / "site", own)
    published = tmp_path / "site" / "lessons" / file.name
    assert ["Listen for" in it.read_text("utf-8") for it in (file, published)] == [True, False]
    assert asked(reading.content_of(published), "seven").answer_label.startswith("6/36")
    with speaking("es"):
        assert "dados" in asked(reading.content_of(published), "ten-or-more").prompt
