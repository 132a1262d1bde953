"""In the test language, any plain word on a page has escaped the catalogue."""

import random
import re

from shutbox_widgets.text import TEST_LANGUAGE
from shutbox_widgets.text.language import LANGUAGE_VARIABLE
from tests.browser.support import PHONE, assert_fits, settle, wait_ready
from tests.widgets.listed import LISTED

# Hidden parts count, and so does what is only spoken. `translate="no"` marks names and codes,
# and `lang="en"` an author's own words, such as a lesson's.
PLAIN_WORDS = """() => {
    const texts = [document.title.replace("Stage", "")];
    const skipped = `script, style, code, math, [translate=no], #js-plotly-tester,
        body [lang=en]:not([data-ready])`;
    for (const element of document.body.querySelectorAll("*")) {
        if (element.closest(skipped)) continue;
        for (const name of ["aria-label", "title", "placeholder", "alt"]) {
            texts.push(element.getAttribute(name));
        }
        for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    }
    return texts.filter((text) => /[A-Za-z]{3}/.test(text ?? ""));
}"""
# Scripted clicks are quick, and no finger's, so the guard against double taps lets them by.
PRESS_ONE_IN_EACH = """(luck) => document.querySelectorAll(".sb-content").forEach((content, at) => {
    const buttons = content.querySelectorAll("button:not([aria-disabled=true], :disabled)");
    buttons[Math.floor(luck[at] * buttons.length)]?.click();
})"""
# A player who types no name is given one, and keeps it as if they had.
PLAYERS_NAME = re.compile(r'("computer":[^,]*,"name"|"player"):"[^"]*"')


def test_no_widget_shows_a_word_from_outside_the_catalogue(show, page, monkeypatch):
    monkeypatch.setenv(LANGUAGE_VARIABLE, TEST_LANGUAGE)
    page.add_init_script("window.print = () => {}")
    page.set_viewport_size(PHONE)
    wait_ready(show(*LISTED.values(), "sb.GameTable()"), len(LISTED) + 1)
    fingers, escaped = random.Random(1), set()
    assert_fits(page)
    for _ in range(8):
        escaped.update(settle(page).evaluate(PLAIN_WORDS))
        page.evaluate(PRESS_ONE_IN_EACH, [fingers.random() for _ in range(len(LISTED) + 1)])
    assert not escaped, "\n".join(sorted(escaped))
    # Records are JSON, in which the test language's letters are escaped.
    stored = page.evaluate("[...Object.values(localStorage), ...Object.values(sessionStorage)]")
    assert len(stored) > len(LISTED)
    stored = [PLAYERS_NAME.sub("", text) for text in stored]
    assert not [text for text in stored if re.search(r"(\\u00(e1|e9|ed|f3|fa)){2}", text)]
    page.evaluate("document.querySelector('.sb-content').append('Roll')")
    assert "Roll" in page.evaluate(PLAIN_WORDS)
