import pytest

from shutbox_widgets.course.markup import prose


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("[venn 5 1 ? 26]", "5 in only A, 1 in both, a gap in only B and 26 in neither"),
        ("[tree 4 9 3 8 4 8]", "a tree of 4/9, 5/9, 3/8, 5/8, 4/8 and 4/8"),
        ("[tree ?]", "an empty tree"),
        ("[boxes 0 5 10 16 43 0 3 7 12 80]", "0, 5, 10, 16 and 43; 0, 3, 7, 12 and 80"),
        ("[boxes ?]", "a scale for box plots"),
        ("[spinner red red blue]", "equal sectors: red, red and blue"),
        ("[spinner 1 2 3]", "equal sectors: 1, 2 and 3"),
        ("[spinner red 3, blue]", "a spinner: red 3/4 and blue 1/4"),
        ("[bag 3 red and 12 blue]", "a bag: red × 3 and blue × 12"),
        ("[scale]", "a probability scale from 0 to 1"),
        ("[scale 1/6 1]", "A at 1/6 and B at 1"),
    ],
)
def test_a_diagram_says_what_it_shows(written, label):
    assert f'{label}"' in prose.html(written)


@pytest.mark.parametrize(
    "written",
    [
        "[venn 1 2 3]",
        "[tree 4 9]",
        "[tree 9 4 3 8 4 8]",
        "[boxes 0 5 3 16 43]",
        "[spinner red 30 blue 1]",
        "[spinner]",
        "[bag 3]",
        "[bag red 41]",
        "[bag red 0]",
        "[scale 7/6]",
        "[scale 1/0]",
        "[scale red]",
    ],
)
def test_a_diagram_that_cannot_be_drawn_is_refused(written):
    with pytest.raises(ValueError, match="needs"):
        prose.html(written)


def test_a_spinners_sectors_have_their_true_angles_and_their_names():
    drawn = prose.html("[spinner red 1 blue 3]")
    assert 'd="M100 100L100.0 8.0A92 92 0 0 1 165.05 34.95A92 92 0 0 1 192.0 100.0z"' in drawn
    assert 'd="M100 100L192.0 100.0A92 92 0 0 1 34.95 165.05A92 92 0 0 1 100.0 8.0z"' in drawn
    assert all(f">{name}</text>" in drawn for name in ("red", "blue"))
    assert prose.html("[spinner rojo 1 azul 3]") == drawn.replace("red", "rojo").replace(
        "blue", "azul"
    )
