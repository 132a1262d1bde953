"""Two-file lessons, and the slips that their authors make."""

import json
import shutil

import pytest

from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.authoring.publishing import strip_teachers_material
from shutbox_widgets.course.lessons.outline import ScriptError
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.lessons.reading import content_of, lesson_in, numbered
from shutbox_widgets.course.paper import sheets as paper
from tests.course.pupil import ROOT, SAMPLES, write_notebook

SCRIPT = """\
# Café <i>dice</i>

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
        return tmp_path / name

    return written


def seen_by_pupils(content):
    pupil = Progress(content, preview=True)
    return json.dumps([pupil.view(part) for part in pupil.reached()], ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_saved_by_any_editor_reads_the_same(write, encoding):
    content = content_of(write(SCRIPT.replace("\n", "\r\n"), encoding))
    outline = content.outline
    assert outline.title == "Café <i>dice</i>"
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
        ("chance(7)", "chanse(7)", r"line 7: In \{\{ over\(chanse\(7\)\) \}\}: .*mean 'chance'"),
        ("over(chance(7))", "sure(chance(7) > 1)", "line 7: .*no longer true"),
        ("over(chance(7))", "__import__('os')", "line 7: "),
        ("over(chance(7))", "1/0", "line 7: .*Nothing can be divided by 0"),
        ("over(chance(7))", "sum(range(10**10))", "line 7: .*too long"),
        ("over(chance(7))", "[sum(range(9999)) for n in range(9999)]", "line 7: .*too long"),
        ("over(chance(7))", "(1/3) ** 9 ** 9", "line 7: .*too long"),
        ("over(chance(7))", "at_least(1, 10**9, 1/6)", "line 7: .*too long"),
        ("over(chance(7))", "percent(1/3, 10**9)", "line 7: .*too long"),
        ("over(chance(7))", "chance(7, dice=10**6)", "line 7: .*dice must be"),
        ("(7)) }}", "(7)) }", "line 7: .*closing braces"),
        ("right:", "rihgt:", "line 11: A probability question has no 'rihgt:'.*mean 'right'"),
        ("wrong:", "  wrong:", "line 12: 'wrong:' must start at the margin"),
        ("wrong:", "wrong", "line 12: 'wrong' needs a colon"),
        ("ask:", "why:", "line 10: .*'why:' twice"),
        ("1/11", "4/36", "line 10: 4/36 is listed as a wrong answer"),
        ("probability\nask", "number\nwithin: 4,125\nask", "line 10: 4,125 could be 4125 or 4.125"),
        ("```probability", "```probabilty", "line 9: A question is a choice.*mean 'probability'"),
        ("```probability", "```", "line 9: A question is a choice"),
        ("A 7 has", "'''\nask: Which?\nright: 7\n'''", "line 9: Pupils would see this answer"),
        ("```teacher", "```notes", "line 17: There is no 'notes' block"),
        ("make 9.\n```", "make 9.", "line 9: This block needs a closing"),
        ("Take a vote.\n```", "Take a vote.", "line 17: This block needs a closing"),
        ("A 7 has", "[reveal]\n", "line 7: There is no prediction"),
        ("A 7 has", "[Reveal]\n", "line 7: There is no prediction"),
        ("A 7 has", "[reveel]\n", "line 7: There is no marker .*mean 'reveal'"),
        ("A 7 has", "Look.\n[dice 7]", "line 8: .*faces from 1 to 6"),
        ("A 7 has", "[spinnner 3 4]\n\n", "line 7: There is no picture called spinnner"),
        ("A 7 has", "Roll [dise 3 4].", "line 7: .*mean 'dice'"),
        ("A 7 has", r"$\fraq{1}{2}$", "line 7: This LaTeX cannot be read"),
        ("A 7 has", "[activity a]\n[Activity a]\n", "line 8: There are two activities"),
        ("A 7 has", "**Teacher’s note:** it has", "line 7: Pupils would see this"),
        ("A 7 has", "::: teacher\n", "line 7: Pupils would see this"),
        ("A 7 has", "<details>", "line 7: Pupils would see this"),
        ("A 7 has", "<!-- It has", "line 7: This comment needs a closing"),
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
    assert "Café &lt;i&gt;" in guide


def test_the_fingerprint_follows_the_figures(write):
    before = proofread(content_of(write(SCRIPT)))
    assert proofread(content_of(write(SCRIPT.replace("Take", "Hold")))) == before
    assert proofread(content_of(write(SCRIPT.replace("{9}", "{8}")))) != before


def test_a_published_script_keeps_all_but_the_teachers_material(write):
    path = write(SCRIPT)
    before = seen_by_pupils(content_of(path))
    strip_teachers_material(path)
    assert seen_by_pupils(content_of(path)) == before
    assert not any(secret in path.read_text("utf-8") for secret in ("vote", "heads"))


def test_a_course_is_the_scripts_that_have_notebooks_in_number_order(write):
    paths = [write(SCRIPT, name=f"{name}.md") for name in ("2-b", "10-c", "1-a", "README")]
    for path in paths[:3]:
        write_notebook(path.with_suffix(".ipynb"), f"py sb.Lesson({path.name!r})")
    write("{", name="0-damaged.ipynb")
    assert numbered(paths[0]) == ("Lesson 2 of 3", paths[1])
    assert numbered(paths[1]) == ("Lesson 3 of 3", None)
    assert numbered(paths[3]) == ("Lesson", None)


def test_a_copy_of_a_released_lesson_opens_with_its_progress(tmp_path):
    name = "03-which-total-wins"
    shutil.copy(SAMPLES / "two-file-lesson-v1" / f"{name}.md", tmp_path)
    shutil.copy(SAMPLES / "two-file-lesson-v1" / f"{name}.ipynb.json", tmp_path / f"{name}.ipynb")
    content = content_of(lesson_in(tmp_path / f"{name}.ipynb").path)
    assert "8 steps, 1 prediction, 7 checks" in proofread(content)
    pupil = Progress(content, json.loads((SAMPLES / "lessons-finished-v1.json").read_bytes())[name])
    assert all(pupil.is_done(part.name) for part in content.outline.questions)


def test_the_manuals_lesson_works(write):
    manual = (ROOT / "docs/notebooks/two-file-lessons.md").read_text("utf-8")
    content = content_of(write(manual.split("````")[1].removeprefix("markdown")))
    assert "2 steps, 1 prediction, 1 check" in proofread(content)
    assert all(figure in paper.key(content) for figure in ("0.47%", "2/36 = 1/18"))
