from collections import Counter
from pathlib import Path

import pytest

import shutbox_widgets as sb
from shutbox_widgets.chance.quartiles import five_numbers
from shutbox_widgets.figures.scores import score_plot

GAMES = sb.Rules(), sb.Rules(dice=[sb.Die(8)] * 2)


def rows(plots):
    charts = [game["scores"]["chart"] for game in plots._view()["games"]]
    return [chart and chart["rows"] for chart in charts]


@pytest.mark.parametrize("text", ["12 0 12", " 12,0, 12.", "12;\t0\n12,", "１２ 0 012"])
def test_with_no_class_the_scores_are_typed(text):
    plots = sb.ClassScores(*GAMES)
    plots._act("plot", game=1, text=text)
    assert rows(plots) == [None, [["0", "1"], ["12", "2"]]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3 46", "46.*0 to 45"), ("3.5", "3.5"), ("-2", "-2"), ("l2", "l2"), ("1 " * 501, "500")],
)
def test_a_slip_is_named_and_loses_nothing(text, cause):
    plots = sb.ClassScores()
    plots._act("plot", game=0, text="7")
    with pytest.raises(ValueError, match=cause):
        plots._act("plot", game=0, text=text)
    assert rows(plots) == [[["7", "1"]]]


def test_the_first_record_opens():
    plots, sample = sb.ClassScores(*GAMES, key="k"), Path(__file__).parents[1] / "samples"
    plots._act("hello", stored={"shutbox-scores": (sample / "scores-v1.json").read_text("utf-8")})
    assert plots._view()["games"][0]["scores"]["summary"] == (
        "Lowest 0 · lower quartile 0 · median 7 · upper quartile 12 · highest 12"
    )


@pytest.mark.parametrize(
    ("scores", "five"),
    [
        ([4], [4, 4, 4, 4, 4]),
        ([1, 2, 4, 8], [1, 1.5, 3, 6, 8]),
        ([1, 2, 4, 8, 16], [1, 1.5, 4, 12, 16]),
        ([0, 0, 3, 7, 8, 9, 12, 12, 12, 14, 15, 15, 19, 25, 26], [0, 7, 12, 15, 26]),
    ],
)
def test_quartiles_leave_the_median_out_of_both_halves_as_the_lesson_does(scores, five):
    assert five_numbers(Counter(scores)) == five


def test_each_score_is_one_dot_until_the_piles_are_too_tall():
    def dots(counts):
        data = score_plot(Counter(counts), "", own={5: 1})["data"]
        return [list(zip(it["x"], it["y"], strict=True)) for it in data if it["type"] == "scatter"]

    assert dots({5: 2, 9: 1}) == [[(5, 1)], [(5, 2), (9, 1)]]
    assert dots({5: 200}) == []
