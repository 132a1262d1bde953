import os
from collections import Counter

import pytest
from hypothesis import settings

from shutbox_widgets.text.catalogues import OWN_FOLDER_VARIABLE
from shutbox_widgets.text.language import LANGUAGE_VARIABLE
from shutbox_widgets.text.messages import notice_edits

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_data(tmp_path_factory):
    """No command that a test runs meets the user's own classes and lessons."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            patch.setenv(name, str(tmp_path_factory.getbasetemp() / "user-data"))
        yield


@pytest.fixture(autouse=True)
def _english_afterwards():
    """`sb.set_language` and the command choose for the whole process."""
    yield
    for name in (LANGUAGE_VARIABLE, OWN_FOLDER_VARIABLE):
        os.environ.pop(name, None)
    notice_edits()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With -n, keep together a notebook's cells, a file's tests, and those that share the wheel."""
    for item in items:
        group = "deploy" if item.path.parent.name == "deploy" else item.path.name
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_terminal_summary(terminalreporter):
    """Say once why tests were skipped, which is also how to get what they need."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        terminalreporter.line(f"{count} {reason}", yellow=True)
