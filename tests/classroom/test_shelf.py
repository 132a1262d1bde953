from contextlib import closing

import pytest

from shutbox_widgets.classroom.class_folder import class_files, open_class
from tests.classroom.reading import from_sample


def code_of(name, folder):
    store = open_class(name, folder)
    with closing(store.database):
        return store.setting("code")


@pytest.mark.parametrize("names", [("7+", "7-", "7"), ("Year 7 A", "Year 7 A*")])
def test_names_that_differ_only_in_signs_are_different_classes(tmp_path, names):
    codes = [code_of(name, tmp_path) for name in names]
    assert len(set(codes)) == len(names)
    assert [code_of(f" {name.upper()}", tmp_path) for name in names] == codes
    assert len(class_files(tmp_path)) == len(names)


def test_a_version_1_file_is_found_by_the_first_name_that_asks(tmp_path):
    from_sample(tmp_path / "class-year-7-a.sqlite", "class-v1.sql")
    names = ("Year 7 A*", "Year 7 A", "year-7-a*")
    assert [code_of(name, tmp_path) == "BCD346" for name in names] == [True, False, True]
