"""Declares Python's views and intents to TypeScript, so that tsc holds the scripts to them.

Each TypedDict in the package becomes `Py.NAME`, and each class's intents `Py.CLASSIntents`.
"""

import importlib
import inspect
import json
import pkgutil
import sys
import types
from collections import abc
from pathlib import Path
from typing import (
    Any,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import shutbox_widgets
from shutbox_widgets.ui.widget import BaseWidget

OUTPUT = Path(__file__).with_name("views.d.ts")
PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "DataView<ArrayBuffer>",
    object: "unknown",
    types.NoneType: "null",
}

problems: list[str] = []


def written(hint: Any, where: str) -> str:
    """A type as TypeScript writes it."""
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if origin is Literal:
        return " | ".join(json.dumps(part) for part in parts)
    inner = [written(part, where) for part in parts if part is not ...]
    if origin in (Union, types.UnionType):
        return " | ".join(inner)
    if is_typeddict(origin):
        return str(origin.__name__) + (f"<{', '.join(inner)}>" if inner else "")
    if origin in (list, abc.Sequence) or (origin is tuple and ... in parts):
        return f"Array<{inner[0]}>"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin in (dict, abc.Mapping):
        return f"Record<string, {inner[1]}>"
    if isinstance(hint, TypeVar):
        return hint.__name__
    if hint not in PLAIN:
        problems.append(f"{where}: {hint} is not a type that JSON carries")
    return PLAIN.get(hint, "unknown")


def view(kind: Any) -> str:
    slots = ", ".join(each.__name__ for each in getattr(kind, "__parameters__", ()))
    fields = [
        f"{json.dumps(name)}{'?' * (name in kind.__optional_keys__)}: "
        f"{written(hint, f'{kind.__name__}.{name}')};"
        for name, hint in get_type_hints(kind).items()
    ]
    return f"type {kind.__name__}{f'<{slots}>' if slots else ''} = {{ {' '.join(fields)} }};"


def intent(name: str, method: Any) -> str:
    hints, where = get_type_hints(method), method.__qualname__
    _, *parameters = inspect.signature(method).parameters.values()
    named = [each for each in parameters if each.name != "data"]
    fields = [
        f"{each.name}{'?' * (each.default is not each.empty)}: {written(hints[each.name], where)}"
        for each in named
    ]
    upload = ", data: ArrayBuffer" * ("data" in hints)
    optional = "?" * (not upload and all(each.default is not each.empty for each in named))
    takes = f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"
    gives = f"{written(hints['return'], where)} | " if method.terms.reply else ""
    return f'(name: "{name}", args{optional}: {takes}{upload}): Promise<{gives}undefined>;'


def classes() -> abc.Iterator[type]:
    for found in pkgutil.walk_packages(shutbox_widgets.__path__, "shutbox_widgets."):
        if not found.name.endswith("__main__"):
            for each in vars(importlib.import_module(found.name)).values():
                if inspect.isclass(each) and each.__module__ == found.name:
                    yield each


def declarations() -> abc.Iterator[tuple[str, str]]:
    for kind in classes():
        if is_typeddict(kind):
            yield kind.__name__, view(kind)
        members = inspect.getmembers_static(kind, lambda each: hasattr(each, "terms"))
        if calls := [intent(name[4:], it) for name, it in members if name.startswith("_on_")]:
            name = f"{kind.__name__}Intents"
            yield name, f"interface {name} {{ {' '.join(calls)} }}"
        own_view = issubclass(kind, BaseWidget) and kind is not BaseWidget and "_view" in vars(kind)
        if own_view and not is_typeddict(get_type_hints(vars(kind)["_view"])["return"]):
            problems.append(f"{kind.__name__}._view does not return a TypedDict")


if __name__ == "__main__":
    declared: dict[str, str] = {}
    for name, text in declarations():
        if declared.setdefault(name, text) != text:
            problems.append(f"{name} is the name of two different things")
    lines = ["declare namespace Py {", *declared.values(), "}"]
    OUTPUT.write_text("\n".join(lines), encoding="utf-8")
    sys.exit("\n".join(dict.fromkeys(problems)) or None)
