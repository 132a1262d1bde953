"""A lesson's guide, worksheets and answer key, as HTML fragments styled by paper.css."""

import re
from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import islice
from string import ascii_lowercase

from ...text import listed, tr, tr_plural
from ..lessons.content import Content
from ..lessons.outline import Outline, Part, ScriptError
from ..lessons.reading import numbered
from ..markup.pictures import picture
from ..markup.prose import html, plain
from ..questions.kinds import Choice, Question
from ..questions.number_questions import Number
from .questions import answer_space, handout, name_and_date, numbered_task, solution, usual_mistakes

_MOST_STAND_INS = 4


def available(outline: Outline) -> tuple[str, ...]:
    """Every lesson has at least a timed plan; the other papers need something to print."""
    printable = outline.questions or outline.of_kind("paper")
    can_stand_in = _checks(outline) and not outline.young
    has = {
        "guide": True,
        "worksheet": printable,
        "support": outline.support or can_stand_in,
        "extension": outline.extension or can_stand_in,
        "key": printable or outline.support or outline.extension,
    }
    return tuple(kind for kind in RENDERERS if has[kind])


def guide(content: Content) -> str:
    """The teacher's section, with the timed plan in its place, or else at the end."""
    parts = content.outline.guide
    words = "".join(_plan(content) if part.kind == "plan" else content.html(part) for part in parts)
    if not any(part.kind == "plan" for part in parts):
        words += f"<h2>{tr('Plan')}</h2>{_plan(content)}"
    return _sheet(content, "guide", tr("Teacher’s guide"), words)


def worksheet(content: Content) -> str:
    """The paper tasks and every numbered question, with room to answer."""
    tasks = _tasks(content, key=False) + _exit_ticket(content, key=False)
    return _sheet(content, "worksheet", tr("Worksheet"), name_and_date() + tasks)


