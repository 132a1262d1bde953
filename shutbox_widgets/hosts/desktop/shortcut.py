"""Makes the shortcut, in each system's own form."""

import plistlib
import re
import shlex
import shutil
import struct
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from ...text import tr
from ..server_lock import own_folder

# A new shortcut must replace the old one, whatever its language. So this is
# not for readers to have translated.
_NAME = "Shut the Box"
_ICON = Path(__file__).with_name("icon.png")  # 256 px square


def make_shortcut(flags: Sequence[str]) -> list[Path]:
    """A shortcut on the desktop that runs `shutbox FLAGS` with this Python. Returns its files."""
    desktop = platformdirs.user_desktop_path()
    desktop.mkdir(parents=True, exist_ok=True)
    # -P keeps the folder that it starts in from hiding any module.
    command = [sys.executable, "-P", "-m", "shutbox_widgets.hosts.windowless", *flags]
    make = {"win32": windows_link, "darwin": mac_application}.get(sys.platform, desktop_entries)
    return make(desktop, command)


def windows_link(desktop: Path, command: Sequence[str]) -> list[Path]:
    file, icon, picture = desktop / f"{_NAME}.lnk", own_folder() / "icon.ico", _ICON.read_bytes()
    # An icon is a header of 22 bytes and a PNG. A size of 0 means 256.
    icon.write_bytes(
        struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(picture), 22) + picture
    )
    if sys.platform == "win32":
        import pythoncom
        from win32com.shell import shell

        link = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.SetPath(str(Path(command[0]).with_name("pythonw.exe")))  # It opens no console.
        link.SetArguments(subprocess.list2cmdline(command[1:]))
        link.SetWorkingDirectory(str(Path.home()))
        link.SetIconLocation(str(icon), 0)
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(file), True)
    return [file]


def mac_application(desktop: Path, command: Sequence[str]) -> list[Path]:
    contents, picture = desktop / f"{_NAME}.app" / "Contents", _ICON.read_bytes()
    about = {
        "CFBundleName": _NAME,
        "CFBundleIdentifier": "local.shutbox-widgets",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "shutbox",
        "CFBundleIconFile": "icon.icns",
        "LSUIElement": True,
        # Or a script is taken for an Intel program, which asks for Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    header = struct.pack(">4sI4sI", b"icns", len(picture) + 16, b"ic08", len(picture) + 8)
    # The script ends at once, as macOS would not run it again while it lasted.
    script = f"#!/bin/sh\nnohup {shlex.join(command)} >/dev/null 2>&1 &\n"
    _write(contents / "Info.plist", plistlib.dumps(about))
    _write(contents / "Resources/icon.icns", header + picture)
    _write(contents / "MacOS/shutbox", script.encode()).chmod(0o755)
    return [contents.parent]


def desktop_entries(desktop: Path, command: Sequence[str]) -> list[Path]:
    """One is in the menu of applications, as some Linux desktops show no icons."""
    fields = {
        "Type": "Application",
        "Name": _NAME,
        "Comment": tr("Play and teach Shut the Box in your browser."),
        "Exec": " ".join(map(_quoted, command)),
        "Icon": str(_ICON),
        "Categories": "Education;Math;",
    }
    escaped = {key: text.replace("\\", r"\\").replace("\n", r"\n") for key, text in fields.items()}
    entry = "".join(["[Desktop Entry]\n", *(f"{key}={text}\n" for key, text in escaped.items())])
    folders = (desktop, platformdirs.user_data_path() / "applications")
    files = [_write(folder / "shutbox-widgets.desktop", entry.encode()) for folder in folders]
    files[0].chmod(0o755)
    if gio := shutil.which("gio"):  # Or GNOME wants "Allow Launching" first.
        subprocess.run([gio, "set", files[0], "metadata::trusted", "true"], capture_output=True)
    return files


def _quoted(argument: str) -> str:
    """By the Desktop Entry Specification, whose rules are not a shell's."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _write(file: Path, content: bytes) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return file
