"""Lesson notebooks: reading them, their authors' slips, `shutbox new` and `shutbox check`."""

import json

import pytest

from shutbox_widgets.course.authoring.child_process import worked_out
from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.authoring.publishing import paced_cell, strip_teachers_material
from shutbox_widgets.course.lessons.notebook_file import cells_of
from shutbox_widgets.course.lessons.outline import ScriptError
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.lessons.reading import content_of
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.hosts.cli import main
from tests.course.pupil import write_notebook

CELLS = [
    "# Sevens\n\nCount them.\n\n- **Ages:** 9–12",
    "py import shutbox_widgets as sb\nfrom shutbox_widgets.facts import *\n"
    "lesson = sb.LessonNotebook()",
    "## Predict: Guess (2 min)\n\nA 12 has chance $\\frac{1}{36}$, and a 2 has 1/36.",
    "py lesson.figures(chance(12), chance(2))",
    'py lesson.choice("likelier", "Which?", {"low": 7, "high": 12}, "low", predict=True)',
    "## Check: Count (8 min)\n\nLater words.",
    'py lesson.reveal("likelier")',
    'py lesson.probability("seven", "P(7)?", over(chance(7)), why="SECRET reason")',
    "# For the teacher\n\n## Goals\n\nSECRET goal\n\n## Plan\n\n### 2. Counting\n\nSECRET note\n\n"
    "#### On the worksheet\n\nFill in the grid.",
    'py lesson.picture("[grid ?]")',
    "#### In the key\n\nSECRET key",
]


@pytest.fixture
def write(tmp_path):
    def written(old="", new="", *more):
        cells = [cell.replace(old, new) for cell in CELLS]
        return write_notebook(tmp_path / "mine.ipynb", *cells[:8], *more, *cells[8:])

    return written


def seen_by_pupils(path, **options):
    pupil = Progress(content_of(path), **options)
    return json.dumps([pupil.view(part) for part in pupil.reached()])


def test_screen_worksheet_key_and_guide_come_from_the_one_file(write):
    content = content_of(write())
    outline = content.outline
    assert (outline.title, outline.blurb, outline.summary) == (
        "Sevens",
        "Count them.",
        "Ages 9–12 · 10 minutes",
    )
    assert "<mfrac>" in seen_by_pupils(outline.path)
    assert "Later" not in seen_by_pupils(outline.path)
    assert "SECRET" not in seen_by_pupils(outline.path, preview=True)
    worksheet, key, guide = paper.worksheet(content), paper.key(content), paper.guide(content)
    assert all(words in worksheet for words in ("P(7)?", "Fill in the grid", "a grid of the 36"))
    assert "SECRET" not in worksheet
    assert all(words in key for words in ("6/36 = 1/6", "SECRET reason", "SECRET key"))
    assert guide.index("SECRET goal") < guide.index("2–10") < guide.index("SECRET note")


def test_an_exit_ticket_ends_the_last_step_on_screen_and_on_paper(write):
    ticket = 'py lesson.exit_ticket([("totals", 1, 2)], seed="9b")'
    path = write("", "", ticket, 'py lesson.number("own", "My own?", 41)')
    content = content_of(path)
    assert proofread(content).startswith("All is well: 2 steps, 1 prediction, 4 checks")
    assert [part.name for part in content.outline.parts if part.exit] == ["exit-1", "exit-2", "own"]
    assert "The total is 9." in seen_by_pupils(path, preview=True)
    sheet, key = (it(content).partition("Exit ticket")[2] for it in (paper.worksheet, paper.key))
    assert all(words in sheet for words in ("Name", "The total is 9.", "My own?"))
    assert all(answer in key and answer not in sheet for answer in ("4/36 = 1/9", ">41<"))


@pytest.mark.parametrize(
    ("cells", "complaint"),
    [
        (['py lesson.exit_ticket([("total", 1, 3)])'], "totals"),
        (["py lesson.exit_ticket(mine)"], "in full"),
        (['py lesson.exit_ticket([("totals", 1, 3)])', "## More"], "last step"),
    ],
)
def test_a_faulty_exit_ticket_is_named(write, cells, complaint):
    with pytest.raises(ScriptError, match=f"cell 9.*{complaint}"):
        content_of(write("", "", *cells))


def test_a_cell_runs_only_when_the_pupil_reaches_it(write, tmp_path):
    path = write("", "", "py open('ran', 'w').close()\nlesson.ponder('more', 'And?')")
    seen_by_pupils(path)
    assert not (tmp_path / "ran").exists()
    seen_by_pupils(path, preview=True)
    assert (tmp_path / "ran").exists()


