"""`shutbox upgrade`, on released two-file lessons and on the slips that their authors make."""

import json
import shutil

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.reports import Answer
from shutbox_widgets.course.authoring.child_process import worked_out
from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.authoring.publishing import strip_teachers_material
from shutbox_widgets.course.lessons.outline import ScriptError
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.lessons.reading import content_of, numbered
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.hosts.cli import main
from shutbox_widgets.hosts.pages import cells
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.teacher_material import render
from shutbox_widgets.hosts.site.content import gather
from shutbox_widgets.text import speaking
from tests.course.pupil import SAMPLES, from_script, right_response, write_notebook

FINISHED = json.loads((SAMPLES / "lessons-finished-v1.json").read_bytes())

SCRIPT = """\
# Café <dice>

rules: Rules(one_die="never")

## Check: Sevens (5 min)

A 7 has chance {{ over(chance(7)) }}.

```probability
ask: Only tile 9 is open. P(a move)?
right: {{ survive({9}) }}
wrong: 1/11 -> Count outcomes.
why: Four of them
  make 9.
```

```teacher
Take a vote.
```

# For the teacher

## Goals

Count heads.
"""
RUSSIAN = "Бросьте две кости и сложите очки. Какая сумма выпадает чаще всех остальных"


@pytest.fixture
def write(tmp_path):
    def written(text, encoding="utf-8", name="mine.md"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return from_script(tmp_path / name)

    return written


def released(folder, version):
    for file in (SAMPLES / f"two-file-lesson-v{version}").iterdir():
        shutil.copy(file, folder / file.name.removesuffix(".json"))
    return folder


def files_in(folder):
    return {it.relative_to(folder): it.read_bytes() for it in folder.rglob("*") if it.is_file()}


def seen_by_pupils(content):
    pupil = Progress(content, preview=True)
    return json.dumps([pupil.view(part) for part in pupil.reached()], ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_saved_by_any_editor_reads_the_same(write, encoding):
    content = content_of(write(SCRIPT.replace("\n", "\r\n"), encoding))
    outline = content.outline
    assert outline.title == "Café <dice>"
    assert [part.kind for part in outline.parts] == ["step", "words", "question", "teacher"]
    assert content.html(outline.parts[1]) == "<p>A 7 has chance 6/36.</p>"
    assert content.question(outline.parts[2]).answer_label == "1/9, about 11.1%"


def test_a_script_in_windows_1251_is_not_garbled(write):
    text = SCRIPT.replace("Café", "Кости").replace("A 7 has chance", RUSSIAN)
    assert RUSSIAN in seen_by_pupils(content_of(write(text, "cp1251")))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# For the teacher", "#For the teacher"),
        ("# For the teacher", "#\u00a0For the teacher"),
        ("# For the teacher", "    # **For Teachers:**"),
        ("# For the teacher", "Teacher’s notes\n===="),
        ("# For the teacher", "# For the techer"),
        ("## Check", "##Check"),
        ("```teacher", "```teachers"),
        ("```teacher", "``` {Teacher's note}"),
        ("```teacher\nTake a vote.\n```", "<!-- Take a vote. -->"),
        ("```teacher\nTake a vote.\n```", "> ```teacher\n> Take a vote.\n> ```"),
        ("```", "~~~"),
        ("```probability", "``` Probability"),
        ("->", "→"),
        ("->", "=>"),
        ("->", "–>"),
        ("->", "-->"),
    ],
)
def test_a_slip_that_is_understood_changes_nothing(write, old, new):
    clean = content_of(write(SCRIPT))
    before = seen_by_pupils(clean), paper.key(clean)
    content = content_of(write(SCRIPT.replace(old, new)))
    assert (seen_by_pupils(content), paper.key(content)) == before
    assert "Count heads" in paper.guide(content)
    assert not any(secret in before[0] for secret in ("vote", "heads", "1/9", "outcomes"))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("chance(7)", "chanse(7)", "line 7: .*mean 'chance'"),
        ("over(chance(7))", "__import__('os')", "line 7: There is nothing called"),
        ("over(chance(7))", "chance.__globals__", "line 7: There is nothing called"),
        ("over(chance(7))", "1/0", "line 7: Nothing can be divided by 0"),
        ("(7)) }}", "(7)) }", "line 7: .*closing braces"),
        ("right:", "rihgt:", "line 10: A probability question has no 'rihgt:'.*mean 'right'"),
        ("wrong:", "  wrong:", "line 10: 'wrong:' must start at the margin"),
        ("wrong:", "wrong", "line 10: 'wrong' needs a colon"),
        ("ask:", "why:", "line 10: .*'why:' twice"),
        ("```probability", "```probabilty", "line 9: A question is a choice.*mean 'probability'"),
        ("```probability", "```", "line 9: A question is a choice"),
        ("A 7 has", "'''\nask: Which?\nright: 7\n'''", "line 9: Pupils would see this answer"),
        ("```teacher", "```notes", "line 17: There is no 'notes' block"),
        ("make 9.\n```", "make 9.", "line 9: This block needs a closing"),
        ("Take a vote.\n```", "Take a vote.", "line 17: This block needs a closing"),
        ("A 7 has", "[reveal]\n", "line 7: There is no prediction"),
        ("A 7 has", "[Reveal]\n", "line 7: There is no prediction"),
        ("A 7 has", "[reveel]\n", "line 7: There is no marker .*mean 'reveal'"),
        ("A 7 has", "[activity a]\n", "line 7: No cell has made activity a"),
        ("A 7 has", "**Teacher’s note:** it has", "line 7: Pupils would see this"),
        ("A 7 has", "::: teacher\n", "line 7: Pupils would see this"),
        ("A 7 has", "<details>", "line 7: Pupils would see this"),
        ("A 7 has", "<!-- It has", "line 7: This comment needs a closing"),
        ("A 7 has", "[spinnner 3 4]\n\n", "line 7: There is no picture called spinnner"),
        ("rules:", "rulez:", "line 3: Before the first step"),
        ('"never"', '"nevr"', "one_die must be"),
        ("# For the teacher", "# Notes", "line 21: After the title"),
        ("# For the teacher", "## For the teacher", "line 21: Pupils would see this"),
        ("# For the teacher", "### Answer key", "line 21: Pupils would see this"),
        ("# For the teacher", "For the teacher", "line 21: Pupils would see this"),
        ("Count heads.\n", "Count." * 100_000, "over 500 kB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_line(write, old, new, complaint):
    with pytest.raises(ScriptError, match=f"mine.md.*{complaint}"):
        write(SCRIPT.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("over(chance(7))", "sure(chance(7) > 1)", "no longer true"),
        ("1/11", "4/36", "4/36 is listed as a wrong answer"),
        ("A 7 has", "Look.\n[dice 7]", "faces from 1 to 6"),
        ("A 7 has", "Roll [dise 3 4].", "mean 'dice'"),
        ("A 7 has", r"$\fraq{1}{2}$", "This LaTeX cannot be read"),
        ("A 7 has", "[activity roll]\n[Activity roll]\n", "There are two activities"),
    ],
)
def test_other_mistakes_are_carried_over_for_the_check_to_name(write, old, new, complaint):
    with pytest.raises(ScriptError, match=f"mine.ipynb, cell .*{complaint}"):
        proofread(content_of(write(SCRIPT.replace(old, new))))


