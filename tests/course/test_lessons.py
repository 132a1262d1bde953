"""Our lessons: their shape, and their answers against figures worked out apart from them."""

import json
import os
import random
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.lessons.tallest_bar import chance_of_tallest
from shutbox_widgets.course.lessons.units import TEACHING_ORDER
from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.course.paper.overview import overview, standards_of
from tests.course.pupil import LESSONS, NOTEBOOKS, ROOT, SAMPLES, content_of, right_response
from tests.refresh_notebooks import KEPT_TYPES, all_notebooks

each_lesson = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)

FINISHED = json.loads((SAMPLES / "lessons-finished-v1.json").read_bytes())
FINISHED_LATER = json.loads((SAMPLES / "lessons-finished-v2.json").read_bytes())
GUIDE_HEADINGS = [
    "Goals",
    "Standards",
    "Plan",
    "Misconceptions",
    "Talk about it",
    "Support and extension",
    "With real dice and no devices",
]


def question(lesson, name):
    content = content_of(NOTEBOOKS[lesson - 1])
    return next(content.question(it) for it in content.outline.questions if it.name == name)


def guide_of(lesson):
    return prose.plain(paper.guide(content_of(NOTEBOOKS[lesson - 1])))


def test_lessons_are_numbered_without_a_gap():
    assert len(NOTEBOOKS) >= 8
    assert [int(path.name[:2]) for path in NOTEBOOKS] == list(range(1, len(NOTEBOOKS) + 1))


@each_lesson
def test_a_lesson_has_every_stage_and_a_full_guide(path):
    content = content_of(path)
    outline = content.outline
    assert proofread(content).startswith("All is well")
    stages = list(dict.fromkeys(step.stage for step in outline.steps))
    assert stages == ["Hook", "Predict", "Experiment", "Explain", "Check", "Extension"]
    assert 25 <= outline.minutes <= 60
    predictions = {part.name for part in outline.questions if part.predicts}
    assert {part.name for part in outline.of_kind("reveal")} == predictions != set()
    assert len(outline.questions) - len(predictions) >= 5
    assert sum(part.exit for part in outline.questions) in (3, 4)
    assert outline.young or any(part.form == "written" for part in outline.questions)
    assert len({outline.step_of(part) for part in outline.of_kind("teacher")}) == len(outline.steps)
    assert re.findall("<h2>(.*?)</h2>", paper.guide(content)) == GUIDE_HEADINGS
    assert all([outline.blurb, outline.ages, outline.topics, list(standards_of(outline))])


