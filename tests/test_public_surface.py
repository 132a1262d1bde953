"""What has been released must keep working.

samples/public-surface.txt lists every public name with its parameters. Add to it with
`python -m tests.test_public_surface`; a line may gain optional parameters but never lose one.
"""

import inspect
from pathlib import Path

import shutbox_widgets as sb

RELEASED = Path(__file__).parent / "samples" / "public-surface.txt"


def members(thing):
    if inspect.ismodule(thing):
        ours = [name for name in vars(thing) if not name.startswith("_") and name != "Rules"]
        return getattr(thing, "__all__", ours)
    bases = [base for base in getattr(thing, "__mro__", ()) if "shutbox" in base.__module__]
    bases = [base for base in bases if base.__name__ != "BaseWidget"]
    names = {name for base in bases for name in [*vars(base), *inspect.get_annotations(base)]}
    return sorted(name for name in names if not name.startswith("_"))


def parameters(thing):
    ours = "shutbox" in getattr(getattr(thing, "__init__", None), "__module__", "")
    if not (inspect.isfunction(thing) or (inspect.isclass(thing) and ours)):
        return []
    found = inspect.signature(thing).parameters.values()
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "?" * (each.default is not each.empty)
        for each in found
        if each.name != "self" and each.kind is not each.VAR_KEYWORD
    ]


def surface():
    found = {}
    for name in sb.__all__:
        found[name] = parameters(thing := getattr(sb, name))
        for member in members(thing):
            found[f"{name}.{member}"] = parameters(getattr(thing, member, None))
    return found


def test_the_public_surface_is_what_was_released():
    lines = [line.split() for line in RELEASED.read_text("utf-8").splitlines()]
    assert surface() == {name: rest for name, *rest in lines}


if __name__ == "__main__":
    lines = [" ".join([name, *rest]) + "\n" for name, rest in surface().items()]
    RELEASED.write_text("".join(lines), "utf-8", newline="\n")