def test_ordinary_words_are_not_taken_for_slips(write):
    words = "Ask your\nteacher. It costs $5 or $6 [see page 3].\n\n#1 is best. Why: it is small."
    seen = seen_by_pupils(content_of(write(SCRIPT.replace("A 7 has", words))))
    assert all(line in seen for line in words.split("\n"))


@pytest.mark.parametrize("moves", ["1 + 4, 2 + 3 or 5", "1+4; 2+3; 5", "1, 4 or 2 and 3 or 5"])
def test_a_range_of_tiles_and_a_list_of_moves(write, moves):
    content = content_of(write(f"# T\n## S\n```tiles\nask: 5?\ntiles: 1-9\nright: {moves}\n```"))
    question = content.question(content.outline.questions[0])
    assert (question.tiles, question.answers) == (tuple(range(1, 10)), [(1, 4), (2, 3), (5,)])


def test_one_edit_reaches_the_worksheet_and_the_key(write):
    content = content_of(write(SCRIPT.replace("9", "8")))
    worksheet, key, guide = paper.worksheet(content), paper.key(content), paper.guide(content)
    assert all("Only tile 8 is open" in page for page in (worksheet, key))
    assert all(words in key for words in ("5/36", "Count outcomes", "Four of them"))
    assert not any(words in worksheet for words in ("5/36", "Count outcomes", "Four", "vote"))
    assert all(words in guide for words in ("<h2>Goals", "0–5", "Take a vote", "question 1"))
    assert "Café &lt;dice&gt;" in guide


