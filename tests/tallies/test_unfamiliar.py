"""Files laid out like public ones: each is read rightly or asked about, and never misread."""

from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from shutbox_widgets import AmbiguousTally, TallyError, read_rolls

TOTALS = range(2, 13)
WAYS = [6 - abs(7 - total) for total in TOTALS]


def written(rows, separator=","):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def tables(seed):
    """{name: (rows, {heading: its role})}, all of the same rolls, and those rolls."""
    random = Random(seed)
    dice = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(random.choice([36, 120]))]
    rolls = [sum(pair) for pair in dice]
    size, counts = len(rolls), [rolls.count(total) for total in TOTALS]
    halves = [[part.count(total) for total in TOTALS] for part in (rolls[::2], rolls[1::2])]
    theory = [round(ways * size / 36) for ways in WAYS]
    guess = [round(share * size / 50) for share in (2, 2, 3, 5, 6, 14, 7, 4, 3, 2, 2)]
    percent = [round(100 * count / size) for count in counts]
    gaps = [abs(a - b) for a, b in zip(counts, theory, strict=True)]
    turns, players = range(1, size + 1), ["Ann", "Bo"] * (size // 2)
    points = [2 + 10 * turn // size for turn in turns]
    ages = [random.choice([11, 12]) for _ in turns]
    reds, blues = zip(*dice, strict=True)
    pairs = Counter(dice)

    def table(headings, roles, *columns):
        headings = headings.split(",")
        return [headings, *zip(*columns, strict=True)], dict(
            zip(headings, roles.split(), strict=True)
        )

    counted, theory_first = "totals counts ignore", "totals ignore counts"
    logged = "ignore names rolls ignore"
    return rolls, {
        "ideal": table("Sum,Actual,Ideal", counted, TOTALS, counts, theory),
        "French": table("Somme,Observé,Attendu", counted, TOTALS, counts, theory),
        "French shares": table("Somme,Effectif,Fréquence", counted, TOTALS, counts, percent),
        "letters": table("x,O,E", counted, TOTALS, counts, theory),
        "brackets": table("Sum,Count (real),Count (model)", counted, TOTALS, counts, theory),
        "simulation": table("Sum,Real,Simulated", counted, TOTALS, counts, halves[0]),
        "Finnish": table("Summa,Odotettu,Havaittu", theory_first, TOTALS, theory, counts),
        "Japanese": table("合計,予想,結果", theory_first, TOTALS, guess, counts),
        "Turkish shares": table("Toplam,Adet,Yüzde", counted, TOTALS, counts, percent),
        "Polish running": table("Suma,Liczba,Razem", counted, TOTALS, counts, accumulate(counts)),
        "Arabic products": table(
            "المجموع,التكرار,الناتج", counted, TOTALS, counts, map(int.__mul__, TOTALS, counts)
        ),
        "gaps": table("Sum,Got,Model,Off by", counted + " ignore", TOTALS, counts, theory, gaps),
        "groups and theory": table(
            "Group,Ann,Bo,Väntat", "totals counts counts ignore", TOTALS, *halves, theory
        ),
        "Soma counts": table("Sum,Ann,Soma", "totals counts counts", TOTALS, *halves),
        "Chance counts": table("Sum,Chance,Bo", "totals counts counts", TOTALS, *halves),
        "Tally counts": table("Sum,Tally,Bo", "totals counts counts", TOTALS, *halves),
        "Soma rolls": table(
            "Ann,Soma,Bo", "rolls rolls rolls", rolls[::3], rolls[1::3], rolls[2::3]
        ),
        "Som and Suma": table("Som,Suma", "rolls rolls", rolls[::2], rolls[1::2]),
        "Chance rolls": table("Ann,Chance", "rolls rolls", rolls[::2], rolls[1::2]),
        "points": table("Turn,Player,Roll,Points", logged, turns, players, rolls, points),
        "score": table("Turn,Player,Roll,Score", logged, turns, players, rolls, points),
        "running": table(
            "Turn,Player,Roll,Total", logged, turns, players, rolls, accumulate(rolls)
        ),
        "Czech log": table("Kolo,Hráč,Hod,Body", logged, turns, players, rolls, points),
        "other dice": table("Kör,Játékos,Dobás,Mező", logged, turns, players, rolls, rolls[::-1]),
        "Dutch ages": table("Leeftijd,Ogen", "ignore rolls", ages, rolls),
        "Korean log": table(
            "번호,빨강,파랑,합,나이",
            "ignore die die totals ignore",
            turns,
            reds,
            blues,
            rolls,
            ages,
        ),
        "Swedish dice": table("Tärning 1,Tärning 2,Ålder", "die die ignore", reds, blues, ages),
        "long form": table(
            "Csapat,Összeg,Darab",
            "names totals counts",
            ["Ann"] * 11 + ["Bo"] * 11,
            [*TOTALS] * 2,
            halves[0] + halves[1],
        ),
        "pairs": table(
            "Die 1,Die 2,Kpl", "die die counts", *zip(*pairs, strict=True), pairs.values()
        ),
        "outcomes": table(
            "Outcome,Darab", "totals counts", [f"{a}+{b}" for a, b in pairs], pairs.values()
        ),
    }


def settled(text, roles):
    """Read as someone would who knows what each column holds."""
    answers = {}
    for _ in range(len(roles) + 2):
        try:
            return read_rolls(text=text, answers=answers)
        except AmbiguousTally as doubt:
            meant = [role for heading, role in roles.items() if repr(heading) in doubt.question]
            if doubt.key == "numbers":
                meant = ["counts" if "counts" in roles.values() else "rolls"]
            elif doubt.key == "columns":
                meant = ["skip" if meant[0] == "ignore" else "add"]
            answers[doubt.key] = meant[0]
    raise AssertionError("The questions do not end.")


@pytest.mark.parametrize("name", tables(0)[1])
def test_a_column_is_explained_or_asked_about(name):
    for seed in range(12):
        rolls, made = tables(seed)
        rows, roles = made[name]
        for lines in (rows, zip(*rows, strict=True)):
            tally = settled(written(lines, ";\t,"[seed % 3]), roles)
            assert Counter(tally.counts) == Counter(rolls)


def test_the_question_names_the_column_and_any_role_can_be_changed():
    text = "Summa;Havaittu;Odotettu\n" + written(
        zip(TOTALS, [1, 0, 3, 2, 3, 8, 4, 9, 6, 0, 0], WAYS, strict=True), ";"
    )
    with pytest.raises(AmbiguousTally, match="What does 'Odotettu' hold") as raised:
        read_rolls(text=text)
    assert raised.value.key == "C2:C12"
    assert list(raised.value.choices) == ["rolls", "die", "totals", "counts", "names", "ignore"]
    assert read_rolls(text=text, answers={"C2:C12": "ignore"}).counts[9] == 9
    assert read_rolls(text=text, answers={"C2:C12": "counts"}).counts[9] == 13
    assert read_rolls(text=text, answers={"B2:B12": "ignore"}).counts[9] == 4


@pytest.mark.parametrize("name", ["Soma", "Chance", "Suma", "Old School"])
def test_a_pupil_whose_name_sounds_like_a_summary_keeps_her_row(name):
    assert read_rolls(text=f"Ann,7,8,9\nBo,4,4,6\n{name},5,10,3").size == 9
    assert read_rolls(text=f"Name,Roll\nAnn,7\n{name},5\nBo,4").rolls == (7, 5, 4)


ACROSS = "2  3  4  5  6  7  8  9  10 11 12\n"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (
            written([TOTALS, ["|" * ways for ways in WAYS]], " "),
            dict(zip(TOTALS, WAYS, strict=True)),
        ),
        (ACROSS + "1     3" + " " * 23 + "2", {2: 1, 4: 3, 12: 2}),
        (ACROSS + "   || |        ||", {3: 2, 4: 1, 7: 2}),
        (
            "Sum  Observed  Expected\n6    2         5\n7              6\n8    4         5",
            {6: 2, 8: 4},
        ),
        ("5 ×2\n6 ×4\n11 ×1", {5: 2, 6: 4, 11: 1}),
        ("7 x 3, 9 x 2, 10 x 2", {7: 3, 9: 2, 10: 2}),
        ("3× 7\n2× 9\n4× 10", {7: 3, 9: 2, 10: 4}),
        ("7: 12", {7: 12}),
        ("Group,Sum,Count\nA,7,3\nB,7,2", {7: 5}),
        ("Roll 7 4 9", {4: 1, 7: 1, 9: 1}),
    ],
)
def test_counts_typed_with_spaces(text, counts):
    for source in ({"text": text}, {"data": text.encode("cp1252")}):
        assert Counter(read_rolls(**source).counts) == Counter(counts)


