"""On a tablet held sideways, what a pupil must tap next is on the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_pupil import respond
from tests.course.pupil import NOTEBOOKS, content_of, right_response, write_notebook


def walk(new_page, show, path, height):
    """Answer and go on without ever scrolling."""
    page = new_page(viewport={"width": 1024, "height": height}, reduced_motion="reduce")
    show(f"sb.PacedLesson({str(path)!r})", page=page, section="lessons")
    content = content_of(path)
    outline, onward = content.outline, page.locator(".sb-lesson-next")
    for part in outline.parts:
        if part in outline.steps[1:]:
            expect(onward).to_be_in_viewport(ratio=0.99)
            onward.dispatch_event("click")
            expect(page.locator(".sb-lesson-step h2").last).to_have_text(outline.title_of(part))
        elif part in outline.questions:
            card = page.locator(f'[data-question="{outline.id}/{part.name}"]')
            for piece in (".sb-prompt", ".sb-question-control", ".sb-primary"):
                expect(card.locator(piece)).to_be_in_viewport(ratio=0.99)
            page.keyboard.press("Shift")  # Like a real tap, this lets go of the step's heading.
            respond(card, content.question(part), right_response(content.question(part)))
            expect(card.locator(".sb-verdict")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("height", [768, 600])
def test_a_child_finishes_the_first_lesson_without_scrolling(new_page, show, height):
    walk(new_page, show, NOTEBOOKS[0], height)


def test_an_older_pupil_sees_next_over_long_reading_and_each_check_in_turn(
    new_page, show, tmp_path
):
    path = write_notebook(
        tmp_path / "long.ipynb",
        "# Long\n\n## Read\n\n" + "Words.\n\n" * 40 + "## Answer",
        "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
        *(f"py lesson.choice('q{n}', 'Which?', [1, 2, 3], 1, why='So.')" for n in range(3)),
        "## End",
    )
    walk(new_page, show, path, 600)
