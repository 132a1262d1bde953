import json
from pathlib import Path

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.reports import Retraction
from tests.widgets.exploring import catch_up, sent, stored, unfolded

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "rolls-v1.json").read_text(encoding="utf-8")


class Lab(sb.RollingLab):
    """A lab that keeps what it would tell the class."""

    def __init__(self, **settings):
        self._reports = []
        super().__init__(**settings)

    def _report(self, *reports):
        self._reports += reports

    def pooled(self):
        """How many rolls the class would count."""
        standing = {report.id: getattr(report, "counts", {}) for report in self._reports}
        return sum(sum(counts.values()) for counts in standing.values())


def paste(lab, text):
    lab._act("read", name=None, data=text.encode())
    return lab._view()["importing"]["reading"]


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
        sb.RollingLab(mystery=True, weights=weights, show=show, key="k")
        for weights in ([0, 0, 0, 0, 0, 1], [1] * 6)
    )
    assert (sent(loaded), stored(loaded)) == (sent(fair), stored(fair))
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
    lab.watch = 2
    assert "under 0.0001% of" in lab._view()["samples"]["groups"][1]["theory"]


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
    assert lab.pooled() == other.pooled() == 3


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
    assert catch_up(Lab(key="k"), lab).counts == lab.counts
    assert "no order" in unfolded(lab)._view()["unordered"]


@pytest.mark.parametrize(("old", "new"), [("[7]", "[13]"), ('"on_view"', '"x"'), ("[1, 0,", "[")])
def test_a_damaged_record_loads_nothing(old, new):
    lab = Lab(key="k", show="real")
    lab._act("hello", stored={"shutbox-rolls": SAMPLE.replace(old, new)})
    assert lab.rolls == 0
    assert "could not be read" in lab._frame["notice"]


@pytest.mark.parametrize(
    ("settings", "counts"),
    [
        ({"seed": 1}, [3, 6, 15, 13, 9, 14, 17, 10, 6, 4, 3]),
        ({"seed": "a", "mystery": True}, [1, 3, 9, 15, 17, 9, 16, 18, 6, 3, 3]),
        ({"seed": 3, "weights": [1, 2, 3, 4, 5, 6]}, [0, 1, 2, 7, 6, 8, 18, 23, 17, 13, 5]),
    ],
)
def test_a_seed_gives_the_rolls_that_it_was_released_with(settings, counts):
    lab = sb.RollingLab(**settings)
    lab.roll(7)
    lab.roll(93)
    assert list(lab.counts.values()) == counts


@pytest.mark.parametrize("settings", [{}, {"seed": 1}, {"mystery": True}, {"sides": 20}])
def test_the_largest_run_survives_a_refresh_in_a_small_record(settings):
    lab = Lab(key="k", **settings)
    for times in (1, 1, 999_997):
        lab.roll(times)
    again = catch_up(Lab(key="k", **settings), lab)
    assert (again.counts, again._reports, sent(again)) == (lab.counts, [], sent(lab))
    assert len(stored(lab)["shutbox-runs"]) < 300
    again.roll()
    with pytest.raises(ValueError, match="at most 1,000,000"):
        again.roll()
    assert (again.rolls, again.reveal()) == (1_000_000, lab.reveal())


def test_two_tabs_lose_nothing_and_report_each_roll_once():
    first, second = Lab(key="k"), Lab(key="k")
    second._reports = first._reports
    for lab, other in [(first, second), (second, first), (first, second)]:
        lab._act("roll", times=10)
        lab._act("source", value="real")
        lab._act("tap", total=7)
        lab._act("source", value="fair")
        catch_up(other, lab)
    assert first.faces() == second.faces()
    assert (len(first.faces()), first.pooled()) == (30, 33)


def test_clear_withdraws_screen_rolls_from_the_class_and_can_be_undone():
    lab = Lab()
    for name, arguments in [("roll", {"times": 1}), ("roll", {"times": 100}), ("draw", {})]:
        lab._act(name, **arguments)
    faces, told = lab.faces(), list(lab._reports)
    lab._act("clear")
    assert (lab.rolls, lab.samples_drawn, lab.pooled()) == (0, 0, 0)
    lab._act("put_back")
    assert (lab.faces(), lab.samples_drawn, lab._reports[-3:]) == (faces, 20, told)
    lab.clear()
    lab.roll(101)
    assert lab.pooled() == 101
    assert lab.faces() != faces


def test_cleared_real_rolls_leave_the_pool_and_come_back_even_after_a_refresh():
    lab = Lab(show="real", key="k")
    for total in (7, 8, "clear", 7):
        lab._act("clear") if total == "clear" else lab._act("tap", total=total)
    assert (lab.rolls, lab.pooled()) == (1, 1)
    again = catch_up(Lab(show="real", key="k"), lab)
    again._reports = lab._reports
    assert again._view()["real"]["bring_back"] == "Bring back 2 cleared rolls"
    for _ in range(2):
        again._act("bring_back")
    assert (again.rolls, again.pooled(), again._view()["real"]["recent"]) == (
        3,
        3,
        "Latest: 7, 8, 7",
    )


def test_a_file_that_is_cleared_and_added_again_counts_once():
    lab = Lab(show="real")
    for _ in range(2):
        lab.clear()
        paste(lab, "3+4\n6+6\n1+6")
        lab._act("use")
    assert (lab.rolls, lab.pooled(), lab._view()["real"]["bring_back"]) == (3, 3, "")


def test_new_mystery_dice_can_be_undone():
    lab = sb.RollingLab(mystery=True)
    lab.roll(50)
    weights, faces = lab.reveal(), lab.faces()
    lab._act("new_mystery")
    lab._act("put_back")
    assert (lab.revealed, lab.faces(), lab.reveal()) == (True, faces, weights)


@pytest.mark.parametrize(
    "settings", [{"sides": 8}, {"dice": 3}, {"result": "largest"}, {"dice": [sb.Die(6), sb.Die(4)]}]
)
def test_other_dice_keep_their_own_rolls_and_their_own_pool(settings):
    lab = unfolded(Lab(**settings))
    lab.roll(10)
    lab._act("draw")
    lab.source = "real"
    lab._act("tap", total=6)
    lab.clear()
    lab._act("bring_back")
    setup, lab._setup = lab._setup, (2, "sum")
    [pool] = {report.dice for report in lab._reports if hasattr(report, "dice")}
    assert (lab.rolls, pool == "2d6") == (0, False)
    lab._setup = setup
    assert lab.counts[6] == lab.rolls == 1


def test_version_2_of_the_real_rolls_and_version_1_of_the_runs_and_choices_still_open():
    samples = {"rolls": 2, "runs": 1, "choices": 1}
    texts = {
        f"shutbox-{name}": (SAMPLES / f"{name}-v{version}.json").read_text(encoding="utf-8")
        for name, version in samples.items()
    }
    lab = Lab(key="k")
    lab._act("hello", stored=texts)
    assert (lab.sides, lab.source, lab.faces()[:2], lab.rolls) == (
        8,
        "mystery",
        [(1, 8), (2, 2)],
        12,
    )
    lab.source = "real"
    assert (lab.counts[16], lab._view()["real"]["bring_back"]) == (1, "Bring back 1 cleared roll")
