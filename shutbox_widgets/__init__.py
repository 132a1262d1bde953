"""Jupyter widgets that teach probability through the dice game Shut the Box.

`__init__.pyi` lists the public surface; every other module and name is private. Each name is
imported on first use, so that numpy, plotly and ipywidgets load only when needed. Examples assume
`import shutbox_widgets as sb`. Wherever a function takes one of these, it means the same.

Args:
    rules: A `Rules`, or None for the classic game.
    strategy: One of `sb.strategies`, a solution, or a function `turn -> move`.
    turn: A `Turn`.
    open: The tiles that are open at the start; by default all.
    goal: "score" for the lowest mean penalty, or "shut" for the best chance to shut the box.
    target: With goal="target", play for the best chance of this penalty or less.
    turns: From 1 to 10**12; memory does not grow with it.
    seed: A whole number from 0. It gives every strategy, and every longer run, the same dice.
    progress: Show a bar once a run passes a second; or a function `(done, total)` to call.
    distribution: A list of values, `{value: chance or count}`, odds, a simulation or a tally.
"""

import inspect as _inspect
import sys as _sys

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
    elif _inspect.isfunction(found):
        from .text.docstrings import share_arguments

        share_arguments(found, _sys.modules[__name__])
        globals()[name] = found
    return found
