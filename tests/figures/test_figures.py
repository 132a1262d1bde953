import csv
import re
import subprocess
import sys
from fractions import Fraction
from itertools import accumulate

import numpy as np
import plotly.graph_objects as go
import pytest

import shutbox_widgets as sb
from shutbox_widgets.figures import plain
from shutbox_widgets.figures.colours import PALETTE
from shutbox_widgets.formats.spreadsheet import to_csv
from shutbox_widgets.ui.scripts import THEME

RULES = sb.Rules(tiles=6)
HIGHEST = sb.strategies.highest_first
ODDS = sb.evaluate(RULES, HIGHEST)
ARGUMENTS = {
    "dice_sums": (2, 6, [7]),
    "observed_totals": ({7: 3, 2: 1},),
    "running_frequency": ([7, 4, 7],),
    "sample_shares": ({12: [1, 3, 3], 120: [20]},),
    "ways_to_roll_and_shut": (RULES, None, 8),
    "penalty_distribution": (ODDS,),
    "strategy_comparison": ([ODDS],),
    "simulated_means": ([sb.simulate(RULES, HIGHEST, 50, seed=1)], [ODDS]),
}


def trace(figure, name):
    return next(dict(zip(t.x, t.y, strict=True)) for t in figure.data if t.name == name)


@pytest.mark.parametrize("name", sb.figures.__all__)
def test_every_figure_is_plotly_with_labelled_axes_and_its_assumptions(name):
    figure = getattr(sb.figures, name)(*ARGUMENTS[name])
    assert isinstance(figure, go.Figure)
    assert figure.layout.xaxis.title.text
    assert figure.layout.yaxis.title.text
    assumes = figure.layout.title.subtitle.text
    assert RULES.label in assumes or "2 fair 6-sided dice" in assumes
    shown, direct = (
        sb.Chart(figure)._view(),
        plain.chart_view(getattr(plain, name)(*ARGUMENTS[name])),
    )
    assert shown["rows"] == direct["rows"] != []
    assert not re.search("#[0-9a-f]{6}", str(shown["figure"])), "a colour would ignore the theme"


def test_the_palette_is_the_light_theme():
    light = THEME[0].read_text(encoding="utf-8").split("}")[0]
    for name, colour in PALETTE.items():
        assert re.search(rf"--sb-{name}:.*{colour.replace('#ffffff', '#fff')}", light), name


def test_doubles_take_one_way_from_each_even_total():
    picked = trace(sb.figures.dice_sums(doubles=True), "Picked")
    assert picked == {total: int(total % 2 == 0) for total in range(2, 13)}


def test_observed_shares_stand_beside_theory_unless_it_is_hidden():
    figure = sb.figures.observed_totals({7: 3, 2: 1})
    assert trace(figure, "Rolled")[7] == 0.75
    assert trace(figure, "Theory")[7] == pytest.approx(1 / 6)
    bare = sb.figures.observed_totals({7: 3}, theory=False)
    assert [trace.name for trace in bare.data] == ["Rolled", "Rolled"]


def test_a_share_is_lifted_clear_of_the_theorys_outline_and_stays_out_of_the_table():
    figure = sb.figures.observed_totals({6: 5, 7: 16, 8: 15, 9: 16, 10: 16, 11: 16, 12: 16})
    counts = figure.data[-1]
    assert counts.text[4:7] == ("5%", "16%", "15%")
    assert counts.y[4:7] == pytest.approx((0.05, 1 / 6, 0.15))
    header = sb.Chart(figure)._view()["header"]
    assert header == ["Total", "Theory", "Rolled", "Times rolled"]


@pytest.mark.parametrize("counts", [{13: 1}, {7: -1}, {7: 1.5}])
def test_impossible_counts_are_refused(counts):
    with pytest.raises(ValueError, match="must be a whole number"):
        sb.figures.observed_totals(counts)


def test_a_long_run_is_thinned_but_every_point_is_exact():
    rolls = np.random.default_rng(1).integers(2, 13, 20_001)
    shares = trace(sb.figures.running_frequency(rolls.tolist(), 9), "Share of 9s")
    hits = [0, *accumulate((rolls == 9).tolist())]
    assert len(shares) < 100
    assert max(shares) == len(rolls)
    assert shares == pytest.approx({stop: hits[stop] / stop for stop in shares})


def test_twelve_has_most_ways_to_shut_and_fewest_to_roll():
    figure = sb.figures.ways_to_roll_and_shut()
    assert (trace(figure, "Ways to shut")[12], trace(figure, "Ways to roll (of 36)")[12]) == (12, 1)


@pytest.mark.parametrize(("tiles", "title"), [(4, "Penalty"), (12, "Digits in the penalty")])
def test_digit_scores_are_categories_and_grouped_when_many(tiles, title):
    odds = sb.evaluate(sb.Rules(tiles=tiles, scoring="digits"), HIGHEST)
    figure = sb.figures.penalty_distribution(odds)
    assert (figure.layout.xaxis.type, figure.layout.xaxis.title.text) == ("category", title)
    assert sum(figure.data[0].y) == pytest.approx(1)