def test_too_few_counts_that_do_not_line_up_are_a_question():
    text = written([TOTALS, [1, 3, 2, 8]], " ")
    with pytest.raises(AmbiguousTally, match="one count for each total"):
        read_rolls(text=text)
    assert read_rolls(text=text, answers={"gaps": "end"}).counts[5] == 8


@pytest.mark.parametrize("text", ["2.5\n5.2\n6.6", "25 52 66", "Roll\n2.5\n5.2\n6.6"])
def test_faces_run_together_are_a_question(text):
    with pytest.raises(AmbiguousTally, match="a digit for each die"):
        read_rolls(text=text)
    assert read_rolls(text=text, answers={"numbers": "dice"}).rolls == (7, 7, 12)


@pytest.mark.parametrize(
    ("text", "reason", "dice", "rolls"),
    [
        ("Die 1,Die 2,Die 3,Die 4\n1,3,1,1\n2,4,3,5", "records 4 dice", {"dice": 4}, (6, 14)),
        ("Red die,Blue die,Green die\n1,3,1\n2,4,3", "records 3 dice", {"dice": 3}, (5, 9)),
        ("Roll\n11\n1\n20", "from 2 to 12", {"dice": 1, "sides": 20}, (11, 1, 20)),
        ("3+8\n7+7", "showing 1 to 6", {"sides": 8}, (11, 14)),
    ],
)
def test_other_dice_are_named_with_the_way_to_choose_them(text, reason, dice, rolls):
    with pytest.raises(TallyError, match=f"{reason}.*dice=.*sides="):
        read_rolls(text=text)
    assert read_rolls(text=text, **dice).rolls == rolls


