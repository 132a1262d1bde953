"""Lets an argument be described once, and shown in the help of everything that takes it."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping

_ARGS = re.compile(r"\n\nArgs:((?:\n {4}.*)+)")
_ARGUMENT = re.compile(r"\n {4}(\w+): (.*(?:\n {8}.*)*)")


def described(sources: Iterable[object]) -> dict[str, str]:
    """What the Args of these things' docstrings say of each name. The first to speak wins."""
    sections = [args for it in sources for args in _ARGS.findall(_docstring(it))]
    return dict(pair for args in reversed(sections) for pair in _ARGUMENT.findall(args))


def share_arguments(function: Callable[..., object], *sources: object) -> None:
    """Add to a function's docstring what `sources` say of its arguments."""
    texts, names = described([function, *sources]), inspect.signature(function).parameters
    args = section("Args:", {name: texts[name] for name in names if name in texts})
    function.__doc__ = rewritten(function, args)


def rewritten(thing: object, *paragraphs: str) -> str:
    """A docstring with `paragraphs` in place of its Args, above its example."""
    prose, prompt, example = _ARGS.sub("", _docstring(thing)).partition(">>>")
    return "\n\n".join(filter(None, [prose.strip(), *paragraphs, prompt + example]))


def section(title: str, texts: Mapping[str, str]) -> str:
    """A heading over names and their descriptions, or nothing if there are none."""
    lines = [" ".join(f"{name}: {text}".split()) for name, text in texts.items()]
    filled = [textwrap.fill(line, 88, subsequent_indent="    ") for line in lines]
    return title + textwrap.indent("\n" + "\n".join(filled), "    ") if texts else ""


def _docstring(thing: object) -> str:
    return inspect.cleandoc(thing.__doc__ or "")
