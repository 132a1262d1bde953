"""Every public name, and every call of a lesson, explains its arguments and has an example."""

import doctest
import inspect
import re
import warnings
from operator import attrgetter
from pathlib import Path

import pytest
import traitlets
from IPython.core.oinspect import Inspector

import shutbox_widgets as sb
from tests.test_public_surface import members

WITH_MEMBERS = ["facts", "figures", "strategies", "presets", "LessonNotebook"]
NAMES = sb.__all__ + [
    f"{name}.{member}"
    for name in WITH_MEMBERS
    for member in members(getattr(sb, name))
    if callable(getattr(getattr(sb, name), member, None)) and member != "observe"
]
WIDGETS = [name for name in sb.__all__ if isinstance(getattr(sb, name), traitlets.MetaHasTraits)]


def arguments(thing):
    if inspect.ismodule(thing):
        return []
    if inspect.isclass(thing) and issubclass(thing, Exception):
        thing = thing.__init__ if inspect.isfunction(thing.__init__) else lambda: None
    found = inspect.signature(thing).parameters.items()
    return [n for n, it in found if n != "self" and n[0] != "_" and it.kind is not it.VAR_KEYWORD]


@pytest.mark.parametrize("name", NAMES)
def test_it_describes_each_argument(name):
    thing = attrgetter(name)(sb)
    prose = inspect.getdoc(thing).partition(">>>")[0]
    assert not [it for it in arguments(thing) if not re.search(rf"`{it}`|\n +{it}: \S", prose)]


@pytest.mark.parametrize("name", NAMES)
def test_its_example_runs(name, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[1])
    monkeypatch.setenv("SHUTBOX_LANGUAGE", "en")  # So that it is put back.
    given = {"sb": sb}
    if name.startswith("LessonNotebook."):
        given["lesson"] = sb.LessonNotebook()
    thing = attrgetter(name)(sb)
    text = thing.__doc__ or inspect.getdoc(thing) * inspect.isfunction(thing)
    example = doctest.DocTestParser().get_doctest(text, given, name, None, 0)
    with warnings.catch_warnings():
        failed, tried = doctest.DocTestRunner().run(example)
    assert tried
    assert not failed


@pytest.mark.parametrize("name", WIDGETS)
def test_shift_tab_shows_a_widgets_real_arguments(name):
    kind = getattr(sb, name)
    shown = Inspector(theme_name="nocolor").info(kind)
    assert "**" not in shown["init_definition"]
    assert ">>>" in shown["docstring"]
    assert not shown["init_docstring"]
    assert all(it in shown["init_definition"] for it in arguments(kind))


def test_a_default_that_is_shown_may_be_passed():
    for name in WIDGETS:
        taken = inspect.signature(kind := getattr(sb, name)).parameters.values()
        if all(it.default is not it.empty for it in taken):
            assert repr(kind(**{it.name: it.default for it in taken})) == repr(kind())
