"""Takes a lesson in a browser as a pupil would: a wrong answer first, and then the right one."""

from playwright.sync_api import expect

from shutbox_widgets.course.content import Content
from shutbox_widgets.course.prose import html, plain
from shutbox_widgets.course.script import QUESTION_KINDS, read_script
from shutbox_widgets.course.sketch import TALLEST
from tests.browser.support import press
from tests.course.pupil import right_response, wrong_response


def respond(card, question, response):
    """Enter a response in a question's card, and hand it in."""
    if question.kind == "choice":
        press(card, response)
    elif question.kind == "tiles":
        picked = card.locator(".sb-tile[aria-pressed=true]")
        before = set(picked.evaluate_all("tiles => tiles.map((tile) => tile.dataset.number)"))
        for tile in sorted(before ^ set(response.split())):
            press(card, f"Tile {tile}")
    elif question.kind == "sketch":
        draw(card, [int(height) for height in response.split()])
    else:
        field = card.get_by_role("textbox")
        field.click()  # Unlike fill, this waits while a slow kernel has the page dimmed.
        field.fill(response)
    press(card, "Lock it in" if question.predict else "Check")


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
    """Go from the first step to the end, checking what is on view at each stage."""
    content = Content(read_script(path))
    script, activities = content.script, 0
    for part in script.parts:
        if part.kind == "step":
            if part != script.steps[0]:
                press(page, "Next")
            expect(page.locator(".sb-lesson-step h2").last).to_have_text(part.text)
        elif part.kind == "activity":
            shown = page.locator(".sb-activity > :first-child .sb[data-ready]")
            expect(shown.nth(activities)).to_be_visible()
            activities += 1
        elif part.kind in QUESTION_KINDS:
            _answer(page, page.locator(f'[data-question="{content.id(part)}"]'), content, part)
    expect(page.get_by_role("heading", name="Lesson complete")).to_be_visible()
    expect(page.locator(".sb-reveal")).to_have_count(sum(p.predicts for p in script.questions))


def _answer(page, card, content, part):
    question = content.question(part)
    wrong = wrong_response(question)
    expect(card).to_be_visible()
    expect(page.locator(".sb-lesson-next")).to_have_count(0)
    respond(card, question, wrong)
    verdict = card.locator(".sb-verdict")
    if question.predict:
        expect(verdict).to_contain_text("Locked in")
        return
    expect(verdict).to_contain_text("Not yet")
    expect(verdict).to_contain_text(plain(html(question.mark(wrong).feedback)))
    respond(card, question, right_response(question))
    expect(verdict).to_contain_text("That’s right!")
