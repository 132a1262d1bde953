import pytest

from shutbox_widgets.classroom.link import release
from shutbox_widgets.classroom.store import ClassStore


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "class.sqlite"
    yield file
    release(str(file))


@pytest.fixture
def store(file):
    store = ClassStore(file)
    yield store
    store.database.close()