def test_a_comparison_is_cumulative_and_needs_one_rule_set():
    chances = trace(sb.figures.strategy_comparison([ODDS.exact()]), ODDS.name)
    assert chances[5] == pytest.approx(ODDS.at_most(5))
    with pytest.raises(ValueError, match="same rules"):
        sb.figures.strategy_comparison([ODDS, sb.evaluate(sb.Rules(), HIGHEST)])


def test_names_stay_text_in_the_plot_the_table_and_the_csv():
    named = [sb.strategies.priority([1], name) for name in ("<b>x</b>", "=1+1")]
    view = plain.chart_view(plain.strategy_comparison(sb.evaluate(RULES, each) for each in named))
    assert view["figure"]["data"][0]["name"] == "&lt;b&gt;x&lt;/b&gt;"
    assert view["header"] == ["Penalty", "<b>x</b>", "=1+1"]
    header, first, *rest = csv.reader(to_csv(view["sheet"]).splitlines())
    assert header[1:] == ["<b>x</b>", "'=1+1"]
    assert 0 < Fraction(first[1]) < 1
    assert RULES.label in rest[-1][0]


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (
            go.Scatter(x=np.array([2, 1, 1]), y=np.array([0.5, np.nan, 3])),
            [["1", ""], ["1", "3"], ["2", "0.5"]],
        ),
        (go.Bar(y=["b", "a"], x=[1, 2], orientation="h"), [["b", "1"], ["a", "2"]]),
        (go.Pie(labels=["b", "a"], values=[1, 2]), [["b", "1"], ["a", "2"]]),
        (go.Histogram(x=[5, 6]), [["0", "5"], ["1", "6"]]),
        (
            go.Heatmap(z=np.array([[1, 2, 3], [4, 5, 6]])),
            [["0", "1", "4"], ["1", "2", "5"], ["2", "3", "6"]],
        ),
        ([], []),
    ],
)
def test_a_chart_tabulates_any_figure(data, rows):
    assert sb.Chart(go.Figure(data))._view()["rows"] == rows


@pytest.mark.parametrize(
    ("box", "columns"),
    [
        (go.Box(y=[5, 1, 2, 3, 4], name="A"), {"A": "1 1.5 3 4.5 5"}),
        (go.Box(y=[5, 1, 2, 3, 4], name="A", quartilemethod="linear"), {"A": "1 1.75 3 4.25 5"}),
        (go.Box(x=[5, 1, 2, 3, 4], name="A", quartilemethod="exclusive"), {"A": "1 1.5 3 4.5 5"}),
        (go.Box(y=[5, 1, 2, 3, 4], name="A", quartilemethod="inclusive"), {"A": "1 2 3 4 5"}),
        (go.Box(x=list("ppq"), y=[1, 3, 9], name="A"), {"A: p": "1 1 2 3 3", "A: q": "9 9 9 9 9"}),
        (go.Box(q1=[2], median=[3], q3=[7], name="A"), {"A": " 2 3 7 "}),
    ],
)
def test_a_box_plot_tabulates_its_quartiles(box, columns):
    view = sb.Chart(go.Figure(box))._view()
    names, *numbers = zip(*view["rows"], strict=True)
    assert names == ("Lowest", "Lower quartile", "Median", "Upper quartile", "Highest")
    assert dict(zip(view["header"][1:], map(" ".join, numbers), strict=True)) == columns


def test_only_the_impossible_is_0_percent_and_only_the_certain_100():
    figure = plain.observed_totals({7: 999_999, 2: 1})
    rolled = {row[0]: row[2] for row in plain.chart_view(figure)["rows"]}
    assert (rolled["2"], rolled["3"], rolled["7"]) == ("0.0001%", "0%", "99.9999%")
    assert figure["data"][1]["hovertext"] == list(rolled.values())
    odds = sb.evaluate(sb.Rules(tiles=12), sb.strategies.worst)
    at_most = [row[1] for row in plain.chart_view(plain.strategy_comparison([odds]))["rows"]]
    assert [float(text[:-1]) in (0, 100) for text in at_most].count(True) == 1
    assert at_most[-1] == "100%"


def test_a_long_table_is_cut_but_the_csv_is_whole():
    view = sb.Chart({"data": [{"y": list(range(1000))}]})._view()
    assert (len(view["rows"]), len(to_csv(view["sheet"]).splitlines())) == (300, 1001)
    assert "1,000 rows" in view["cut"]


def test_a_chart_redraws_when_assigned_and_keeps_its_figure_when_refused():
    chart = sb.Chart(figure := sb.figures.dice_sums())
    chart.figure = figure.update_layout(title="New")
    with pytest.raises(ValueError, match="Expected a plotly figure"):
        chart.figure = "bars"
    assert (chart.figure, chart._frame["view"]["title"]) == (figure, "New")


def test_the_counting_explorers_load_neither_plotly_nor_numpy():
    code = (
        "import sys, shutbox_widgets as sb;"
        "sb.DiceSums(); sb.RollingLab().roll(10); sb.Combinations();"
        "sb.PositionExplorer(show=['tiles', 'rolls']);"
        "assert not {'numpy', 'plotly', 'openpyxl'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
