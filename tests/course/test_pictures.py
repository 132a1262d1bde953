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
    ],
)
def test_a_diagram_says_what_it_shows(written, label):
    assert f'{label}"' in prose.html(written)


@pytest.mark.parametrize(
    "written", ["[venn 1 2 3]", "[tree 4 9]", "[tree 9 4 3 8 4 8]", "[boxes 0 5 3 16 43]"]
)
def test_a_diagram_that_cannot_be_drawn_is_refused(written):
    with pytest.raises(ValueError, match="needs"):
        prose.html(written)
