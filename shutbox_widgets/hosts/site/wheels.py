"""Packs this package, and the libraries that its widgets import, as wheels for Pyodide.

They are made from what is installed. So a build needs no network, works from a checkout, and
gives the browser the same anywidget in Python as in JavaScript.
"""

import zipfile
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from ... import __version__
from ...text import tr
from ...text.babel_files import babel_files
from ...text.catalogues import tidy_tag
from ...text.language import ENGLISH
from ...ui.scripts import plotly_script
from ..pages.catalogue import PICTURES

# All of these work as pure Python. Pyodide supplies numpy, and its kernel IPython and traitlets.
_FIRST = ("traitlets", "lazy_loader", "markdown_it_py", "mdit_py_plugins", "mdurl")
_LATER = ("charset_normalizer", "et_xmlfile", "latex2mathml", "openpyxl")
_FOR_OWN_PAGES = ("narwhals", "packaging", "plotly", "typing_extensions")
_FOR_KERNEL = ("anywidget", "comm", "ipywidgets", "psygnal")

_PACKAGE = Path(__file__).resolve().parents[2]
_NOT_IN_BROWSER = ("hosts/pages/", "hosts/server/", "hosts/site/", "content/")
_SITE_IN_BROWSER = ("hosts/site/__init__.py", "hosts/site/in_browser/")
_COMPILED = {".pyc", ".so", ".pyd"}
_NOT_READ = {".pot", *PICTURES}
# Front ends that the site has elsewhere, and notes on how a library was installed here.
_UNUSED = {"labextension", "nbextension", "widgetbundle.js", "plotly.min.js", "tests"}
_UNUSED |= {"RECORD", "WHEEL", "INSTALLER", "REQUESTED", "direct_url.json"}
_WHEEL = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


class Wheels(NamedTuple):
    """By when they are needed. `later` and `for_own_pages` wait for an import of their name."""

    first: list[Path]
    languages: dict[str, list[Path]]
    later: dict[str, Path]
    for_own_pages: dict[str, Path]
    for_kernel: list[Path]

    def in_kernel(self) -> list[Path]:
        """A kernel loads everything as it starts."""
        spoken = [wheel for wheels in self.languages.values() for wheel in wheels]
        rest = [*self.later.values(), *self.for_own_pages.values(), *self.for_kernel]
        every = dict.fromkeys([*self.first, *spoken, *rest])
        return [wheel for wheel in every if not wheel.name.startswith("traitlets-")]


def pack_all(folder: Path, content: Path, languages: Sequence[str]) -> Wheels:
    """Write every wheel into `folder`. Ours hold the notebooks and lessons in `content`."""
    folder.mkdir(parents=True)
    ours = _our_files(content)
    catalogues = {path: ours.pop(path) for path in list(ours) if path.endswith(".po")}
    # A kernel sends these to its page. Our own pages fetch them from the site, so their Python
    # needs only the scripts, and only to find the words that it must translate.
    js = {path: ours.pop(path) for path in list(ours) if path.endswith(".js")}
    drawn = {path: ours.pop(path) for path in list(ours) if path.endswith(".css")}
    drawn["plotly/package_data/plotly.min.js"] = plotly_script()
    scripts = _pack(folder, "shutbox_scripts", js)
    spoken: dict[str, list[Path]] = {ENGLISH: []}
    if others := [tag for tag in languages if tag != ENGLISH]:
        babel = _pack(folder, "shutbox_babel", babel_files(others))
        for tag in others:
            own = {path: file for path, file in catalogues.items() if _is_in(tag, path)}
            words = _pack(folder, f"shutbox_{tag.lower().replace('-', '_')}", own)
            spoken[tag] = [babel, scripts, words]
    return Wheels(
        first=[_pack(folder, _PACKAGE.name, ours), *(_pack_library(folder, it) for it in _FIRST)],
        languages=spoken,
        later={name: _pack_library(folder, name) for name in _LATER},
        for_own_pages={name: _pack_library(folder, name) for name in _FOR_OWN_PAGES},
        for_kernel=[
            scripts,
            _pack(folder, "shutbox_drawing", drawn),
            *(_pack_library(folder, name) for name in _FOR_KERNEL),
        ],
    )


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


def _our_files(content: Path) -> dict[str, Path]:
    """Each under its name in site-packages. Pictures are published beside the pages."""
    files = {
        f"{_PACKAGE.name}/{path}": file
        for path, file in _files_in(_PACKAGE)
        if not path.startswith(_NOT_IN_BROWSER) or path.startswith(_SITE_IN_BROWSER)
    }
    files |= {f"{_PACKAGE.name}/content/{path}": file for path, file in _files_in(content)}
    return {path: file for path, file in files.items() if file.suffix.lower() not in _NOT_READ}


def _is_in(language: str, catalogue: str) -> bool:
    """Whether locale/TAG.po or locale/TAG/NAME.po serves `language`, as es serves es-MX."""
    tag = catalogue.rpartition("/locale/")[2].partition("/")[0].removesuffix(".po")
    return tidy_tag(tag) in (language, language.partition("-")[0])


def _pack(folder: Path, name: str, files: Mapping[str, Path]) -> Path:
    stem = f"{name}-{__version__}"
    packed = {path: file.read_bytes() for path, file in files.items()}
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {__version__}\n"
    return _write(folder, stem, {**packed, f"{stem}.dist-info/METADATA": metadata.encode()})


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
