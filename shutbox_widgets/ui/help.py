"""What Shift-Tab shows for a widget, put together from its docstrings and its traits' help."""

import inspect
import textwrap
from inspect import Parameter
from typing import Any

import traitlets

from ..text.docstrings import described, rewritten, section
from .traits import Derived


def explain(kind: Any, shown: type) -> None:
    """Spell out the `**traits` of `kind`, and describe them all in the docstring of `shown`."""
    in_docstrings = described(kind.__mro__)
    traits = {name: it for name, it in kind.class_traits().items() if not name.startswith("_")}
    settable = {name: it for name, it in traits.items() if not it.read_only}
    own = inspect.signature(kind.__init__).parameters
    taken = {name: it for name, it in own.items() if it.kind is not it.VAR_KEYWORD}
    if len(taken) < len(own):
        inherited = {
            name: it.default
            for base in reversed(kind.__mro__)
            for name, it in inspect.signature(base.__init__).parameters.items()
            if name in in_docstrings and it.kind is it.KEYWORD_ONLY
        }
        defaults = {name: _default(it) for name, it in settable.items()}
        for name, default in {**defaults, **inherited, "layout": {}}.items():
            if name not in kind._not_arguments:
                taken.setdefault(name, Parameter(name, Parameter.KEYWORD_ONLY, default=default))
    bare = [it.replace(annotation=it.empty) for it in taken.values()]
    # An empty docstring stops IPython from showing a base class's.
    kind.__init__.__signature__, kind.__init__.__doc__ = inspect.Signature(bare), ""

    texts = {name: it.help for name, it in traits.items()} | in_docstrings
    results = [name for name in traits if name not in settable]
    # A docstring is not for readers of a page.
    shown.__doc__ = rewritten(
        kind,
        section("Args:", {name: texts.get(name, "") for name in taken if name != "self"}),
        section("Results, which are read-only traits:", {name: texts[name] for name in results}),
        _list("Traits to set, observe or link", settable),
        _list("Parts", getattr(kind, "_parts", ())),
    )


def _default(trait: traitlets.TraitType[Any, Any]) -> object:
    return None if isinstance(trait, Derived) else getattr(trait, "_default", trait.default_value)


def _list(title: str, names: Any) -> str:
    return textwrap.fill(f"{title}: {', '.join(names)}.", 92) if names else ""
