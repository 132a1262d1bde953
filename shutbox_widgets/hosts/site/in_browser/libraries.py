"""Libraries that arrive after the first screen, and the work that makes them quick to import."""

import io
import py_compile
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import shutbox_widgets

# What `import numpy` does not load.
_NOT_IMPORTED = {"tests", "testing", "f2py", "distutils", "ma", "polynomial", "fft", "typing"}


class OnDemand:
    """An import hook that installs a wheel when its package is first imported."""

    def __init__(self, wheels: Mapping[str, str], fetch: Callable[[str], bytes]) -> None:
        self._wheels, self._fetch = dict(wheels), fetch

    def find_spec(self, name: str, *_: object) -> None:
        """Finds nothing itself: the usual finder, which is asked next, then has the files."""
        if name in self._wheels:
            for _step in self.installing(name):
                pass

    def installing(self, name: str) -> Iterator[None]:
        """Unpack a file at a time. An import meanwhile finishes the job."""
        if name not in self._wheels:
            return
        with ZipFile(io.BytesIO(self._fetch(self._wheels[name]))) as wheel:
            for member in wheel.namelist():
                if name not in self._wheels:
                    return
                if "tests" not in member.split("/"):
                    wheel.extract(member, Path(shutbox_widgets.__path__[0]).parent)
                    yield
        self._wheels.pop(name, None)
        invalidate_caches()


def warming_widgets() -> Iterator[None]:
    """Get every page's code ready, in steps so short that a tap between them is not kept long."""
    for package in ("shutbox_widgets", "markdown_it"):
        yield from _compiling(package)


def warming_numpy(libraries: OnDemand) -> Iterator[None]:
    """The same for numpy, once its wheel has come, and for all that may import it."""
    yield from libraries.installing("numpy")
    yield from _compiling("numpy")
    files = Path(shutbox_widgets.__path__[0]).glob("widgets/*/*.py")
    names = sorted(file.stem for file in files if file.stem == file.parent.name)
    widgets = [f"shutbox_widgets.widgets.{name}.{name}" for name in names]
    for module in ("numpy", "numpy.random", "shutbox_widgets.analysis.solving.solver", *widgets):
        import_module(module)
        yield


def _compiling(package: str) -> Iterator[None]:
    """Compiling is most of an import's time here, and unlike importing it can be cut up."""
    spec = find_spec(package)
    assert spec
    assert spec.origin
    root = Path(spec.origin).parent
    for file in sorted(root.rglob("*.py")):
        parts = file.relative_to(root.parent).with_suffix("").parts
        if ".".join(parts) not in sys.modules and not _NOT_IMPORTED.intersection(parts):
            py_compile.compile(str(file))
            yield
