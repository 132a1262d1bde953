import pytest

from shutbox_widgets.classroom.store import ClassStore


@pytest.fixture
def file(tmp_path):
    return tmp_path / "class.sqlite"


@pytest.fixture
def store(file):
    store = ClassStore(file)
    yield store
    store.database.close()
