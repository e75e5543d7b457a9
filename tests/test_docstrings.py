"""Every public function and class says what it takes, returns and raises, and its example is right."""

import doctest
import inspect
import re

import numpy
import pytest
from test_public_surface import pinned

import jounce


def public():
    for name in jounce.__all__:
        yield name, (exported := getattr(jounce, name))
        for member, value in vars(exported).items() if inspect.isclass(exported) else ():
            is_internal = member.startswith("_") or member in pinned("internal").get(name, ())
            if inspect.isfunction(value) and not is_internal:
                yield f"{name}.{member}", value


PUBLIC = dict(public())
FUNCTIONS = [name for name in jounce.__all__ if inspect.isfunction(PUBLIC[name])]


def is_documented(name, text):
    """It heads an entry of a section. In a docstring with no list of arguments, it may stand in backticks."""
    has_entry = re.search(rf"^ +(\w+, )*\**{name}(, \w+)*: ", text, re.M)
    return has_entry or (f"`{name}`" in text and not re.search("Args:", text))


@pytest.mark.parametrize("name", PUBLIC)
def test_each_parameter_and_attribute_is_documented(name):
    value, text = PUBLIC[name], inspect.cleandoc(PUBLIC[name].__doc__ or "")
    takes_arguments = inspect.isfunction(value) or name in ("Study", "Model")
    names = (
        set(inspect.signature(value).parameters) if takes_arguments else pinned("attributes").get(name, set())
    )
    names -= {"self", *(member for member in names if f"{name}.{member}" in PUBLIC)}
    assert text and [each for each in names if not is_documented(each, text)] == []


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_gives_its_result_its_errors_and_an_example(name):
    text = PUBLIC[name].__doc__
    assert re.search(r"\b[Rr]eturns?\b", text) and "Raises:" in text and ">>> " in text


@pytest.mark.parametrize("name", [name for name, value in PUBLIC.items() if ">>> " in (value.__doc__ or "")])
def test_the_example_is_right(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"jounce": jounce, "numpy": numpy}
    example = doctest.DocTestParser().get_doctest(PUBLIC[name].__doc__, names, name, None, None)
    assert not doctest.DocTestRunner().run(example).failed