def support(content: Content) -> str:
    """The class's predictions, tasks and exit ticket, around the author's easier questions.

    If there are none, the lesson's first checks stand in, each with a hint.
    """
    outline, easier = content.outline, _blocks(content, content.outline.support, key=False)
    front = later = ""
    for step, parts in _steps(outline):
        shared = [part for part in parts if part.predicts or part.kind == "paper"]
        section = _section(outline.title_of(step), _blocks(content, shared, key=False))
        if step.stage.lower() in ("check", "extension"):
            later += section
        else:
            front += section
    checks = _checks(outline)
    easier = easier or "".join(
        _question(content, part, key=False, hint=_hint(content.question(part)))
        for part in checks[: min((len(checks) + 1) // 2, _MOST_STAND_INS)]
    )
    back = _section(tr("Step by step"), easier, overleaf=bool(front))
    tasks = name_and_date() + front + back + later + _exit_ticket(content, key=False)
    # A pupil need not read that theirs is the easier sheet.
    return _sheet(content, "worksheet", tr("Step by step"), tasks)


def extension(content: Content) -> str:
    """Harder questions, for whoever has finished the worksheet.

    If there are none, pupils explain the last checks' usual mistakes, and pose their own.
    """
    outline = content.outline
    tasks = _blocks(content, outline.extension, key=False) or "".join(
        _question(content, part, key=False, then=_challenge(content.question(part)))
        for part in _checks(outline)[-_MOST_STAND_INS:]
    )
    return _sheet(content, "worksheet sb-roomy", tr("Extension"), name_and_date() + tasks)


def key(content: Content) -> str:
    """Every sheet's answers with their reasons, and what to say to each usual wrong answer."""
    outline = content.outline
    others = {tr("Support: step by step"): outline.support, tr("Extension"): outline.extension}
    answers = _tasks(content, key=True) + _exit_ticket(content, key=True)
    for name, parts in others.items():
        answers += _section(name, _blocks(content, parts, key=True))
    return _sheet(content, "key", tr("Answer key"), answers)


RENDERERS: dict[str, Callable[[Content], str]] = {
    "guide": guide,
    "worksheet": worksheet,
    "support": support,
    "extension": extension,
    "key": key,
}


def every_paper(content: Content) -> dict[str, str]:
    """By kind. A mistake spoils only the papers that need its cell."""
    papers = {}
    for kind in available(content.outline):
        try:
            papers[kind] = RENDERERS[kind](content)
        except ScriptError as error:
            papers[kind] = mistake_sheet(error)
    return papers


def mistake_sheet(error: ScriptError) -> str:
    """What stands in for a paper that cannot be made."""
    title, advice = tr("This lesson has a mistake"), tr("Mend the file, then refresh this page.")
    return (
        f'<article class="sb-handout sb-words"><h1>{title}</h1>'
        f"<p>{escape(str(error))}</p><p>{advice}</p></article>"
    )


def _sheet(content: Content, style: str, name: str, body: str) -> str:
    outline, for_pupils = content.outline, style.startswith("worksheet")
    young = " sb-young" * (outline.young and for_pupils)
    about = [outline.summary * (not for_pupils), content.assumes() * (not young)]
    kicker = f"{numbered(outline.path)[0]} · {name}"
    return handout(style + young, kicker, outline.title, " · ".join(filter(None, about)), body)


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


def _tasks(content: Content, *, key: bool) -> str:
    return "".join(
        _section(
            content.outline.title_of(step),
            _blocks(content, (part for part in parts if not part.exit), key=key),
            # Checks go overleaf, where they cannot give away the predictions.
            overleaf=step.stage.lower() == "check" and not key,
        )
        for step, parts in _steps(content.outline)
    )


def _exit_ticket(content: Content, *, key: bool) -> str:
    ticket = _blocks(content, (part for part in content.outline.questions if part.exit), key=key)
    heading = f"<h2>{tr('Exit ticket')}</h2>{'' if key else name_and_date()}"
    return ticket and f'<section class="sb-exit">{heading}{ticket}</section>'


def _section(title: str, body: str, *, overleaf: bool = False) -> str:
    style = ' class="sb-overleaf"' * overleaf
    return body and f"<h2{style}>{escape(title)}</h2>{body}"


def _blocks(content: Content, parts: Iterable[Part], *, key: bool) -> str:
    blocks, task = [], ""
    for part in parts:
        if part.kind == ("key" if key else "paper"):
            task += content.html(part)
        elif part.kind == "question" and (not part.aside or (key and content.question(part).why)):
            blocks += [_task(task), _question(content, part, key=key)]
            task = ""
    return "".join([*blocks, _task(task)])


def _task(markup: str) -> str:
    return markup and f'<div class="sb-task">{markup}</div>'


def _question(content: Content, part: Part, *, key: bool, hint: str = "", then: str = "") -> str:
    outline, question = content.outline, content.question(part)
    name = tr("On screen") if part.aside else tr("Predict") * question.predict
    prompt = re.sub(
        "^<p>", f'<p><b class="sb-tag">{name}</b> ' if name else "<p>", html(question.prompt)
    )
    if content.assumes(part) not in ("", content.assumes()) and not outline.young:
        prompt += f'<p class="sb-about">{escape(content.assumes(part))}</p>'
    if key and part in content.unconfirmed:
        rest = f'<p class="sb-callout">{escape(content.unconfirmed[part])}</p>'
    elif key:
        rest = solution(question) + usual_mistakes(question)
    else:
        rest = hint + answer_space(question, pips=outline.young)
    return numbered_task(_number_of(part, outline), prompt + rest + then)


def _number_of(part: Part, outline: Outline) -> object:
    """A question that is on paper alone has a letter, so a number always means the screen's."""
    for sheet in (outline.support, outline.extension):
        if part in (asked := [each for each in sheet if each.kind == "question"]):
            rounds, letter = divmod(asked.index(part), len(ascii_lowercase))
            return ascii_lowercase[letter] * (rounds + 1)
    return "" if part.aside else outline.questions.index(part) + 1


def _checks(outline: Outline) -> list[Part]:
    """Those that need no writing. A lesson's checks grow harder."""
    return [it for it in outline.questions if not (it.predicts or it.exit or it.form == "written")]


def _challenge(question: Question) -> str:
    """A usual mistake to explain, if there is one, and a question to pose."""
    slips = (
        tr("Someone answered “{answer}”. What were they thinking?", answer=mark.label)
        for mark in question.wrong.values()
        if mark.feedback
    )
    tasks = [*islice(slips, 1), tr("Make up a harder question like this one, and answer it.")]
    return "".join(f"<p><b>{escape(task)}</b></p>{picture('lines', [2])}" for task in tasks)


def _hint(question: Question) -> str:
    """A usual mistake and its feedback, unless that would give the answer away."""
    if isinstance(question, Choice) and len(question.options) < 3:
        return ""
    answers = [re.sub(r"(?<=\d), .*", "", it) for it in question.answer_label.split(" = ")]
    answers += [str(question.answer)] if isinstance(question, Number) else []
    told = re.compile(rf"(?<![\w/.])({'|'.join(map(re.escape, answers))})(?![\w/])", re.IGNORECASE)
    for mark in question.wrong.values():
        if mark.feedback and not told.search(plain(feedback := html(mark.feedback))):
            slip = escape(tr("Someone answered “{answer}”, which is wrong.", answer=mark.label))
            return f"<blockquote><p><b>{slip}</b></p>{feedback}</blockquote>"
    return ""