@each_lesson
def test_the_prose_has_no_template_marks_and_asks_nothing_that_cannot_be_answered(path):
    cells = json.loads(path.read_bytes())["cells"]
    markdown = "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    assert not re.search(r"\{\{|\[(dice|tiles|grid|lines|reveal|activity)\b", markdown)
    words = [part.text for part in content_of(path).outline.of_kind("words") if not part.code]
    assert not [text for text in words if "?" in re.sub("“.*?”", "", text, flags=re.DOTALL)]


@each_lesson
def test_each_usual_wrong_answer_gets_its_own_feedback(path):
    content = content_of(path)
    for each in map(content.question, content.outline.questions):
        assert each.why
        assert each.kind == "written" or each.mark(right_response(each)).right
        for usual in each.wrong.values() if each.kind != "sketch" else ():
            mark = each.mark(usual.label)
            assert usual.feedback
            assert (mark.right, mark.feedback) == (False, usual.feedback)


@pytest.mark.parametrize("name", FINISHED)
def test_a_lesson_finished_under_the_first_release_is_still_finished(name):
    record = FINISHED[name]
    pupil = Progress(content_of(LESSONS / f"{name}.ipynb"), record)
    cards = [pupil.view(part) for part in pupil.reached()]
    assert (pupil.step, pupil.step_done) == (len(pupil.outline.steps), True)
    tries = [card["tries"] for card in cards if card["type"] == "question" and card["done"]]
    assert sorted(tries) == sorted(len(each["responses"]) for each in record["answers"].values())
    assert set(pupil.record()["answers"]) <= {part.name for part in pupil.outline.questions}


@pytest.mark.parametrize("name", FINISHED_LATER)
def test_a_lesson_finished_under_the_second_release_keeps_its_votes_and_its_mark(name):
    record = FINISHED_LATER[name]["record"]
    pupil = Progress(content_of(LESSONS / f"{name}.ipynb"), record)
    cards = [pupil.view(part) for part in pupil.reached() if part.kind == "question"]
    tries = {card["id"].split("/")[1]: card["tries"] for card in cards if card["done"]}
    assert tries == {id: len(each["responses"]) for id, each in record["answers"].items()}
    assert list(pupil.tally()) == FINISHED_LATER[name]["tally"]


@pytest.mark.parametrize(
    ("lesson", "name", "right", "usual_wrong"),
    [
        (1, "how-many-more", "3", ["13"]),
        (1, "seven-with-three", "👍 Yes", ["👎 No"]),
        (2, "ways-for-eight", "6", ["4", "7"]),
        (2, "twelve-rolled", "No", ["Yes"]),
        (3, "seven", "6/36", ["1/11", "3/21"]),
        (3, "eleven-or-twelve", "11", ["They are equally likely"]),
        (4, "twelve-or-120", "12 times", ["120 times"]),
        (4, "next-roll", "1/6", ["1"]),
        (5, "three-and-four", "11/36", ["5/36", "3/11"]),
        (5, "four-alone", "One die", ["Two dice"]),
        (5, "shut-both", "1/18", ["1/36"]),
        (6, "seven-alone", "5.83", ["7", "3.5"]),
        (7, "ten-turns", "48%", ["29%"]),
        (8, "best-to-shut", "1 4", ["2 3"]),
        (8, "shut-two-and-five", "14/81", ["1/6"]),
        (8, "bonus", "33.5", ["0"]),
        (9, "double-or-eight", "10/36", ["11/36"]),
        (9, "from-a-table", "0.68", ["43/50"]),
        (10, "eight-given-double", "1/6", ["1/5", "1/36"]),
        (10, "both-even", "1/6", ["16/81"]),
        (10, "backwards", "3/8", ["4/9"]),
        (11, "three-open", "84", ["504", "27"]),
        (11, "all-boards", "512", ["81"]),
        (12, "median", "9", ["5", "11"]),
        (12, "interquartile-range", "14", ["30"]),
        (13, "five-and", "5", ["4"]),
        (13, "double-four", "8", ["6"]),
        (14, "nine-and-six", "3", ["15"]),
        (15, "lone-seven", "0", ["1/7"]),
        (15, "even-number", "C", ["A"]),
        (16, "red", "3/8", ["3/5", "1/2"]),
        (16, "not-red", "5/8", ["3/8"]),
        (17, "estimate", "0.31", ["1/2"]),
        (17, "in-a-thousand", "310", ["500"]),
    ],
)
def test_known_answers(lesson, name, right, usual_wrong):
    asked = question(lesson, name)
    assert asked.mark(right).right
    assert all(asked.mark(each) in asked.wrong.values() for each in usual_wrong)


@each_lesson
def test_an_exit_ticket_holds_nobody_up(path):
    content = content_of(path)
    pupil = Progress(content)
    for step in range(2, len(content.outline.steps) + 2):
        for part in pupil.reached():
            if part.kind == "question" and not (part.exit or pupil.is_done(part.name)):
                tries = pupil.attempts(pupil.view(part)["id"])
                tries.respond(right_response(tries.question))
        pupil.go_on(step)
    labels = [pupil.view(part)["label"] for part in pupil.reached() if part.exit]
    assert {label.partition(" · ")[0] for label in labels} == {"Exit ticket"}
    assert pupil.step_done


@each_lesson
def test_from_age_ten_a_lesson_ends_away_from_the_game(path):
    content = content_of(path)
    last = content.question(content.outline.questions[-1]).plain_prompt
    in_the_game = re.search(r"\b(tiles?|dice|die|rolls?|penalt\w+|shut|board)\b", last)
    assert not in_the_game or int(content.outline.ages.partition("–")[0]) < 10


def test_known_figures_reach_the_words():
    assert all(figure in question(4, "twelve-or-120").why for figure in ("32%", "1.3%"))
    assert all(figure in question(8, "best-to-shut").why for figure in ("37/324", "1/9"))
    assert all(figure in question(8, "same-move").why for figure in ("4.11", "4.21"))


def test_the_claims_that_the_guides_make_in_words():
    def ignoring_order(dice):
        rolls = sb.SampleSpace.roll(*[sb.Die(6)] * dice)
        return Counter(map(sum, rolls.distribution(lambda *faces: tuple(sorted(faces)))))

    def claimed(pattern):
        return [int(number) for number in re.search(pattern, guide_of(3)).groups()]

    two, three = ignoring_order(2), ignoring_order(3)
    assert claimed(r"There are (\d+) outcomes, because") == [two.total()]
    tied = [total for total in two if two[total] == max(two.values())]
    assert claimed(r"makes (\d+), (\d+) and (\d+) tie") == sorted(tied)
    first, second = claimed(r"(\d+) as rare as (\d+)")
    assert two[first] == two[second] > 0
    sums = claimed(r"(\d+) and (\d+) can each be written as a sum of three faces in six ways")
    assert [three[total] for total in sums] == [6, 6]
    assert "They then tie on both goals" in guide_of(8)
    for goal in ("score", "shut"):
        best = sb.solve(sb.Rules(), goal)
        assert best.exact({1, 4}) == best.exact({2, 3})


def test_the_guides_solutions_to_the_coding_tasks():
    rules = sb.presets.two_dice
    league, prize = sb.solve(rules), sb.solve(rules, "shut")
    for tile in rules.tiles:
        assert tile * (1 - (6 - abs(tile - 7)) / 36) == pytest.approx(league.value({tile}))
    fewest = sb.evaluate(rules, lambda turn: min(turn.legal_moves, key=len))
    assert f"That scores {fewest.mean:.2f}" in guide_of(7)

    def for_the_prize(turn):
        return min(turn.legal_moves, key=lambda move: -prize.value(turn.shut(move).open))

    assert sb.evaluate(rules, for_the_prize).shut_chance == pytest.approx(prize.value())


def test_the_manual_lists_each_lesson_as_it_is():
    manual = (ROOT / "docs/teaching/lessons.md").read_text("utf-8")
    outlines = [content_of(path).outline for path in NOTEBOOKS]
    outlines.sort(key=lambda outline: list(TEACHING_ORDER).index(outline.path.stem))
    assert re.findall(r"(?m)^\|[^|]*\| ([^|]*) \| (\d+–\d+) \|", manual) == [
        (outline.title, outline.ages) for outline in outlines
    ]


def test_the_overview_leads_from_a_topic_or_a_standard_to_its_lessons():
    page = overview([content_of(path).outline for path in NOTEBOOKS])

    def lessons_for(name):
        row = re.search(f'<th scope="row">{name}</th>(.*?)</tr>', page)[1]
        return {int(number) for number in re.findall(r'href="/teacher/(\d+)-', row)}

    assert lessons_for("Expected value") >= {6, 7, 8}
    assert lessons_for("Common Core K.OA.A.3") == {1}
    assert lessons_for("England, GCSE P5") >= {4, 7}


def test_the_tallest_bar_agrees_with_counting_and_with_rolling():
    assert chance_of_tallest(7, 2) == pytest.approx(Fraction(1, 36))
    assert chance_of_tallest(7, 3) == pytest.approx(Fraction(1 + 3 * 5, 216))
    dice, wins = random.Random(1), 0
    for _ in range(4000):
        counts = Counter(dice.randint(1, 6) + dice.randint(1, 6) for _ in range(36))
        wins += counts.pop(7, 0) > max(counts.values())
    assert chance_of_tallest(7, 36) == pytest.approx(wins / 4000, abs=0.025)


@pytest.mark.parametrize("path", all_notebooks(), ids=lambda path: path.stem)
def test_a_notebook_stores_only_small_text_outputs(path):
    notebook = json.loads(path.read_bytes())
    assert "widgets" not in notebook["metadata"]
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    outputs = [output for cell in code for output in cell["outputs"]]
    assert outputs or not code, "With no stored output, nbval compares nothing."
    assert all(set(output.get("data", ())) <= set(KEPT_TYPES) for output in outputs)
    assert all(len(json.dumps(output)) < 25_000 for output in outputs)


def test_breaking_a_rule_turns_nbval_red(tmp_path):
    startup = tmp_path / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "break_a_rule.py").write_text(
        "from shutbox_widgets import Rules\n"
        "Rules._add_to_penalty = lambda rules, penalty, tile: penalty + tile + (tile == 3)\n"
    )
    notebook = LESSONS / "07-skill-or-luck.ipynb"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-n0", "-q", "-p", "no:cacheprovider", notebook],
        env={**os.environ, "IPYTHONDIR": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert run.returncode == pytest.ExitCode.TESTS_FAILED
    assert "mismatch" in run.stdout
