"""The few of Babel's files that a language needs, for a host that must download them."""

from collections.abc import Iterable
from pathlib import Path

import babel
from babel.core import get_global

from .language import babel_locale, speaking


def babel_files(languages: Iterable[str]) -> dict[str, Path]:
    """Each file under its name in site-packages, such as 'babel/numbers.py'."""
    package = Path(babel.__file__).parent
    locales = {name for language in languages for name in _lineage(language)}
    files = [
        *package.glob("*.py"),
        *package.glob("localtime/*.py"),
        package / "global.dat",
        *(package / "locale-data" / f"{name}.dat" for name in sorted(locales)),
    ]
    return {file.relative_to(package.parent).as_posix(): file for file in files if file.exists()}


def _lineage(language: str) -> list[str]:
    """The locale, and those from which it inherits: es_MX, es_419, es and root."""
    with speaking(language):
        names = [str(babel_locale())]
    while (name := names[-1]) != "root":
        names.append(get_global("parent_exceptions").get(name) or name.rpartition("_")[0] or "root")
    return names
