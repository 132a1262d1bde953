"""A lesson's guide, worksheet and answer key, as HTML fragments styled by paper.css."""

import re
from collections.abc import Callable, Iterator
from html import escape

from ...text import listed, tr, tr_as, tr_plural
from ..lessons.content import Content
from ..lessons.outline import Outline, Part
from ..lessons.reading import numbered
from ..markup.pictures import picture
from ..markup.prose import html
from ..questions.kinds import Choice, Question, TilePick, Vote, Written
from ..questions.number_questions import Number
from ..questions.sketch import Sketch


def available(outline: Outline) -> tuple[str, ...]:
    """Every lesson has at least a timed plan; a worksheet and key need something to print."""
    printable = outline.questions or outline.of_kind("paper")
    return ("guide", "worksheet", "key") if printable else ("guide",)


def guide(content: Content) -> str:
    """The teacher's section, with the timed plan in its place, or else at the end."""
    parts = content.outline.guide
    words = "".join(_plan(content) if part.kind == "plan" else content.html(part) for part in parts)
    if not any(part.kind == "plan" for part in parts):
        words += f"<h2>{tr('Plan')}</h2>{_plan(content)}"
    return _sheet(content, "guide", tr("Teacher’s guide"), words)


def worksheet(content: Content) -> str:
    """The paper tasks and every numbered question, with room to answer."""
    tasks = "".join(_tasks(content, key=False))
    return _sheet(content, "worksheet", tr("Worksheet"), _name_and_date() + tasks)


def key(content: Content) -> str:
    """Every answer with its reason, and what to say to each usual wrong answer."""
    return _sheet(content, "key", tr("Answer key"), "".join(_tasks(content, key=True)))


RENDERERS: dict[str, Callable[[Content], str]] = {
    "guide": guide,
    "worksheet": worksheet,
    "key": key,
}


def _sheet(content: Content, kind: str, name: str, body: str) -> str:
    outline = content.outline
    young = " sb-young" * (outline.young and kind == "worksheet")
    about = [outline.summary * (kind != "worksheet"), content.assumes() * (not young)]
    return (
        f'<article class="sb-handout sb-words sb-handout-{kind}{young}"><header>'
        f'<p class="sb-kicker">{tr("Shut the Box")} · {numbered(outline.path)[0]} · {name}</p>'
        f"<h1>{escape(outline.title)}</h1>"
        f'<p class="sb-about">{escape(" · ".join(filter(None, about)))}</p>'
        f"</header>{body}</article>"
    )


def _steps(outline: Outline) -> Iterator[tuple[Part, list[Part]]]:
    starts = [outline.parts.index(step) for step in outline.steps]
    for start, end in zip(starts, [*starts[1:], len(outline.parts)], strict=True):
        yield outline.parts[start], outline.parts[start + 1 : end]


def _plan(content: Content) -> str:
    outline, rows, clock = content.outline, [], 0
    for number, (step, parts) in enumerate(_steps(outline), 1):
        span = f"{clock}–{clock + step.minutes}" if step.minutes else ""
        clock += step.minutes
        asked = [at for at, part in enumerate(outline.questions, 1) if part in parts]
        stage = outline.translation.words(step.stage)
        detail = escape(", ".join(filter(None, [stage, _questions_named(asked)])))
        notes = "".join(content.html(part) for part in parts if part.kind == "teacher")
        rows.append(
            f'<tr><td>{span}</td><th scope="row">{number}. {escape(outline.title_of(step))}'
            f"<small>{detail}</small></th><td>{notes}</td></tr>"
        )
    head = "".join(f"<th>{name}</th>" for name in (tr("Minutes"), tr("Step"), tr("What to do")))
    body = "".join(rows)
    return f'<table class="sb-plan"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def _questions_named(numbers: list[int]) -> str:
    if len(numbers) > 2:
        return tr("questions {first} to {last}", first=numbers[0], last=numbers[-1])
    named = tr_plural("question {list}", "questions {list}", len(numbers), list=listed(numbers))
    return named if numbers else ""


