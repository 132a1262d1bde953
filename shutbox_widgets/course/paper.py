"""A lesson's guide, worksheet and answer key, as HTML fragments styled by paper.css."""

import re
from collections.abc import Callable, Iterator
from html import escape

from ..game.words import counted
from ..text import listed
from .content import Content
from .number_questions import Number
from .pictures import picture
from .place import place_of
from .prose import html
from .questions import Choice, Question, TilePick
from .script import QUESTION_KINDS, Part, Script
from .sketch import Sketch


def available(script: Script) -> tuple[str, ...]:
    """Every lesson has at least a timed plan; a worksheet and key need something to print."""
    printable = script.questions or any(part.kind == "paper" for part in script.parts)
    return ("guide", "worksheet", "key") if printable else ("guide",)


def guide(content: Content) -> str:
    """The teacher's section, with the timed plan where it says [plan], or else at the end."""
    script = content.script
    words = content.html(script.guide) if script.guide else ""
    marker = "<p>[plan]</p>"
    if marker not in words:
        words += f"<h2>Plan</h2>{marker}"
    return _sheet(content, "guide", "Teacher’s guide", words.replace(marker, _plan(content)))


def worksheet(content: Content) -> str:
    """The paper tasks and every question, with room to answer."""
    name = '<p class="sb-name"><span>Name</span><span>Date</span></p>'
    return _sheet(content, "worksheet", "Worksheet", name + "".join(_tasks(content, key=False)))


def key(content: Content) -> str:
    """Every answer with its reason, and what to say to each usual wrong answer."""
    return _sheet(content, "key", "Answer key", "".join(_tasks(content, key=True)))


RENDERERS: dict[str, Callable[[Content], str]] = {
    "guide": guide,
    "worksheet": worksheet,
    "key": key,
}


def _sheet(content: Content, kind: str, name: str, body: str) -> str:
    script = content.script
    young = " sb-young" * (script.young and kind == "worksheet")
    about = [script.summary * (kind != "worksheet"), content.assumes() * (not young)]
    return (
        f'<article class="sb-handout sb-words sb-handout-{kind}{young}"><header>'
        f'<p class="sb-kicker">Shut the Box · {place_of(script.path).label} · {name}</p>'
        f"<h1>{escape(script.title)}</h1>"
        f'<p class="sb-about">{escape(" · ".join(filter(None, about)))}</p>'
        f"</header>{body}</article>"
    )


def _steps(script: Script) -> Iterator[tuple[Part, list[Part]]]:
    starts = [script.parts.index(step) for step in script.steps]
    for start, end in zip(starts, [*starts[1:], len(script.parts)], strict=True):
        yield script.parts[start], script.parts[start + 1 : end]


def _plan(content: Content) -> str:
    script, rows, clock = content.script, [], 0
    for number, (step, parts) in enumerate(_steps(script), 1):
        span = f"{clock}–{clock + step.minutes}" if step.minutes else ""
        clock += step.minutes
        asked = [at for at, part in enumerate(script.questions, 1) if part in parts]
        numbers = f"{asked[0]} to {asked[-1]}" if len(asked) > 2 else listed(asked)
        questions = asked and f"{counted(len(asked), 'question').split()[1]} {numbers}"
        detail = escape(", ".join(filter(None, [step.stage, questions or ""])))
        notes = "".join(content.html(part) for part in parts if part.kind == "teacher")
        rows.append(
            f'<tr><td>{span}</td><th scope="row">{number}. {escape(step.text)}'
            f"<small>{detail}</small></th><td>{notes}</td></tr>"
        )
    head = "<tr><th>Minutes</th><th>Step</th><th>What to do</th></tr>"
    return f'<table class="sb-plan"><thead>{head}</thead><tbody>{"".join(rows)}</tbody></table>'


def _tasks(content: Content, *, key: bool) -> Iterator[str]:
    script = content.script
    for step, parts in _steps(script):
        blocks = []
        for part in parts:
            if part.kind in QUESTION_KINDS:
                blocks.append(_question(content, part, key=key))
            elif part.kind == ("key" if key else "paper"):
                blocks.append(f'<div class="sb-task">{content.html(part)}</div>')
        if blocks:
            # Checks go overleaf, where they cannot give away the predictions.
            overleaf = ' class="sb-overleaf"' * (step.stage.lower() == "check" and not key)
            yield f"<h2{overleaf}>{escape(step.text)}</h2>{''.join(blocks)}"


def _question(content: Content, part: Part, *, key: bool) -> str:
    script, question = content.script, content.question(part)
    tag = '<b class="sb-tag">Predict</b> ' * question.predict
    prompt = re.sub("^<p>", f"<p>{tag}", html(question.prompt))
    if part.rules and not script.young:
        prompt += f'<p class="sb-about">{escape(content.assumes(part))}</p>'
    rest = _solution(question) if key else _answer_space(question, pips=script.young)
    return (
        f'<div class="sb-task sb-numbered"><b>{script.questions.index(part) + 1}</b>'
        f"<div>{prompt}{rest}</div></div>"
    )


def _answer_space(question: Question, *, pips: bool) -> str:
    if isinstance(question, Choice):
        items = "".join(f"<li>{markup}</li>" for markup in question.options.values())
        long = " sb-ticks-long" * (len("".join(question.options)) > 70)
        return f'<ul class="sb-ticks{long}">{items}</ul>'
    if isinstance(question, TilePick):
        tiles = [tile for tile in question.tiles if tile not in question.shut]
        drawn = picture("pips" if pips and max(tiles) <= 9 else "tiles", tiles)
        return f'<p class="sb-ring">{drawn} <small>Ring your answer.</small></p>'
    if isinstance(question, Sketch):
        return _bars(question, [0.0] * len(question.shares))
    return '<p class="sb-blank"><span>Answer</span></p>'


def _solution(question: Question) -> str:
    answer = escape(question.answer_label or "Any answer will do.")
    if isinstance(question, Number) and question.tolerance:
        answer += f" <small>{question.tolerance}</small>"
    drawn = _bars(question, question.shares) if isinstance(question, Sketch) else ""
    slips = "".join(
        f"<dt>{escape(mark.label)}</dt><dd>{html(mark.feedback)}</dd>"
        for mark in question.wrong.values()
        if mark.feedback
    )
    slips = slips and f'<p class="sb-about">If a pupil answers…</p><dl>{slips}</dl>'
    return f'<p class="sb-handout-answer">{answer}</p>{drawn}{html(question.why)}{slips}'


def _bars(question: Sketch, shares: list[float]) -> str:
    columns = "".join(
        f'<span><span><i style="height:{share / max(question.shares):.0%}"></i></span>'
        f"{escape(label)}</span>"
        for label, share in zip(question.labels, shares, strict=True)
    )
    axis = f'<p class="sb-handout-axis">{escape(question.axis)}</p>'
    return f'<div class="sb-handout-bars">{columns}</div>{axis}'
