from pathlib import Path

import pytest

from shutbox_widgets.course import paper
from shutbox_widgets.course.content import Content
from shutbox_widgets.course.place import place_of
from shutbox_widgets.course.proof import proofread
from shutbox_widgets.course.script import ScriptError, read_script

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

Count.
"""


@pytest.fixture
def write(tmp_path):
    def written(text, encoding="utf-8", name="mine.md"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_saved_by_any_editor_reads_the_same(write, encoding):
    script = read_script(write(SCRIPT.replace("\n", "\r\n"), encoding))
    content = Content(script)
    assert script.title == "Café <i>dice</i>"
    assert [part.kind for part in script.parts] == ["step", "words", "probability", "teacher"]
    assert content.html(script.parts[1]) == "<p>A 7 has chance 6/36.</p>"
    assert content.question(script.parts[2]).answer_label == "1/9, about 11.1%"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("chance(7)", "chanse(7)", r"line 7: In \{\{ over\(chanse\(7\)\) \}\}: .*chanse"),
        ("over(chance(7))", "sure(chance(7) > 1)", "line 7: .*no longer true"),
        ("over(chance(7))", "__import__('os')", "line 7: "),
        ("right:", "rihgt:", "line 10: A probability question has no 'rihgt:'"),
        ("ask:", "why:", "line 10: .*'why:' twice"),
        ("1/11", "4/36", "line 10: 4/36 is listed as a wrong answer"),
        ("```probability", "```probabilty", "line 9: A question is a choice"),
        ("Take a vote.\n```", "Take a vote.", "line 17: This block needs a closing"),
        ("A 7 has", "[reveal]\n", "line 7: There is no prediction"),
        ("A 7 has", "[dice 7]", "line 6: .*faces from 1 to 6"),
        ("A 7 has", "[activity a]\n[activity a]\n", "line 8: There are two activities"),
        ("rules:", "rulez:", "line 3: Before the first step"),
        ('"never"', '"nevr"', "one_die must be"),
        ("# For the teacher", "# Answers", "line 21: After the title"),
        ("Count.\n", "Count." * 100_000, "over 500 kB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_line(write, old, new, complaint):
    with pytest.raises(ScriptError, match=f"mine.md.*{complaint}"):
        proofread(read_script(write(SCRIPT.replace(old, new))))


def test_one_edit_reaches_the_worksheet_and_the_key(write):
    content = Content(read_script(write(SCRIPT.replace("9", "8"))))
    worksheet, key, guide = paper.worksheet(content), paper.key(content), paper.guide(content)
    assert all("Only tile 8 is open" in page for page in (worksheet, key))
    assert all(words in key for words in ("5/36", "Count outcomes", "Four of them"))
    assert not any(words in worksheet for words in ("5/36", "Count outcomes", "Four", "vote"))
    assert all(words in guide for words in ("<h2>Goals", "0–5", "Take a vote", "question 1"))
    assert "Café &lt;i&gt;" in guide


def test_the_fingerprint_follows_the_figures(write):
    before = proofread(read_script(write(SCRIPT)))
    assert proofread(read_script(write(SCRIPT.replace("Take", "Hold")))) == before
    assert proofread(read_script(write(SCRIPT.replace("{9}", "{8}")))) != before


def test_a_course_is_the_scripts_that_have_notebooks_in_number_order(write):
    paths = [write(SCRIPT, name=f"{name}.md") for name in ("2-b", "10-c", "1-a", "README")]
    for path in paths[:3]:
        path.with_suffix(".ipynb").touch()
    assert place_of(paths[0]) == ("Lesson 2 of 3", paths[1])
    assert place_of(paths[1]) == ("Lesson 3 of 3", None)
    assert place_of(paths[3]) == ("Lesson", None)


def test_the_manuals_lesson_works(write):
    manual = (Path(__file__).parents[2] / "docs" / "writing-a-lesson.md").read_text("utf-8")
    script = read_script(write(manual.split("````")[1].removeprefix("markdown")))
    assert "2 steps, 1 prediction, 1 check" in proofread(script)
    assert all(figure in paper.key(Content(script)) for figure in ("0.47%", "2/36 = 1/18"))