def test_two_pupils_pairs_are_not_four_dice():
    assert read_rolls(text="Ann die 1,Ann die 2,Bo die 1,Bo die 2\n1,2,3,4").rolls == (3, 7)


@pytest.mark.parametrize("down", [False, True])
def test_sorted_rolls_wrapped_into_a_block_are_one_list(down):
    counts = dict(zip(TOTALS, [3, 3, 6, 7, 7, 12, 7, 3, 7, 5, 0], strict=True))
    rolls = list(Counter(counts).elements())
    rows = [rolls[at::6] if down else rolls[10 * at : 10 * at + 10] for at in range(6)]
    assert read_rolls(text="\n".join(",".join(map(str, row)) for row in rows)).counts == counts


def test_strokes_that_do_not_line_up_need_no_question_if_frequencies_spell_them_out():
    chart = "Sum 2 3 4 5 6 7 8 9 10 11 12\nTally |  || |||| ||||/ | || |||| || || | \nFrequency "
    tally = read_rolls(text=chart + "1 0 2 4 6 2 4 2 2 1 0")
    assert list(tally.counts.values()) == [1, 0, 2, 4, 6, 2, 4, 2, 2, 1, 0]
    assert "the same rolls again" in tally.notes[0]
    for slip in ("1 0 2 4 6 2 4 2 2 1 1", "1 0 3 3 6 2 4 2 2 1 0"):
        with pytest.raises(AmbiguousTally, match="one count for each total"):
            read_rolls(text=chart + slip)
