"""The Markbook panel: pupils by assignments, and one assignment by question."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from .....classroom import assignments
from .....classroom.assignments import Work
from .....classroom.marks import Marks, Result, rule
from .....course.assignments.attempt import Row, kind_of_mistake
from .....course.assignments.hand_ins import LARGEST_FILE
from .....course.practice.series import Series
from .....course.practice.topics import SET_SIZE
from .....text import current_language, listed, tr
from .....ui.intents import intent
from ....pages.catalogue import Catalogue, Page
from ...running_class import Classroom
from ..work_list import lesson_page, name_of
from .hand_ins import WhoseHandIn, attempt_in, lesson_items, queries
from .parts import Pupil, TeacherOption, class_list, token_of

_MISTAKES_SHOWN = 5

Standing = Literal["finished", "begun", "missing", "unset"]
# A standing, and a mark and what it is out of.
Total = tuple[Standing, int, int]


class Said(NamedTuple):
    """A question and its `answer`, what a pupil `typed`, and what is said of a usual `mistake`."""

    prompt: str
    answer: str
    typed: str
    mistake: str


class MarkedAnswer(TypedDict):
    """The teacher can mark it if it is `open`, and has done so if it is `ruled`."""

    id: str
    prompt: str
    answer: str
    typed: str
    right: bool | None
    open: bool
    ruled: bool


class MarkbookLine(TypedDict):
    """With one piece of work chosen there is one total, and its `answers`."""

    alias: str
    name: str
    totals: list[Total]
    answers: list[MarkedAnswer]


class MarkbookTab(TypedDict):
    """`work` is newest first. Each of `mistakes` is what is said of it, and who made it."""

    work: list[TeacherOption]
    chosen: str
    lines: list[MarkbookLine]
    questions: list[str]
    missing: str
    mistakes: list[tuple[str, str]]
    queries: list[WhoseHandIn]
    largest: int


def markbook_view(room: Classroom, choice: str, pages: list[Page]) -> MarkbookTab:
    """`choice` is the id of a piece of work, or else all are shown."""
    marks, pupils = Marks(room.background_store), class_list(room)
    newest = marks.work[::-1]
    chosen = next((work for work in newest if work.id == choice), None)
    shown = [chosen] if chosen else newest
    asked = assignments.asked_about(room.background_store)
    view: MarkbookTab = {
        "work": [{"value": work.id, "label": name_of(work, pages)} for work in newest],
        "chosen": chosen.id if chosen else "",
        "lines": [],
        "questions": [],
        "missing": "",
        "mistakes": [],
        "queries": [it for work in shown if work.id in asked for it in queries(room, work, pupils)],
        "largest": LARGEST_FILE,
    }
    rows = _rows(room, marks, chosen, pupils, pages) if chosen else {}
    for pupil in pupils:
        results = [marks.result(work, pupil.token) for work in shown]
        totals = [_total(*pair, pupil) for pair in zip(shown, results, strict=True)]
        answers = _answers(chosen, results[0], rows[pupil]) if chosen else []
        if not chosen or totals[0][0] != "unset":
            view["lines"].append(
                {"alias": pupil.alias, "name": pupil.name, "totals": totals, "answers": answers}
            )
    if chosen:
        view["questions"] = [each["prompt"] for each in chosen.questions.values()]
        late = [line["name"] for line in view["lines"] if line["totals"][0][0] != "finished"]
        view["missing"] = tr("Not handed in: {names}", names=listed(late)) if late else ""
        view["mistakes"] = _mistakes(marks, chosen, rows)
    return view


def _total(work: Work, result: Result | None, pupil: Pupil) -> Total:
    if not result:
        return "missing" if work.is_for(pupil.token) else "unset", 0, 0
    return "finished" if result.finished else "begun", result.right, result.out_of


def _rows(
    room: Classroom, marks: Marks, work: Work, pupils: list[Pupil], pages: list[Page]
) -> dict[Pupil, dict[str, Said]]:
    """The words of each question that each pupil was asked, and of their answer."""
    attempts = {row["pupil"]: row for row in assignments.attempts(room.background_store, work.id)}
    items = lesson_items(work, pages) if attempts and lesson_page(work, pages) else ()

    def of(pupil: str) -> dict[str, Said]:
        if attempt := attempts.get(pupil):
            record = attempt["record"]
            rows = (
                attempt_in(record).marked(items) if items else _marked(record, current_language())
            )
            return {
                work.question_id(row.id): Said(row.prompt, row.answer, row.typed, row.mistake)
                for row in rows
            }
        said = {}
        for id, row in marks.rows(work, pupil).items() if work.kind != "quiz" else ():
            said[id] = Said(work.questions[id]["prompt"], "", row["answer"], row["mistake"])
            if work.series:
                series = Series(row["topic"], row["level"], row["seed"])
                question = series.questions(row["number"] // SET_SIZE)[row["number"] % SET_SIZE]
                said[id] = Said(question.plain_prompt, question.answer_label, *said[id][2:])
        return said

    return {pupil: of(pupil.token) for pupil in pupils}


@lru_cache(maxsize=128)
def _marked(record: str, language: str) -> list[Row]:
    """Kept, as a quiz that is under way is looked at twice a second."""
    return attempt_in(record).marked()


def _answers(work: Work, result: Result | None, said: dict[str, Said]) -> list[MarkedAnswer]:
    if not result:
        return []
    answers: list[MarkedAnswer] = []
    for id, asked in work.questions.items():
        mark = result.marks.get(id)
        words = said.get(id, Said(asked["prompt"], "", mark.response if mark else "", ""))
        left_out = False if asked["marking"] == "automatic" and result.finished else None
        answers.append(
            {
                "id": id,
                "prompt": words.prompt,
                "answer": words.answer,
                "typed": words.typed,
                "right": mark.right if mark else left_out,
                "open": bool(mark) and asked["marking"] != "none",
                "ruled": bool(mark and mark.ruled),
            }
        )
    return answers


def _mistakes(
    marks: Marks, work: Work, said: dict[Pupil, dict[str, Said]]
) -> list[tuple[str, str]]:
    alike = defaultdict(list)
    for pupil, own in said.items():
        result = marks.result(work, pupil.token)
        for id, mark in result.marks.items() if result else ():
            if mark.right is False and id in own and (mistake := own[id].mistake):
                alike[kind_of_mistake(mistake)].append((mistake, pupil.name))
    return [
        (f"{len(made)} × {made[0][0]}", listed(list(dict.fromkeys(name for _, name in made))))
        for made in sorted(alike.values(), key=len, reverse=True)[:_MISTAKES_SHOWN]
    ]


def markbook_sheet(view: MarkbookTab) -> list[list[object]]:
    """The page as a spreadsheet."""
    head: list[object] = [tr("Alias"), tr("Name")]
    columns = tr("State"), tr("Mark"), tr("Out of")
    states = {"finished": tr("Finished"), "begun": tr("Begun"), "missing": tr("Not begun")}
    for work in view["work"]:
        if view["chosen"] in ("", work["value"]):
            head += [f"{work['label']}: {column}" for column in columns]
    numbers = range(1, len(view["questions"]) + 1)
    head += [tr("Question {number}", number=number) for number in numbers]
    rows = [[*head, *(tr("Answer {number}", number=number) for number in numbers)]]
    for line in view["lines"]:
        row: list[object] = [line["alias"], line["name"]]
        for standing, *mark in line["totals"]:
            row.append(states.get(standing))
            row += mark if standing in ("finished", "begun") else (None, None)
        row += [None if it["right"] is None else int(it["right"]) for it in line["answers"]]
        rows.append([*row, *(it["typed"] for it in line["answers"])])
    return rows


@dataclass
class Marking:
    room: Classroom
    catalogue: Catalogue

    @intent(limit=2000)
    def _on_mark(self, id: str, alias: str, question: str, right: bool | None) -> None:
        """Mark writing, or overrule a mark. None takes that back."""
        rule(self.room.background_store, id, token_of(self.room, alias), question, right)
