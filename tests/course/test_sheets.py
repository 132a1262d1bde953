"""The support and extension sheets of a teacher's own lesson."""

import pytest

from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.authoring.publishing import strip_teachers_material
from shutbox_widgets.course.lessons.outline import ScriptError
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.lessons.reading import content_of
from shutbox_widgets.course.paper import sheets as paper
from tests.course.pupil import write_notebook

LESSON = (
    "# Sevens",
    "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
    "## Check: Count",
    ("Read the brief.", "on-paper"),
    "py lesson.number('a', 'Ways to 7?', 6, wrong={7: 'There are 6.', 3: 'Turn each round.'})",
    "py lesson.choice('b', 'Likelier?', [7, 12], 7, wrong={12: 'Too rare.'})",
    "py lesson.number('c', 'Ways to 9?', 4)",
    "py lesson.written('d', 'Say why.')",
    "py lesson.exit_ticket([('totals', 1, 1)])",
    "# For the teacher",
)
SHEETS = (
    "## On the support sheet\n\nUse the grid.",
    "py lesson.number('easy', 'Ways to 3?', 2, why='SUPPORT REASON')",
    "## On the extension sheet",
    "py lesson.number('hard', 'Three dice?', 216, why='EXTENSION REASON')",
    "#### In the key\n\nAccept a power.",
    "## Talk about it\n\nAsk around.",
)


@pytest.fixture
def lesson(tmp_path):
    return lambda *cells: content_of(write_notebook(tmp_path / "own.ipynb", *LESSON, *cells))


def test_with_no_extra_writing_support_is_half_the_checks_with_hints_that_tell_no_answer(lesson):
    papers = paper.every_paper(lesson())
    assert list(papers) == ["guide", "worksheet", "support", "extension", "key"]
    wanted = ("Read the brief.", "Ways to 7?", "Turn each round.", "Likelier?", "Exit ticket")
    assert all(words in papers["support"] for words in wanted)
    unwanted = ("There are 6.", "Too rare.", "Ways to 9?", "Say why.")
    assert not any(words in papers["support"] for words in unwanted)


def test_with_no_extra_writing_the_extension_asks_about_mistakes_and_for_new_questions(lesson):
    sheet = paper.extension(lesson())
    assert "Someone answered “12”. What were they thinking?" in sheet
    assert sheet.count("Make up a harder question") == 3
    assert not any(words in sheet for words in ("There are 6.", "Too rare.", "Say why."))
    assert "Make up" not in paper.extension(lesson(*SHEETS))


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ("Use the grid.", ["support"]),
        ("Ways to 3?", ["support", "key"]),
        ("Ways to 7?", ["worksheet", "key"]),
        ("Three dice?", ["extension", "key"]),
        ("SUPPORT REASON", ["key"]),
        ("EXTENSION REASON", ["key"]),
        ("Accept a power.", ["key"]),
        ("Ask around.", ["guide"]),
    ],
)
def test_what_is_written_for_a_sheet_is_on_its_own_papers(lesson, words, kinds):
    papers = paper.every_paper(lesson(*SHEETS))
    assert [kind for kind, sheet in papers.items() if words in sheet] == kinds


def test_sheets_change_nothing_on_screen_and_are_not_published(lesson):
    def seen(content):
        pupil = Progress(content, preview=True)
        return [pupil.view(part) for part in pupil.reached()], pupil.record()

    before = seen(lesson())
    content = lesson(*SHEETS)
    assert seen(content) == before
    strip_teachers_material(content.outline.path)
    assert "REASON" not in content.outline.path.read_text("utf-8")


@pytest.mark.parametrize(
    ("cell", "problem"),
    [
        ("py lesson.number('a', 'Again?', 1)", "two questions called a"),
        ("py lesson.number('e', 'Sum?', 1, wrong={1: 'No.'})", "but it is right"),
        ("py lesson.number('e', 'Sum?', 1, wrong={2: 'No.', 4 / 2: 'Nor.'})", "same value"),
        ("py lesson.number('e', 'Sum? [dise 1 2]', 3)", "no picture called"),
        ("py lesson.figures(7)", "should quote 7"),
        ("py lesson.activity('play', sb.Board)", "belongs in a step"),
    ],
)
def test_a_sheet_is_proofread(lesson, cell, problem):
    with pytest.raises(ScriptError, match=f"cell 12.*{problem}"):
        proofread(lesson("## On the extension sheet\n\nThere are 6 ways.", cell))


def test_a_mistake_on_one_sheet_leaves_the_others_to_print(lesson):
    papers = paper.every_paper(
        lesson("## On the extension sheet", "py lesson.number('e', 'Q', 1 / 0)")
    )
    assert [kind for kind, it in papers.items() if "has a mistake" in it] == ["extension", "key"]