def _tasks(content: Content, *, key: bool) -> Iterator[str]:
    outline = content.outline
    for step, parts in _steps(outline):
        blocks, task = [], ""
        for part in parts:
            if part.kind == ("key" if key else "paper"):
                task += content.html(part)
            elif (
                part.kind == "question"
                and not part.exit
                and (not part.aside or (key and content.question(part).why))
            ):
                blocks += [_task(task), _question(content, part, key=key)]
                task = ""
        if body := "".join([*blocks, _task(task)]):
            # Checks go overleaf, where they cannot give away the predictions.
            overleaf = ' class="sb-overleaf"' * (step.stage.lower() == "check" and not key)
            yield f"<h2{overleaf}>{escape(outline.title_of(step))}</h2>{body}"
    if ticket := [_question(content, part, key=key) for part in outline.questions if part.exit]:
        heading = f"<h2>{tr('Exit ticket')}</h2>{'' if key else _name_and_date()}"
        yield f'<section class="sb-exit">{heading}{"".join(ticket)}</section>'


def _name_and_date() -> str:
    return f'<p class="sb-name"><span>{tr("Name")}</span><span>{tr("Date")}</span></p>'


def _task(markup: str) -> str:
    return markup and f'<div class="sb-task">{markup}</div>'


def _question(content: Content, part: Part, *, key: bool) -> str:
    outline, question = content.outline, content.question(part)
    name = tr("On screen") if part.aside else tr("Predict") * question.predict
    prompt = re.sub(
        "^<p>", f'<p><b class="sb-tag">{name}</b> ' if name else "<p>", html(question.prompt)
    )
    if content.assumes(part) not in ("", content.assumes()) and not outline.young:
        prompt += f'<p class="sb-about">{escape(content.assumes(part))}</p>'
    rest = _solution(question) if key else _answer_space(question, pips=outline.young)
    number = "" if part.aside else outline.questions.index(part) + 1
    return f'<div class="sb-task sb-numbered"><b>{number}</b><div>{prompt}{rest}</div></div>'


def _answer_space(question: Question, *, pips: bool) -> str:
    if isinstance(question, Choice):
        items = "".join(f"<li>{markup}</li>" for markup in question.options.values())
        long = " sb-ticks-long" * (len("".join(question.labels.values())) > 70)
        return f'<ul class="sb-ticks{long}">{items}</ul>'
    if isinstance(question, TilePick):
        tiles = [tile for tile in question.tiles if tile not in question.shut]
        drawn = picture("pips" if pips and max(tiles) <= 9 else "tiles", tiles)
        return f'<p class="sb-ring">{drawn} <small>{tr("Ring your answer.")}</small></p>'
    if isinstance(question, Sketch):
        return _bars(question, [0.0] * len(question.shares))
    if isinstance(question, Written):
        return picture("lines", [2])
    return f'<p class="sb-blank"><span>{tr_as("noun", "Answer")}</span></p>'


def _solution(question: Question) -> str:
    modelled = isinstance(question, Written | Vote) and question.why
    open_ended = tr("A model answer") if modelled else tr("Any answer will do.")
    answer = escape(question.answer_label or open_ended)
    if isinstance(question, Number) and question.tolerance:
        answer += f" <small>{question.tolerance}</small>"
    drawn = _bars(question, question.shares) if isinstance(question, Sketch) else ""
    slips = "".join(
        f"<dt>{escape(mark.label)}</dt><dd>{html(mark.feedback)}</dd>"
        for mark in question.wrong.values()
        if mark.feedback
    )
    slips = slips and f'<p class="sb-about">{tr("If a pupil answers…")}</p><dl>{slips}</dl>'
    return f'<p class="sb-handout-answer">{answer}</p>{drawn}{html(question.why)}{slips}'


def _bars(question: Sketch, shares: list[float]) -> str:
    columns = "".join(
        f'<span><span><i style="height:{share / max(question.shares):.0%}"></i></span>'
        f"{escape(label)}</span>"
        for label, share in zip(question.labels, shares, strict=True)
    )
    axis = f'<p class="sb-handout-axis">{escape(question.axis)}</p>'
    return f'<div class="sb-handout-bars">{columns}</div>{axis}'
