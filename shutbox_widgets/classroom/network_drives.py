"""Schools keep home folders on network shares, where SQLite's write-ahead log is not safe."""

from functools import cache
from pathlib import Path

_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afpfs", "afs", "webdav", "fuse.sshfs")


@cache
def is_on_a_share(folder: Path) -> bool:
    folder = folder.resolve()
    if folder.drive:  # On Windows, a mapped drive has just become \\server\share.
        return folder.drive.startswith("\\\\")
    import psutil  # The static site has none, and no class.

    mounts = [it for it in psutil.disk_partitions(True) if folder.is_relative_to(it.mountpoint)]
    nearest = sorted(mounts, key=lambda mount: len(mount.mountpoint))[-1:]
    return any(mount.fstype.startswith(_NETWORK_SYSTEMS) for mount in nearest)
