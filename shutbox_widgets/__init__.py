"""Jupyter widgets that teach probability through the dice game Shut the Box.

`__init__.pyi` lists the public surface; every other module and name is private. Each name is
imported on first use, so that numpy, plotly and ipywidgets load only when needed.
"""

import lazy_loader as _lazy_loader

__version__ = "0.3.0"

_load, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    found = _load(name)
    if isinstance(found, type) and found.__module__.startswith(f"{__name__}.widgets."):
        from .hosts.jupyter.adapter import hosted
        from .ui.help import explain

        explain(found, hosted(found))
        found = globals()[name] = hosted(found)
    return found
