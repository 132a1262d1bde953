"""Finds English on a page that should be in Spanish."""

import re
from functools import cache
from pathlib import Path

from shutbox_widgets.text import catalogues

ROOT = Path(__file__).parents[2]
# Hidden parts count, and so does what is only spoken.
_TEXTS = """() => {
    const texts = [document.title.replace("Stage", "")];
    const skipped = "script, style, code, math, #js-plotly-tester, .sb-site-language option";
    for (const element of document.body.querySelectorAll("*")) {
        if (element.closest(skipped)) continue;
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
            texts.push(element.getAttribute(name));
        }
        if (element.matches("noscript")) texts.push(element.textContent.replace(/<[^>]*>/g, ""));
        else for (const node of element.childNodes) {
            if (node instanceof Text) texts.push(node.data);
        }
    }
    return texts.filter(Boolean);
}"""
# These count even where a translation has left them in.
_ALWAYS = {"the", "and", "you", "your", "with", "is", "are", "what", "how"}
# 0.17 and 16.7%, but not 1.080, an address, a version, or a standard such as 7.SP.C.5.
_ENGLISH_NUMBER = re.compile(r"(?<![\w.])(?<!iPadOS )(0\.\d+|\d+\.(\d\d?|\d{4,}))(?!\.?\w)")


def english_on(page):
    """Each text that has an English word or a decimal point."""
    return {
        text
        for text in page.evaluate(_TEXTS)
        if _words(text) & _only_english() or _ENGLISH_NUMBER.search(text)
    }


@cache
def _only_english():
    """The words of our messages and lessons that none of their translations has."""
    files = [catalogues.CATALOGUES / "es.po", *ROOT.glob("*/locale/es/*.po")]
    entries = [entry for file in files for entry in catalogues.read(file).entries.values()]
    english = _words(" ".join(f"{entry.message} {entry.plural}" for entry in entries))
    return english - _words(" ".join(form for entry in entries for form in entry.forms)) | _ALWAYS


def _words(text):
    outside_code = re.sub(r"\{\w+\}|`[^`]*`|\S*[\d/_]\S*", " ", text)
    return set(re.findall(r"[^\W\d]{2,}", outside_code.lower()))
