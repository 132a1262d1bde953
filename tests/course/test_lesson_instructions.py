"""Our lessons' words, against what a pupil has on the screen when they read them."""

import json
import re
from functools import cache

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.lessons.reading import content_of as fresh_content_of
from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.course.questions.kinds import Vote
from shutbox_widgets.course.questions.number_questions import Number
from shutbox_widgets.text import speaking
from tests.course.pupil import NOTEBOOKS, content_of, write_notebook

each_lesson = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)

# Any other bold phrase that starts with a capital names a control.
TERMS = {
    *("List the totals", "Count the outcomes", "Divide by 36"),
    *("Expected", "Luck", "Mistakes", "Leave 1 and 4.", "Leave 2 and 3."),
    *("Venn diagram", "A and B", "A or B", "Game A", "Game B", "A:", "B:"),
}


def step_of(lesson, number):
    content = content_of(NOTEBOOKS[lesson - 1])
    outline = content.outline
    return content, [part for part in outline.parts if outline.step_of(part) == number]


def activities_in(content, parts):
    return [it for part in parts if part.kind == "activity" for it in content.outputs(part)]


def shown_by(widget):
    return json.dumps(widget._view(), ensure_ascii=False, default=str)


def controls_of(widget):
    """Some appear only once a turn has been played."""
    before = shown_by(widget)
    if isinstance(widget, sb.StrategyLab):
        widget._act("play", turns=1)
    while isinstance(widget, sb.Board) and not widget.turn.over:
        turn = widget.turn
        widget.turn = turn.shut(turn.legal_moves[0]) if turn.total else turn.roll(6, 6)
    in_script = widget._esm + json.dumps(widget._frame["words"], ensure_ascii=False)
    return before + shown_by(widget) + in_script


def words_of(content, part):
    if part.kind == "question":
        question = content.question(part)
        return prose.html(f"{question.prompt}\n\n{question.why}")
    return content.html(part) if part.kind == "words" else ""


@cache
def bold_in(path, language):
    with speaking(language):
        content = fresh_content_of(path)
        return content, [
            (content.outline.step_of(part), phrase.strip("“”«»"))
            for part in content.outline.parts
            if not part.exit
            for phrase in re.findall("<strong>(.*?)</strong>", words_of(content, part))
        ]


@pytest.mark.parametrize("language", ["en", "es"])
@each_lesson
def test_each_control_that_a_step_names_is_in_its_activity(path, language):
    (_, english), (content, named) = bold_in(path, "en"), bold_in(path, language)
    outline = content.outline
    for (step, phrase), (_, control) in zip(english, named, strict=True):
        if phrase[0].isupper() and phrase not in TERMS:
            parts = [part for part in outline.parts if outline.step_of(part) == step]
            with speaking(language):
                on_view = "".join(map(controls_of, activities_in(content, parts)))
            assert re.search(f'"{re.escape(control)}[":]', on_view), (step, control)


@each_lesson
def test_no_earlier_words_quote_the_answer_to_a_question(path):
    content, said = content_of(path), ""
    for part in content.outline.parts:
        if part.kind == "question" and isinstance(question := content.question(part), Number):
            # Shorter figures, such as 1/6, come up by chance.
            for figure in re.findall(r"\d+\.\d\d+|\d+/\d{3,}|\d{3,}", question.answer_label):
                assert not re.search(rf"(?<![\d/]){re.escape(figure)}(?![\d/])", said), part.name
        if not part.predicts:
            said += prose.plain(words_of(content, part))


@each_lesson
def test_a_vote_with_a_right_answer_gives_it(path):
    content = content_of(path)
    questions = map(content.question, content.outline.of_kind("question"))
    assert all(each.answer for each in questions if isinstance(each, Vote) and each.why)
    assert "Any answer will do" not in paper.key(content)


def test_a_vote_shows_its_model_answer_on_screen_and_in_the_key(tmp_path):
    path = write_notebook(
        tmp_path / "mine.ipynb",
        "# Mine\n\n## One",
        "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
        "py lesson.ponder('vote', 'Which?', ['This', 'That'], model='That, mostly.')",
    )
    attempts = Progress(content := content_of(path)).attempts("mine/vote")
    assert "mostly" not in str(attempts.view())
    attempts.respond("This")
    assert "That, mostly." in attempts.view()["verdict"]["html"]
    assert "A model answer" in paper.key(content)


def test_a_wrong_cell_of_the_two_way_table_is_corrected_and_holds_nobody_up():
    pupil = Progress(content_of(NOTEBOOKS[8]), preview=True)
    attempts = pupil.attempts("09-this-that-or-both/outside")
    assert attempts.respond("both").correct is None
    verdict = attempts.view()["verdict"]
    assert verdict["title"] == "The answer: Not A and not B"
    assert "overlap" in verdict["html"]
    assert (attempts.done, pupil.tally()) == (True, (0, 0))


def test_three_dice_are_charted_when_the_pupil_is_told_to_look():
    content, parts = step_of(3, 8)
    assert [part.name for part in parts if part.name and not part.exit] == [
        "leaders",
        "three-dice",
        "more dice",
    ]
    assert (
        "Now set **Dice**" in parts[parts.index(content.outline.of_kind("activity")[-1]) - 1].text
    )
    (sums,) = activities_in(content, parts)
    sums.dice = 3
    assert sums._view()["chart"]


def test_the_venn_diagram_does_not_say_when_adding_works():
    (events,) = activities_in(*step_of(9, 4))
    for total in (8, 9, 6, 5):
        events.b = ("total", total)
        assert events._view()["answer"] == {"title": "Shaded: A or B", "forms": [], "working": []}


def test_the_keys_two_way_table_is_the_one_on_the_screen():
    content, parts = step_of(9, 6)
    (events,) = activities_in(content, parts)
    key = "".join(content.html(part) for part in parts if part.kind == "key")
    on_screen = [cell["count"] for _, row in events._view()["table"]["rows"] for cell in row]
    assert re.findall(r"<td>(\d+)</td>", key) == on_screen


def test_putting_back_makes_the_branches_alike_and_changes_no_other_tree():
    def second_branches(tree):
        figures = [branch["figure"] for branch in tree._view()["diagram"]["branches"][2:]]
        return [f"{figure['top']}/{figure['bottom']}".strip("/") for figure in figures]

    counts, chances = activities_in(*step_of(10, 6))
    assert second_branches(chances) == ["3/8", "5/8", "4/8", "4/8"]
    chances.space = sb.SampleSpace.draw(range(1, 10), 2, replace=True)
    assert second_branches(chances) == ["4/9", "5/9"] * 2
    for tree in (counts, *activities_in(*step_of(10, 8))):
        assert second_branches(tree) == ["12", "20", "20", "20"]
        assert not tree._view()["experiment"]
