import json
from pathlib import Path

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.reports import Retraction

SAMPLE = (Path(__file__).parents[1] / "samples" / "rolls-v1.json").read_text(encoding="utf-8")


class Lab(sb.RollingLab):
    """A lab that keeps what it would tell the class."""

    def __init__(self, **settings):
        self._reports = []
        super().__init__(**settings)

    def _report(self, report):
        self._reports.append(report)


def paste(lab, text):
    lab._act("read", name=None, data=text.encode())
    return lab._view()["real"]["reading"]


def test_a_seed_repeats_a_run_and_rolls_settle_on_theory():
    first, second = sb.RollingLab(seed=1), sb.RollingLab(seed=1)
    for lab in first, second:
        lab.roll(100_000)
    assert first.counts == second.counts
    assert first.counts[7] / first.rolls == pytest.approx(1 / 6, abs=0.004)


def test_theory_is_not_sent_until_it_is_switched_on():
    for show in (["roll", "running"], ["samples"]):
        lab = sb.RollingLab(theory=False, show=show)
        hidden = json.dumps(lab._frame["view"])
        lab.theory = True
        for giveaway in ("Theory", "0.16666"):
            assert giveaway not in hidden
            assert giveaway in json.dumps(lab._frame["view"])


@pytest.mark.parametrize("show", [None, ["samples"]])
def test_mystery_dice_look_alike_until_revealed(show):
    loaded, fair = (
        sb.RollingLab(mystery=True, weights=weights, show=show)
        for weights in ([0, 0, 0, 0, 0, 1], [1] * 6)
    )
    assert loaded._frame | {"model": fair.model_id} == fair._frame
    assert repr(loaded) == repr(fair)
    loaded.roll(10)
    assert loaded.counts[12] == 10
    loaded._act("reveal")
    assert loaded._view()["faces"]["bars"][5]["chance"] == "100%"
    loaded._act("new_mystery")
    assert (loaded.revealed, loaded.rolls, loaded._view()["faces"]) == (False, 0, None)


def test_new_weights_start_a_new_run_and_other_dice_keep_theirs():
    lab = sb.RollingLab()
    lab.roll(5)
    lab.source = "biased"
    lab.roll(7)
    lab._act("weights", value=[1, 0, 0, 0, 0, 0])
    lab.roll(3)
    assert (lab.rolls, lab.counts[2]) == (3, 3)
    lab.source = "fair"
    assert lab.rolls == 5


def test_small_samples_are_marked_and_counted():
    lab = sb.RollingLab(seed=2, show="samples")
    lab._act("draw")
    small, large = lab._view()["samples"]["groups"]
    marked = [picture["hits"] >= 3 for picture in small["pictures"]]
    assert [picture["marked"] for picture in small["pictures"]] == marked
    assert small["summary"].startswith(f"★ {sum(marked)} of 20 samples had 3 or more 7s")
    assert "32.3%" in small["theory"]
    assert "1.3%" in large["theory"]


def test_only_fair_unseeded_dice_are_reported():
    lab = Lab()
    for lab.source in ("fair", "biased", "mystery"):
        lab.roll(1)
        lab.roll(10)
        lab._act("draw")
    sent = [(report.source, sum(report.counts.values())) for report in lab._reports]
    assert sent == [("screen", 1), ("bulk", 10), ("bulk", 20 * 132)]
    assert len({report.id for report in lab._reports}) == 3
    seeded = Lab(seed=1)
    seeded.roll()
    assert seeded._reports == []


def test_an_undone_tap_is_retracted():
    lab = Lab(show="real")
    lab._act("tap", total=7)
    lab._act("tap", total=7)
    lab._act("undo")
    first, second, retraction = lab._reports
    assert (first.counts, first.source, lab.rolls) == ({7: 1}, "real", 1)
    assert retraction == Retraction(second.id) != Retraction(first.id)


def test_data_is_shown_before_use_and_counts_once():
    lab, other = Lab(show="real"), Lab(show="real")
    assert "3 rolls" in paste(lab, "3+4\n6+6\n1+6")["text"]
    assert lab.rolls == 0
    lab._act("use")
    for each in lab, other:
        paste(each, "3+4\n6+6\n1+6\n")
    other._act("use")
    with pytest.raises(ValueError, match="added already"):
        lab._act("use")
    assert (lab.counts[7], lab.rolls) == (2, 3)
    assert lab._reports == other._reports


def test_a_bad_cell_is_named_and_a_doubt_is_asked_about():
    lab = Lab(show="real")
    assert "A3" in paste(lab, "Total\n7\n13\n8")["text"]
    choices = paste(lab, "2 3 4 5 6 7 6 5 4 3 2")["choices"]
    assert "counts" in [choice["value"] for choice in choices]
    lab._act("answer", value="counts")
    lab._act("use")
    assert (lab.counts[7], lab.rolls) == (7, 47)


def test_a_million_real_rolls_is_the_limit():
    lab = Lab(show="real")
    paste(lab, "Total,Count\n7,1000000")
    lab._act("use")
    with pytest.raises(ValueError, match="at most 1,000,000"):
        lab._act("tap", total=7)
    assert (lab.rolls, len(lab._reports)) == (1_000_000, 1)


def test_version_1_of_the_real_rolls_still_opens_and_is_not_reported_again():
    lab = Lab(key="k")
    lab._act("hello", stored={"shutbox-rolls": SAMPLE})
    assert (lab.source, lab.rolls, lab.counts[7], lab._reports) == ("real", 10, 5, [])
    assert json.loads(lab._frame["records"][0]["text"]) == json.loads(SAMPLE)
    assert "no order" in lab._view()["running"]["missing"]


@pytest.mark.parametrize(("old", "new"), [("[7]", "[13]"), ('"on_view"', '"x"'), ("[1, 0,", "[")])
def test_a_damaged_record_loads_nothing(old, new):
    lab = Lab(key="k", show="real")
    lab._act("hello", stored={"shutbox-rolls": SAMPLE.replace(old, new)})
    assert lab.rolls == 0
    assert "could not be read" in lab._frame["notice"]
