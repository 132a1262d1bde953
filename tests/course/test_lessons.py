"""The eight lessons: their shape, and their answers against figures worked out apart from them."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.content import Content
from shutbox_widgets.course.proof import proofread
from shutbox_widgets.course.script import read_script
from shutbox_widgets.course.tallest_bar import chance_of_tallest
from tests.course.pupil import LESSONS, SCRIPTS, right_response
from tests.refresh_notebooks import KEPT_TYPES, all_notebooks

each_lesson = pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)

GUIDE_HEADINGS = [
    "Goals",
    "Standards",
    "Plan",
    "Misconceptions",
    "Talk about it",
    "Support and extension",
    "With real dice and no devices",
]


@cache
def content_of(path):
    return Content(read_script(path))


def question(lesson, number):
    content = content_of(SCRIPTS[lesson - 1])
    return content.question(content.script.questions[number - 1])


def guide_of(lesson):
    content = content_of(SCRIPTS[lesson - 1])
    return content.markdown(content.script.guide)


def test_there_are_eight():
    assert [path.name[:3] for path in SCRIPTS] == [f"0{number}-" for number in range(1, 9)]


@each_lesson
def test_a_lesson_has_every_stage_and_a_full_guide(path):
    script = content_of(path).script
    assert proofread(script).startswith("All is well")
    stages = list(dict.fromkeys(step.stage for step in script.steps))
    assert stages == ["Hook", "Predict", "Experiment", "Explain", "Check", "Extension"]
    assert sum(step.minutes for step in script.steps) == (25 if script.young else 45)
    kinds = Counter(part.kind for part in script.parts)
    predictions = sum(part.predicts for part in script.questions)
    assert kinds["reveal"] == predictions >= 1
    assert len(script.questions) - predictions >= 5
    assert kinds["teacher"] == kinds["step"]
    headings = [line[3:] for line in script.guide.text.splitlines() if line.startswith("## ")]
    assert headings == GUIDE_HEADINGS
    assert bool(script.coding) == (path.name >= "06")


@each_lesson
def test_each_usual_wrong_answer_gets_its_own_feedback(path):
    content = content_of(path)
    for each in map(content.question, content.script.questions):
        assert each.why
        assert each.mark(right_response(each)).right
        for label, feedback in (
            (m.label, m.feedback) for m in each.wrong.values() if each.kind != "sketch"
        ):
            assert feedback
            assert (each.mark(label).right, each.mark(label).feedback) == (False, feedback)


@each_lesson
def test_a_notebook_matches_its_script_and_has_short_cells(path):
    script = content_of(path).script
    notebook = json.loads(path.with_suffix(".ipynb").read_bytes())
    about = notebook["metadata"]["shutbox"]
    assert script.title == about["title"]
    assert script.summary == f"Ages {about['ages']} · {about['minutes']} minutes"
    assert max(len(cell["source"]) for cell in notebook["cells"]) <= 2


@pytest.mark.parametrize(
    ("lesson", "number", "right", "usual_wrong"),
    [
        (1, 6, "3", ["13"]),
        (1, 7, "👍 Yes", ["👎 No"]),
        (2, 3, "6", ["4", "7"]),
        (2, 7, "No", ["Yes"]),
        (3, 2, "6/36", ["1/11", "3/21"]),
        (3, 3, "11", ["They are equally likely"]),
        (4, 1, "12 times", ["120 times"]),
        (4, 3, "1/6", ["1"]),
        (5, 4, "11/36", ["5/36", "3/11"]),
        (5, 5, "One die", ["Two dice"]),
        (5, 8, "1/18", ["1/36"]),
        (6, 3, "35/6", ["7", "3.5"]),
        (7, 3, "48%", ["29%"]),
        (8, 1, "1 4", ["2 3"]),
        (8, 4, "14/81", ["1/6"]),
        (8, 8, "33.5", ["0"]),
    ],
)
def test_known_answers(lesson, number, right, usual_wrong):
    asked = question(lesson, number)
    assert asked.mark(right).right
    assert all(
        asked.mark(each).feedback in [m.feedback for m in asked.wrong.values()]
        for each in usual_wrong
    )


def test_known_figures_reach_the_words():
    assert all(figure in question(4, 1).why for figure in ("32%", "1.3%"))
    assert all(figure in question(8, 1).why for figure in ("37/324", "1/9"))
    assert all(figure in question(8, 2).why for figure in ("4.11", "4.21"))


def test_the_claims_that_the_guides_make_in_words():
    def unordered(dice):
        return Counter(map(sum, combinations_with_replacement(range(1, 7), dice)))

    assert unordered(2).total() == 21
    assert unordered(2)[6] == unordered(2)[7] == unordered(2)[8]
    assert unordered(2)[11] == unordered(2)[12]
    assert unordered(3)[9] == unordered(3)[10] == 6
    for goal in ("score", "shut"):
        best = sb.solve(sb.Rules(), goal)
        assert best.exact({1, 4}) == best.exact({2, 3})


def test_the_guides_solutions_to_the_coding_tasks():
    rules = sb.presets.two_dice
    league, prize = sb.solve(rules), sb.solve(rules, "shut")
    for tile in rules.tiles:
        assert tile * (1 - (6 - abs(tile - 7)) / 36) == pytest.approx(league.value({tile}))
    fewest = sb.evaluate(rules, lambda turn: min(turn.legal_moves, key=len))
    assert f"That scores\n  {fewest.mean:.2f}" in guide_of(7)

    def for_the_prize(turn):
        return min(turn.legal_moves, key=lambda move: -prize.value(turn.shut(move).open))

    assert sb.evaluate(rules, for_the_prize).shut_chance == pytest.approx(prize.value())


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
    assert all(len(json.dumps(output)) < 4000 for output in outputs)


def test_breaking_a_rule_turns_nbval_red(tmp_path):
    startup = tmp_path / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "break_a_rule.py").write_text(
        "from shutbox_widgets import Rules\n"
        "Rules._add_to_penalty = lambda rules, penalty, tile: penalty + tile + (tile == 3)\n"
    )
    notebook = LESSONS / "07-skill-or-luck.ipynb"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", notebook],
        env={**os.environ, "IPYTHONDIR": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert run.returncode == pytest.ExitCode.TESTS_FAILED
    assert "mismatch" in run.stdout
