"""Packs this package, and the libraries that its widgets import, as wheels for Pyodide.

They are made from what is installed. So a build needs no network, works from a checkout, and
gives the browser the same anywidget in Python as in JavaScript.
"""

import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from ... import __version__
from ...text import tr

# Pyodide supplies numpy, IPython and traitlets. All of these work as pure Python.
LIBRARIES = (
    "anywidget",
    "chardet",
    "comm",
    "et_xmlfile",
    "ipywidgets",
    "lazy_loader",
    "latex2mathml",
    "markdown_it_py",
    "mdit_py_plugins",
    "mdurl",
    "narwhals",
    "openpyxl",
    "packaging",
    "plotly",
    "psygnal",
    "simpleeval",
    "typing_extensions",
)

_PACKAGE = Path(__file__).resolve().parents[2]
_COMPILED = {".pyc", ".so", ".pyd"}
# Front ends that the site has elsewhere, and notes on how a library was installed here.
_UNUSED = {"labextension", "nbextension", "widgetbundle.js", "tests"}
_UNUSED |= {"RECORD", "WHEEL", "INSTALLER", "REQUESTED", "direct_url.json"}
_WHEEL = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def pack_all(folder: Path, content: Path) -> list[Path]:
    """Write every wheel into `folder`. Ours holds the notebooks and lessons in `content`."""
    folder.mkdir()
    return [*(_pack_library(folder, name) for name in LIBRARIES), _pack_ours(folder, content)]


def _pack_library(folder: Path, name: str) -> Path:
    installed = distribution(name)
    stem = f"{name}-{installed.version}"
    files = {}
    for file in installed.files or ():
        first, *rest = file.parts
        if first == ".." or file.suffix in _COMPILED or _UNUSED.intersection(rest):
            continue
        first = f"{stem}.dist-info" if first.endswith(".dist-info") else first
        files["/".join([first, *rest])] = file.read_binary()
    if not files:
        raise ValueError(
            tr("{name} has no list of its files. Build the site in a new venv.", name=name)
        )
    return _write(folder, stem, files)


def _pack_ours(folder: Path, content: Path) -> Path:
    name = _PACKAGE.name
    stem = f"{name}-{__version__}"
    files = {
        f"{name}/{path}": file.read_bytes()
        for path, file in _files_in(_PACKAGE)
        if not path.startswith(("hosts/server/", "hosts/site/", "content/"))
    }
    files |= {f"{name}/content/{path}": file.read_bytes() for path, file in _files_in(content)}
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {__version__}\n"
    return _write(folder, stem, {**files, f"{stem}.dist-info/METADATA": metadata.encode()})


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for file in sorted(folder.rglob("*")):
        if file.is_file() and file.suffix not in _COMPILED:
            yield file.relative_to(folder).as_posix(), file


def _write(folder: Path, stem: str, files: Mapping[str, bytes]) -> Path:
    files = {**files, f"{stem}.dist-info/WHEEL": _WHEEL.encode()}
    record = f"{stem}.dist-info/RECORD"
    files[record] = "".join(f'"{name}",,\n' for name in [*files, record]).encode()
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so an unchanged library packs to the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return wheel
