"""A study saved before a version rose opens, keeps its fingerprint and says what has changed."""

from dataclasses import replace
from pathlib import Path

import jounce
from jounce.engine import methods
from jounce.models import CATALOG
from jounce.study import versions

SAVED = Path(__file__).parent / "saved" / "half_car.yaml"


def told(warnings):
    return " ".join(warning.message for warning in warnings if warning.code == "older_version")


def test_every_version_says_what_it_changed():
    present = {"solver": methods.SOLVER_VERSION} | {name: model.version for name, model in CATALOG.items()}
    assert set(versions.CHANGES) == {(name, v) for name, now in present.items() for v in range(2, now + 1)}


def test_an_older_file_opens_and_says_what_has_changed(monkeypatch, tmp_path):
    before, solver, model = jounce.load(SAVED), methods.SOLVER_VERSION, CATALOG["half_car"]
    fingerprint = before.fingerprint
    monkeypatch.setattr(methods, "SOLVER_VERSION", solver + 2)
    monkeypatch.setitem(CATALOG, "half_car", replace(model, version=model.version + 1))
    monkeypatch.setitem(versions.CHANGES, ("solver", solver + 1), "Steps are shorter.")
    monkeypatch.setitem(versions.CHANGES, ("solver", solver + 2), "Peaks are sharper.")
    monkeypatch.setitem(versions.CHANGES, ("half_car", model.version + 1), "Tires are rounder.")

    study = jounce.load(SAVED)
    assert study.fingerprint == fingerprint
    said = told(jounce.run(study).warnings)
    assert "Steps are shorter. Peaks are sharper." in said
    assert "Tires are rounder." in said
    said = told(jounce.frequency(study).warnings)
    assert ("Tires" in said, "Steps" in said) == (True, False)

    study.save(tmp_path / "again.yaml")
    assert not told(jounce.load(tmp_path / "again.yaml").setup.warnings)
