"""Takes a lesson in a browser as a pupil would: a wrong answer first, and then the right one."""

from playwright.sync_api import expect

from shutbox_widgets.course.lessons.reading import content_of
from shutbox_widgets.course.markup.prose import html, plain
from shutbox_widgets.course.questions.kinds import Vote
from shutbox_widgets.course.questions.sketch import TALLEST
from shutbox_widgets.text import tr
from tests.course.pupil import right_response, wrong_response

ACTIVITY = ".sb[data-ready]:not(:has(.sb-lesson))"


def tap(scope, name):
    """A scripted click, which need not wait out the guard against double taps."""
    scope.get_by_role("button", name=name, exact=True).dispatch_event("click")


def respond(card, question, response):
    """Enter a response in a question's card, and hand it in."""
    if question.kind == "choice":
        tap(card, response)
    elif question.kind == "tiles":
        for tile in response.split():
            tap(card, tr("Tile {number}", number=tile))
    elif question.kind == "sketch":
        draw(card, [int(height) for height in response.split()])
    else:
        field = card.get_by_role("textbox")
        field.click()  # Unlike fill, this waits while a slow kernel has the page dimmed.
        field.fill(response)
    card.locator(".sb-question-actions .sb-primary").dispatch_event("click")


def draw(card, heights):
    """Drag once across a sketch, jumping over any bar whose height is None."""
    plot, mouse = card.locator(".sb-sketch-plot"), card.page.mouse
    plot.hover()  # Waits for any scrolling to end.
    box = plot.bounding_box()
    for at, height in enumerate(heights):
        if height is None:
            continue
        x = box["x"] + box["width"] * (at + 0.5) / len(heights)
        mouse.move(x, box["y"] + box["height"] * (1 - (height or 0.2) / TALLEST) + 1)
        if at == 0:
            mouse.down()
    mouse.up()


def take_lesson(page, path):
    """Go from the first step to the end, checking what is on view at each stage.

    The page must be in the current language.
    """
    content = content_of(path)
    outline, activities = content.outline, 0
    for part in outline.parts:
        if part.kind == "step":
            if part != outline.steps[0]:
                page.locator(".sb-lesson-next").dispatch_event("click")
            expect(page.locator(".sb-lesson-step h2").last).to_have_text(outline.title_of(part))
        elif part.kind == "activity":
            expect(page.locator(ACTIVITY).nth(activities)).to_be_visible()
            activities += 1
        elif part.kind == "question":
            card = page.locator(f'[data-question="{outline.id}/{part.name}"]')
            expect(card).to_be_visible()
            if not part.aside:
                expect(page.locator(".sb-lesson-next")).to_have_count(0)
            _answer(card, content.question(part))
    expect(page.get_by_role("heading", name=tr("Lesson complete"))).to_be_visible()
    expect(page.locator(".sb-reveal")).to_have_count(len(outline.of_kind("reveal")))


def _answer(card, question):
    wrong, verdict = wrong_response(question), card.locator(".sb-verdict")
    if question.predict or question.kind == "written":
        respond(card, question, wrong or right_response(question))
        locked = tr("Locked in. Now let’s find out.")
        waits = question.predict and not isinstance(question, Vote)
        expect(verdict).to_contain_text(locked if waits else _words(question.why))
        return
    if wrong:
        respond(card, question, wrong)
        expect(verdict).to_contain_text(tr("Not yet."))
        expect(verdict).to_contain_text(_words(question.mark(wrong).feedback))
    respond(card, question, right_response(question))
    expect(verdict).to_contain_text(tr("That’s right!"))


def _words(markdown):
    """The start of some feedback, up to any picture or formula."""
    return plain(html(markdown).split("<svg")[0].split("<math")[0].split("<sup")[0])