def test_words_that_misquote_a_figure_are_not_shown(write):
    seen = seen_by_pupils(write("has 1/36", "has 11/36"))
    assert "11/36" not in seen
    assert "Tell your teacher: cell 3, line 3" in seen


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("has 1/36", "has 11/36", "cell 4, line 1: The words above should quote 1/36"),
        ("chance(12),", "chance(11),", "cell 4, line 1: The words above should quote 1/18"),
        ("py lesson.fig", "py x = 1\nassert x > 1\nlesson.fig", "cell 4, line 2: .*no longer true"),
        ("over(chance(7))", "1/0", "cell 8, line 1: Nothing can be divided by 0"),
        ("over(chance(7))", "over(chance(7)", "cell 8, line 1: This is not Python"),
        ("lesson.probability", "lesson.probabilty", "cell 8, line 1: .*mean 'probability'"),
        ('probability("seven", "P(7)?", over(chance(7))', 'number("n", "N?", "4,125"', "could be"),
        ('"seven"', '"likelier"', "cell 8, line 1: There are two questions called likelier"),
        ('why="SECRET reason"', "wrong={1 / 2: 'a', 2 / 4: 'b'}", "cell 8, line 1: .*same value"),
        ('why="SECRET reason"', "wrong={'3/6': 'a', '50%': 'b'}", "cell 8, line 1: .*same value"),
        ('why="SECRET reason"', "wrong={'2/12': 'a'}", "cell 8, line 1: .*but it is right"),
        ("P(7)?", "Roll [dise 3].", "cell 8, line 1: There is no picture called dise"),
        ("SECRET reason", "So [cube 3].", "cell 8, line 1: .cube 3. draws nothing"),
        ("Later words.", "Roll [dice three].", "cell 6, line .: .dice three. draws nothing"),
        ("[grid ?]", "[roulette]", "cell 10, line 1: .roulette. draws nothing"),
        ('"seven", ', "", "cell 8, line 1: Begin with a short id"),
        ('reveal("likelier")', 'reveal("seven")', "cell 7, line 1: There is no prediction"),
        ('reveal("likelier")', 'reveal("likelier")\n1', "cell 7, line 1: .*a cell of its own"),
        ('lesson.reveal("likelier")', "1 + 1", "cell 7, line 1: A lesson shows widgets"),
        ('lesson.reveal("likelier")', "sb.Board(tilez=3)", "cell 7, line 1: .*tilez"),
        ("lesson = sb", "mine = sb", "cell 2, line 3: Write lesson = "),
        ("Later words.", "{{ chance(7) }}", "cell 6, line 3: In a notebook"),
        ("Later words.", "> **Teacher:** SECRET", "cell 6, line 3: Pupils would see this"),
        ("# For the teacher", "## For the teacher", "cell 9, line 1: Pupils would see this"),
        ("2. Counting", "Counting", "cell 9, line 9: No step has this title.*mean 'count'"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_cell_and_line(write, old, new, complaint):
    with pytest.raises(ScriptError, match=f"mine.ipynb.*{complaint}"):
        proofread(content_of(write(old, new)))


def test_teachers_material_among_the_steps_is_neither_shown_nor_published(write):
    hidden = [("SECRET", "teacher"), "```teachers\nSECRET\n```", "Shown. <!-- SECRET -->"]
    path = write("SECRET reason", "", *hidden)
    seen = seen_by_pupils(path, preview=True)
    assert ("Shown." in seen, "SECRET" in seen) == (True, False)
    strip_teachers_material(path)
    assert "SECRET" not in path.read_text("utf-8")
    assert "Shown." in seen_by_pupils(path, preview=True)


def test_hosts_pace_a_lesson_even_if_it_has_a_mistake(write, tmp_path):
    def paced_code(file):
        return paced_cell(file.name, cells_of(file))

    assert "PacedLesson('mine.ipynb')" in paced_code(write("# Sevens", ""))
    assert paced_code(write("LessonNotebook", "LessonNotbook"))
    assert paced_code(write_notebook(tmp_path / "plain.ipynb", "py sb.Board()")) is None


def test_an_endless_cell_is_stopped_and_named(write):
    with pytest.raises(ScriptError, match="cell 9, line 2: This takes too long"):
        worked_out(write("", "", "py x = 1\nx = sum(range(10**12))"), "proof", seconds=2)


def test_a_new_lesson_passes_the_check_and_a_mistake_hides_no_other(tmp_path, capsys):
    main(["new", str(tmp_path / "mine" / "09-big box")])
    assert content_of(tmp_path / "mine" / "09-big box.ipynb").outline.title == "Big box"
    with pytest.raises(SystemExit, match="exists already"):
        main(["new", str(tmp_path / "mine" / "09-big box.ipynb")])
    (tmp_path / "README.md").write_text("# Not a lesson")
    (tmp_path / "01-damaged.ipynb").write_text("{")
    capsys.readouterr()
    with pytest.raises(SystemExit, match=r"^1$"):
        main(["check", str(tmp_path)])
    damaged, well = capsys.readouterr().out.splitlines()
    assert damaged == "01-damaged.ipynb is not a readable notebook."
    assert well.startswith("09-big box.ipynb: All is well: 3 steps")
    with pytest.raises(SystemExit, match=r"^1$"):
        main(["check", str(tmp_path / "missing")])
