"""What has been released must keep working.

samples/public-surface.txt lists every public name with its parameters. Add to it with
`python -m tests.test_public_surface`; it refuses to drop a name or a parameter.
"""

import inspect
from pathlib import Path

import pytest

import shutbox_widgets as sb

RELEASED = Path(__file__).parent / "samples" / "public-surface.txt"


def is_own(module, name):
    """Not private, and not a class or function that the module merely imports."""
    value = vars(module)[name]
    imported = callable(value) and value.__module__ != module.__name__
    return not name.startswith("_") and not imported


def members(thing):
    if inspect.ismodule(thing):
        return getattr(thing, "__all__", [name for name in vars(thing) if is_own(thing, name)])
    bases = [base for base in getattr(thing, "__mro__", ()) if "shutbox" in base.__module__]
    bases = [base for base in bases if ".hosts." not in base.__module__]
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


def recorded():
    lines = [line.split() for line in RELEASED.read_text("utf-8").splitlines()]
    return {name: rest for name, *rest in lines}


def still_takes(now, before):
    """Whether every call that fitted the parameters `before` fits those of `now`."""

    def name(parameter):
        return parameter.strip("*?")

    def in_order(parameters):
        return [name(each) for each in parameters if not each.startswith("*")]

    required = {name(each) for each in before if not each.endswith("?")}
    return (
        in_order(now)[: len(in_order(before))] == in_order(before)
        and set(map(name, before)) <= set(map(name, now))
        and all(each.endswith("?") or name(each) in required for each in now)
    )


def broken(now, before):
    return [name for name in before if name not in now or not still_takes(now[name], before[name])]


def test_nothing_released_is_lost_and_nothing_is_public_by_accident():
    assert not broken(surface(), recorded())
    assert surface() == recorded()


@pytest.mark.parametrize(
    ("now", "breaks"),
    [
        ("a b? c? *k? *new?", False),
        ("a? b? k?", False),
        ("a *k?", True),
        ("b? a *k?", True),
        ("a b *k?", True),
        ("a *b? *k?", True),
        ("a b? *k? *new", True),
    ],
)
def test_the_record_may_only_grow(now, breaks):
    before = {"f": ["a", "b?", "*k?"]}
    assert bool(broken({"f": now.split()}, before)) == breaks
    assert broken({}, before) == ["f"]


if __name__ == "__main__":
    if lost := broken(surface(), recorded()):
        raise SystemExit(f"Not recorded, as this would break programs that use: {', '.join(lost)}")
    lines = [" ".join([name, *rest]) + "\n" for name, rest in surface().items()]
    RELEASED.write_text("".join(lines), "utf-8", newline="\n")