def test_the_fingerprint_follows_the_figures(write):
    before = proofread(content_of(write(SCRIPT)))
    assert proofread(content_of(write(SCRIPT.replace("Take", "Hold")))) == before
    assert proofread(content_of(write(SCRIPT.replace("(7)", "(8)")))) != before


def test_a_published_script_keeps_all_but_the_teachers_material(write):
    path = write(SCRIPT)
    before = seen_by_pupils(content_of(path))
    strip_teachers_material(path)
    assert seen_by_pupils(content_of(path)) == before
    assert not any(secret in path.read_text("utf-8") for secret in ("vote", "heads"))


def test_a_course_is_a_folders_lessons_in_number_order(write, tmp_path):
    paths = [write(SCRIPT, name=f"{name}.md") for name in ("2-b", "10-c", "1-a")]
    (tmp_path / "0-damaged.ipynb").write_text("{")
    assert numbered(paths[0]) == ("Lesson 2 of 3", paths[1])
    assert numbered(paths[1]) == ("Lesson 3 of 3", None)
    assert numbered(write_notebook(tmp_path / "plain.ipynb", "Hello")) == ("Lesson", None)


def test_the_first_releases_lessons_keep_their_originals_ids_and_progress(tmp_path, capsys):
    before = files_in(released(tmp_path, 1))
    main(["upgrade", str(tmp_path)])
    assert capsys.readouterr().out.count("All is well") == len(FINISHED) == 8
    assert files_in(tmp_path / "two-file-originals") == before
    for name, record in FINISHED.items():
        pupil = Progress(content_of(tmp_path / f"{name}.ipynb"), record)
        questions = pupil.outline.questions
        assert {f"{name}/{part.name}" for part in questions} == record["answers"].keys()
        assert all(pupil.is_done(part.name) for part in questions)

    after = files_in(tmp_path)
    main(["upgrade", str(tmp_path)])
    assert "no two-file lesson" in capsys.readouterr().out
    assert files_in(tmp_path) == after


def test_an_upgraded_copy_of_our_lesson_keeps_its_progress_in_jupyterlab(monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "01-make-my-roll.ipynb")
    question = sb.LessonNotebook().choice("36548046", "Five?", ["👍 Yes", "👎 No"], predict=True)
    question._act("hello", stored={"shutbox-lesson": json.dumps(FINISHED["01-make-my-roll"])})
    assert question.done


