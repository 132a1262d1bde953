"""Practice, from its card on the home page to a printed key."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from shutbox_widgets.course.practice.topics import question_set
from tests.browser.support import PHONE, assert_accessible, assert_fits, press, settle, wait_ready


def printed(page, label):
    page.evaluate("() => { window.printed = false; window.print = () => { printed = true } }")
    press(settle(page), label)
    page.wait_for_function("printed")
    return " ".join(
        word
        for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
        for word in sheet.extract_text().split()
    )


def test_a_pupil_practises_with_the_class_code_and_the_set_prints_with_its_key(site, new_page):
    page = new_page(viewport=PHONE)
    page.goto(site.origin)
    page.get_by_role("link", name="Practice").first.click()
    wait_ready(page).get_by_text("For a class, or on paper").click()
    page.get_by_label("Class code").fill("7B")
    press(page, "Use this code")
    verdict = settle(page).locator(".sb-verdict")
    press(page, question_set("bonds", 1, "7b", 0)[0].answer)
    press(page, "Check")
    expect(verdict).to_contain_text("Count on from")
    assert_accessible(page)

    page.get_by_label("Topic").select_option(label="Conditional probability")
    press(settle(page), "Level 2")
    questions = question_set("conditional", 2, "7b", 0)
    slip, mark = next(iter(questions[0].wrong.items()))
    for typed, said in ((slip, mark.feedback), (questions[0].answer, "still possible")):
        settle(page).get_by_label("Your answer").fill(str(typed))
        page.keyboard.press("Enter")
        expect(verdict).to_contain_text(said)
    assert_fits(page)
    page.wait_for_function(
        """() => document.querySelector(".sb-verdict").getBoundingClientRect().bottom
            < document.querySelector(".sb-practice-next").getBoundingClientRect().top"""
    )
    press(settle(page), "Next question")
    expect(page.get_by_label("Your answer")).to_be_focused()

    sheet, key = printed(page, "Print these ten"), printed(page, "Print the key")
    assert (sheet.count("You are told"), "possible" in sheet, "Topic" in sheet) == (
        10,
        False,
        False,
    )
    assert all(question.answer_label in key for question in questions)
    expect(page.locator(".sb-practice-progress i").first).to_have_text("↻")
    page.get_by_label("Class code").fill("8c")
    assert "class code 8c" in printed(page, "Print these ten")


def test_an_address_opens_a_set_until_the_pupil_chooses_another(visit):
    page = visit("notebooks/practice.ipynb?topic=totals&level=1&code=9b")
    prompt = question_set("totals", 1, "9b", 0)[0].plain_prompt
    expect(page.locator(".sb-prompt")).to_contain_text(prompt)
    press(settle(page), "Level 2")
    settle(page).reload()
    prompt = question_set("totals", 2, "9b", 0)[0].plain_prompt
    expect(settle(wait_ready(page)).locator(".sb-prompt")).to_contain_text(prompt)
