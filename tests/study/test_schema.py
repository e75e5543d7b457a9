"""The schema, which editors read."""

from jounce.fields import Key, Section
from jounce.study.schema import StudyFile


def undescribed(section):
    schema = section.model_json_schema()
    sections = {section.__name__: schema, **schema.get("$defs", {})}
    keys = ((name, *item) for name, held in sections.items() for item in held["properties"].items())
    return [f"{name}.{key}" for name, key, field in keys if not field.get("description")]


def test_every_key_has_a_description():
    assert undescribed(StudyFile) == []


def test_a_key_without_a_description_is_found():
    class Inner(Section):
        bare: float = 0.0

    class Outer(Section):
        inner: Inner = Key(Inner, "A section.")

    assert undescribed(Outer) == ["Inner.bare"]