def test_all_that_a_script_could_hold_is_carried_over(tmp_path):
    released(tmp_path, 2)
    (tmp_path / "tree.png").touch()
    (catalogue := tmp_path / "locale" / "es" / "words.po").parent.mkdir(parents=True)
    catalogue.write_text('msgid "Why?"\nmsgstr "¿Por qué?"\n', encoding="utf-8")
    main(["upgrade", str(tmp_path)])
    content = content_of(notebook := tmp_path / "big-box.ipynb")
    outline, seen = content.outline, seen_by_pupils(content)
    assert (outline.ages, outline.topics) == ("11–14", ["Trees", "Complements"])
    words = ("Sit down", "1/6, or 6/36, or 0.1666667", "tile", "This box has 4", "Goodbye")
    assert all(each in seen for each in words)
    answers = [content.question(part).answer_label for part in outline.questions[1:5]]
    assert answers == ["7", "5 or 1 + 4 or 2 + 3", "4", "5"]
    assert paper.worksheet(content).index("Ring the 6") < paper.worksheet(content).index("like")
    assert all(each in paper.guide(content) for each in ("Only 4 ways", "Tidy up", "count to 36"))
    assert Catalogue(tmp_path).picture("lessons/tree.png")
    with speaking("es"):
        assert "¿Por qué?" in seen_by_pupils(content_of(notebook))

    first, activity = sb.PacedLesson(notebook, preview=True).children
    assert len(activity.children[0].rules.tiles) == 12
    assert (first._keeper.slot, activity._part.name) == ("key:words", "what now?")


def test_a_class_gets_answers_under_the_ids_that_release_two_gave_them(tmp_path):
    notebook = released(tmp_path, 2) / "big-box.ipynb"
    notebook.write_text(worked_out(notebook, "upgrade"), encoding="utf-8")
    pupil, reports = Progress(content_of(notebook), preview=True), list[Answer]()
    for name in ("42d079b3", "why? a.1", "b3aa5f6b", "36a9052d", "0cef9b5b", "ff717037", "explain"):
        attempts = pupil.attempts(f"words/{name}")
        reports.append(pupil.placed(attempts.respond(right_response(attempts.question))))
    assert {report.lesson for report in reports} == {"words"}
    assert [report.option for report in reports[:2]] == ["The {left} one", "7"]


def test_a_lesson_that_cannot_be_upgraded_is_untouched_and_stops_no_other(tmp_path, capsys):
    for name, words in (("bad", "{{ oops }}"), ("good", "Hello.")):
        (tmp_path / f"{name}.md").write_text(f"# T\n## S\n{words}")
        write_notebook(tmp_path / f"{name}.ipynb", f"py sb.Lesson('{name}.md')")
    write_notebook(tmp_path / "twin.ipynb", "py sb.Lesson('good.md')")
    before = files_in(tmp_path)
    with pytest.raises(SystemExit, match=r"^1$"):
        main(["upgrade", str(tmp_path)])
    printed = capsys.readouterr().out
    assert "bad.ipynb is left as it was. bad.md, line 3: There is nothing called 'oops'" in printed
    assert printed.count("All is well") == 2
    unchanged = {str(name) for name, _ in before.items() & files_in(tmp_path).items()}
    assert unchanged == {"bad.md", "bad.ipynb"}


def test_whatever_meets_an_old_lesson_names_the_command(tmp_path, capsys, caplog):
    (own := tmp_path / "own").mkdir()
    notebook, command = released(own, 2) / "big-box.ipynb", f'shutbox upgrade "{own}"'
    with pytest.raises(SystemExit, match=r"^1$"):
        main(["check", str(own)])
    assert command in capsys.readouterr().out
    assert "lessons/big-box.ipynb" in Catalogue(own).pages()
    assert command in caplog.text
    assert "shutbox upgrade" in render(notebook, "guide")
    (only,) = cells.read_notebook(notebook).cells
    assert "shutbox upgrade" in cells.cell_html(only)
    caplog.clear()
    gather(tmp_path / "site", own)
    assert command in caplog.text
    assert str(tmp_path / "site") not in caplog.text
    assert not any(file.stem in ("big-box", "words") for file in files_in(tmp_path / "site"))
