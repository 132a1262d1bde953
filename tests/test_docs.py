import re
from pathlib import Path

import pytest

import shutbox_widgets as sb

ROOT = Path(__file__).parents[1]
FILES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
PAGES = {page: page.read_text("utf-8") for page in FILES}
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", sorted(p.name for p, t in PAGES.items() if EXAMPLE.search(t)))
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = next(text for path, text in PAGES.items() if path.name == page), {}
    for example in EXAMPLE.finditer(text):
        padding = "\n" * text.count("\n", 0, example.start(1))
        exec(compile(padding + example[1], page, "exec"), names)


def test_links_lead_to_files_and_headings():
    broken = []
    for page, text in PAGES.items():
        prose = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL)
        for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = (page.parent / file).resolve() if file else page
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
            if not target.exists() or (heading and heading not in anchors):
                broken.append(f"{page.name}: {file}#{heading}")
    assert not broken


def test_every_public_name_is_in_the_manual():
    manual = " ".join(PAGES.values())
    assert not [name for name in sb.__all__ if not re.search(rf"[`.]{name}\b", manual)]
