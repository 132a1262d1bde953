"""Where a site gets Pyodide: from its usual host, from another, or from a copy in the site."""

import json
import shutil
import tarfile
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit
from urllib.request import urlopen

from ...text import tr

LOCK = "pyodide-lock.json"
# What JupyterLite's kernel loads, and numpy. A whole distribution is hundreds of megabytes.
PACKAGES = ("micropip", "ipython", "jedi", "numpy")

CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
# Where JupyterLite puts a copy.
COPY = "app/static/pyodide/"
# Of what Pyodide fetches as it starts, for a progress bar. Its releases differ little.
STARTING_BYTES = 12_200_000

_ARCHIVES = (".tar.bz2", ".tar.gz", ".tgz", ".tar")


def prepare(source: str | None, copy: Path, scratch: Path) -> str:
    """The address of the folder for `source`. What is local, or an archive, is put in `copy`."""
    if source is None:
        from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

        return f"{PYODIDE_CDN_URL}/"
    address, local = urlsplit(source), Path(source).expanduser()
    if address.scheme in ("http", "https"):
        if not address.path.endswith(_ARCHIVES):
            return source.removesuffix("pyodide.mjs").removesuffix("pyodide.js").rstrip("/") + "/"
        local = _download(source, scratch / "pyodide-archive")
    if local.is_file():
        local = _unpack(local, scratch / "pyodide-unpacked", source)
    _copy_needed(local, copy, source)
    return COPY


def needed(lock: dict[str, Any]) -> dict[str, Any]:
    """The entries of a lock file for PACKAGES and all that they depend on."""
    found: dict[str, Any] = {}
    waiting = list(PACKAGES)
    while waiting:
        name = waiting.pop().lower().replace("_", "-")
        if name not in found:
            found[name] = lock["packages"][name]
            waiting += found[name]["depends"]
    return found


def _download(url: str, file: Path) -> Path:
    try:
        with urlopen(url, timeout=60) as response, file.open("wb") as output:
            shutil.copyfileobj(response, output)
    except OSError as error:
        raise ValueError(
            tr("{url} could not be downloaded: {reason}", url=url, reason=error)
        ) from None
    return file


def _unpack(archive: Path, folder: Path, source: str) -> Path:
    """The files in the archive's top folder, which is all that a distribution has."""
    folder.mkdir()
    try:
        with tarfile.open(archive, "r|*") as members:
            for member in members:
                path = PurePosixPath(member.name)
                if member.isfile() and len(path.parts) <= 2:
                    content = members.extractfile(member)
                    assert content
                    (folder / Path(path.name).name).write_bytes(content.read())
    except (tarfile.TarError, EOFError):
        raise ValueError(
            tr("{source} is not a folder or a whole tar archive.", source=source)
        ) from None
    return folder


def _copy_needed(folder: Path, copy: Path, source: str) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    advice = tr(
        "Use the full distribution, {file}, or its folder.",
        file=f"pyodide-{PYODIDE_VERSION}.tar.bz2",
    )
    if (folder / "pyodide" / LOCK).is_file():
        folder /= "pyodide"
    try:
        lock = json.loads((folder / LOCK).read_bytes())
        python, packages = lock["info"]["python"], needed(lock)
    except (OSError, ValueError, LookupError, TypeError):
        raise ValueError(
            tr(
                "{source} has no {file} that lists our packages. {advice}",
                source=source,
                file=LOCK,
                advice=advice,
            )
        ) from None
    if not python.startswith(f"{PYODIDE_PYTHON_VERSION}."):
        raise ValueError(
            tr(
                "{source} has Python {found}, not {wanted}. {advice}",
                source=source,
                found=python,
                wanted=PYODIDE_PYTHON_VERSION,
                advice=advice,
            )
        )
    copy.mkdir(parents=True)
    for name in (*CORE, *(Path(entry["file_name"]).name for entry in packages.values())):
        if not (folder / name).is_file():
            raise ValueError(
                tr("{source} lacks {file}. {advice}", source=source, file=name, advice=advice)
            )
        shutil.copyfile(folder / name, copy / name)
    (copy / LOCK).write_text(json.dumps({**lock, "packages": packages}), encoding="utf-8")
