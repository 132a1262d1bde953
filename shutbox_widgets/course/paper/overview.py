"""Which lessons teach each topic and meet each standard, from what the lessons themselves say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import pairwise
from urllib.parse import quote

from markdown_it.token import Token

from ...text import tr
from ..lessons.outline import Outline, as_plain
from ..lessons.reading import numbered
from ..markup import prose

_CODES = re.compile(r"(.*?)((?:[A-Z]\d+(?:, | \w{1,3} ))+[A-Z]\d+)")


def overview(lessons: Sequence[Outline]) -> str:
    """An HTML fragment styled by paper.css, whose links lead to the lessons' guides."""
    course = []
    by_topic: dict[str, list[str]] = defaultdict(list)
    by_standard: dict[str, list[str]] = defaultdict(list)
    for outline in lessons:
        address = f"/teacher/{quote(outline.path.stem)}/guide"
        link = f'<a href="{address}">{escape(outline.title)}</a>'
        topics = outline.topics
        ages = f'<span class="sb-unbroken">{escape(outline.ages)}</span>'
        place = f"<br><small>{escape(numbered(outline.path)[0])}</small>"
        course.append((link + place, ages, escape(", ".join(topics))))
        for topic in topics:
            by_topic[topic].append(link)
        for standard, use in standards_of(outline):
            by_standard[standard].append(f"{link}<br><small>{escape(use)}</small>")
    tables = {
        tr("By lesson"): _table([tr("Lesson"), tr("Ages"), tr("Topics")], course),
        tr("By topic"): _index(tr("Topic"), by_topic),
        tr("By standard"): _index(tr("Standard"), by_standard),
    }
    body = "".join(f"<h2>{name}</h2>{table}" for name, table in tables.items())
    header = f"<header><h1>{tr('Topics and standards')}</h1></header>"
    return f'<article class="sb-handout sb-words sb-handout-guide">{header}{body}</article>'


def standards_of(outline: Outline) -> Iterator[tuple[str, str]]:
    """The rows of the table under the guide's 'Standards'. 'GCSE P4 and P6' is two standards."""
    row = list[str]()
    for before, token in pairwise(guide_section(outline, "standards")):
        if before.type == "td_open":
            row.append(as_plain(outline.translation.phrase(token.content)))
        elif token.type == "tr_close":
            if row:
                yield from ((name, " ".join(row[1:])) for name in _each_standard(row[0]))
            row = []


def guide_section(outline: Outline, heading: str) -> Iterator[Token]:
    """The blocks under a heading of the guide, in English. Nothing is run."""
    guide = "\n\n".join(part.text for part in outline.guide if not part.code)
    is_inside = False
    for before, token in pairwise(prose.parser().disable("inline").parse(guide)):
        if before.type == "heading_open":
            is_inside = token.content.lower() == heading
        elif is_inside:
            yield token


def _each_standard(names: str) -> list[str]:
    found = _CODES.fullmatch(names)
    return [found[1] + code for code in re.findall(r"[A-Z]\d+", found[2])] if found else [names]


def _index(heading: str, entries: dict[str, list[str]]) -> str:
    rows = [
        (escape(name), "".join(f"<p>{entry}</p>" for entry in entries[name]))
        for name in sorted(entries, key=str.lower)
    ]
    return _table([heading, tr("Lessons")], rows)


def _table(headings: list[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
