import os
from types import SimpleNamespace

import psutil
import pytest

from shutbox_widgets.classroom.class_folder import open_class


@pytest.mark.skipif(os.name == "nt", reason="Windows has no table of mounts")
@pytest.mark.parametrize(("system", "journal"), [("cifs", "delete"), ("ext4", "wal")])
def test_a_class_on_a_network_share_keeps_no_write_ahead_log(
    system, journal, tmp_path, monkeypatch
):
    mounts = {tmp_path.anchor: "nfs", str(tmp_path.resolve()): system}
    listed = [SimpleNamespace(mountpoint=at, fstype=kind) for at, kind in mounts.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda every: listed)
    store = open_class("7B", tmp_path / "classes")
    assert store.pupil(store.join())
    assert store.database.read("PRAGMA journal_mode")[0][0] == journal
    store.database.close()
