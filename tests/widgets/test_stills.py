"""The still picture in each widget's output."""

import re
from xml.etree import ElementTree

import plotly.graph_objects as go
import pytest

import shutbox_widgets as sb
from shutbox_widgets.ui.session import Session
from tests.widgets.listed import LISTED

SVG = "image/svg+xml"
WIDGET = "application/vnd.jupyter.widget-view+json"
HOSTILE = '<script>&"\x08</text>'


def output(widget):
    bundle = widget._repr_mimebundle_()
    return bundle[0] if isinstance(bundle, tuple) else bundle


def picture(widget):
    return ElementTree.fromstring(output(widget)[SVG])


def said(widget):
    return " ".join(picture(widget).itertext())


@pytest.mark.parametrize(
    "code", [*LISTED.values(), "sb.Practice()", "sb.PacedLesson('lessons/04-fair-dice.ipynb')"]
)
def test_every_widget_has_a_small_steady_picture_beside_its_live_view(code, monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)
    first, second = output(eval(code)), output(eval(code))
    assert WIDGET in first
    assert first[SVG] == second[SVG]
    assert len(first[SVG]) < 20_000
    assert said(eval(code)).strip()
    assert "var(--" not in first[SVG]


@pytest.mark.parametrize("code", LISTED.values())
def test_every_part_of_an_explorer_can_be_drawn_with_or_without_answers(code):
    widget = eval(code)
    for part in getattr(widget, "_parts", ()):
        for answers in (False, True):
            widget.show, widget.answers = [part], answers
            assert picture(widget) is not None


def test_a_picture_shows_the_state_in_its_widgets_language():
    sb.set_language("es")
    board = sb.Board(open={2, 7})
    sb.set_language("en")
    assert re.findall(r"\d", said(board))[:2] == ["2", "7"]
    assert "dados" in said(board)


@pytest.mark.parametrize(
    "make",
    [
        lambda it: sb.ChoiceQuestion("?", ["1", "2", "3"], str(it), why=f"It is {it}."),
        lambda it: sb.NumberQuestion("?", it, wrong={9: f"Try {it}."}),
        lambda it: sb.ProbabilityQuestion("?", f"{it}/6"),
        lambda it: sb.TilesQuestion("?", 3, [it]),
        lambda it: sb.SketchQuestion("?", {1: it, 2: 5}),
        lambda it: sb.WrittenQuestion("?", f"Model {it}"),
        lambda it: sb.RollingLab(mystery=True, seed=it),
    ],
)
def test_a_picture_is_the_same_whatever_the_hidden_answer(make):
    assert len({output(make(answer))[SVG] for answer in (1, 2, 3)}) == 1


@pytest.mark.parametrize(
    ("kind", "arguments", "answer"),
    [
        (sb.DiceSums, {"totals": [5]}, "4/36"),
        (sb.Events, {"find": "A or B"}, "10/36"),
        (sb.PositionExplorer, {"open": {2, 4}, "dice": 2}, "9/36"),
        (sb.StrategyLab, {}, "11.24"),
        (sb.Tree, {}, "12/72"),
        (sb.Counting, {"tiles": 7, "show": ["numbers"]}, "128"),
    ],
)
def test_an_explorer_that_holds_back_its_answer_does_not_draw_it(kind, arguments, answer):
    assert answer in said(kind(**arguments))
    assert answer not in output(kind(**arguments, answers=False))[SVG]


@pytest.mark.parametrize(
    "make",
    [
        lambda: sb.ChoiceQuestion("?", ["`<script>&`", "b"], "b"),
        lambda: sb.SketchQuestion("?", {HOSTILE: 1, "b": 2}, axis=HOSTILE),
        lambda: sb.GameTable(sb.Match(["<script>&", "b"], game="golf")),
        lambda: sb.Tree(sb.SampleSpace.draw(["<script>&", "b"], 2)),
        lambda: sb.Chart(go.Figure(go.Bar(x=[HOSTILE], y=[1]), {"title": HOSTILE})),
        lambda: sb.Chart(go.Figure(go.Pie(labels=[HOSTILE], values=[1]))),
    ],
)
def test_users_text_stays_text(make):
    assert "<script>&" in said(make())


def test_bars_are_as_tall_as_their_numbers():
    chart = sb.Chart(go.Figure(go.Bar(x=["a", "b", "c"], y=[1, 4, 2])))
    ends = re.findall(r"M[\d.]+ (\d+)V(\d+)h", output(chart)[SVG])
    heights = [int(foot) - int(top) for foot, top in ends]
    assert [4 * height / max(heights) for height in heights] == pytest.approx([1, 4, 2], abs=0.03)


@pytest.mark.parametrize(
    "trace",
    [
        go.Bar(x=[], y=[]),
        go.Bar(x=[1, 2], y=[0, 0]),
        go.Bar(y=["a", "b"], x=[-3, 1e12], orientation="h"),
        go.Scatter(y=[0.5, None, 0.5]),
        go.Scatter(x=["2024-01-01", 3], y=[1e-9, 2e-9], marker={"color": [1, 2]}),
        go.Scatter(y=list(range(50_000))),
        go.Scatter(x=[1, 2], y=["a", "b"]),
        go.Box(y=[1, 2, 3]),
        go.Heatmap(z=[[1] * 40] * 40),
        go.Histogram(x=[1, 1, 2]),
    ],
)
def test_any_figure_gets_a_small_picture(trace):
    assert len(output(sb.Chart(go.Figure(trace)))[SVG]) < 20_000


@pytest.mark.parametrize(
    ("make", "response"),
    [
        (lambda **it: sb.ChoiceQuestion("?", ["5", "7"], "7", **it), "7"),
        (lambda **it: sb.NumberQuestion("?", 7, **it), "7"),
        (lambda **it: sb.TilesQuestion("?", 3, [1, 2], **it), "1 2"),
        (lambda **it: sb.SketchQuestion("?", {1: 1, 2: 2}, **it), "3 6"),
    ],
)
@pytest.mark.parametrize("predict", [False, True])
def test_a_reason_is_drawn_once_it_is_earned(make, response, predict):
    question = make(why="Because.", predict=predict)
    question.reveal()
    assert "Because." not in said(question)
    question._act("answer", id=question._view()["card"]["id"], response=response, tries=0)
    assert "Because." in said(question)


def test_a_formula_is_spelt_out():
    assert "(1 + 2)/36" in said(sb.NumberQuestion(r"$\frac{1+2}{36}$?", 1))


def test_a_served_page_draws_none():
    with Session(served=True).entered():
        assert set(output(sb.Board())) == {WIDGET, "text/plain"}


def test_a_picture_that_fails_leaves_the_live_widget(monkeypatch, caplog):
    monkeypatch.setattr("shutbox_widgets.widgets.board.still.draw", lambda view: 1 / 0)
    assert set(output(sb.Board())) == {WIDGET, "text/plain"}
    assert "ZeroDivisionError" in caplog.text
