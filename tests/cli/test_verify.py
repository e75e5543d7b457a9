import csv
import re
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader

import jounce
from jounce.analyses.verify.verification import verify
from jounce.study.source import Source

DOCS = Path(__file__).parents[2] / "docs"
ORDERS = {"euler": 1, "semi_implicit_euler": 1, "verlet": 2, "rk4": 4}


def _pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def _rows(path):
    with Path(path).open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


def test_the_summary_and_the_error_table_agree(cli):
    outcome = cli("verify", "two_link_arm", "--json", "-o", "errors.csv", "-o", "plots.svg")
    assert (outcome.status, outcome.json["passed"], outcome.json["warnings"]) == (0, True, [])
    assert outcome.json["orders"] == pytest.approx(ORDERS, abs=0.15)
    assert all(check["passed"] and check["value"] <= check["limit"] for check in outcome.json["checks"])
    for method, order in outcome.json["orders"].items():
        rows = [row for row in _rows("errors.csv") if row["method"] == method and float(row["in_fit [1]"])]
        steps, errors = (np.log([float(row[name]) for row in rows]) for name in ("step [s]", "error [1]"))
        assert np.polyfit(steps, errors, 1)[0] == pytest.approx(order)
    assert "Step [s]" in Path("plots.svg").read_text(encoding="utf-8")


def test_a_planted_fault_exits_with_1_and_lists_who_caught_it(cli):
    outcome = cli("verify", "rigid_body", "--break", "xyzw")
    lines = {line.split("  ")[1]: line for line in outcome.out.splitlines() if line.startswith("  ")}
    assert outcome.status == 1
    assert lines["Momentum direction: drift"].endswith("CAUGHT IT")
    assert lines["Energy ledger: drift"].endswith("still passed")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ["two_link_arm", "--break", "xyzw"],
            "xyzw does not apply to two_link_arm.* Choose from: no_coriolis",
        ),
        (["pendulum", "--break", "no_coriolis"], "does not apply to pendulum"),
        (["rigid_body", "--break", "no_coriolis"], "does not apply to rigid_body"),
        (
            ["rigid_body", "--break=no_gyroscopic", "--set=inertia_x=3", "--set=inertia_z=3"],
            "changes nothing",
        ),
        (["rigid_body", "--break", "wxyz"], "not a fault that can be planted"),
        (["rigid_body", "--break", ""], "not a fault that can be planted"),
        (["rigid_body", "--against", "absent.csv"], "absent.csv"),
        (["rigid_body", "pendulum", "--against", "mine.csv"], "against one study"),
        (["pendulum", "--set", "verify.also=[pendulun]"], "verify.also.0.*Did you mean 'pendulum'"),
        (["pendulum", "--set", "verify.demonstrate=xyzw"], "verify.demonstrate.*does not apply"),
        (["pendulum", "--set", "verify.step=1e-12"], "verify.step"),
    ],
)
def test_bad_input_exits_with_2(cli, arguments, message):
    outcome = cli("verify", *arguments)
    assert outcome.status == 2
    assert re.search(message, " ".join(outcome.err.split()))


def test_a_file_is_checked_and_never_overwritten(cli):
    cli("run", "rigid_body", "-o", "mine.csv")
    assert cli("verify", "rigid_body", "--against", "mine.csv").status == 0
    assert cli("verify", "rigid_body", "--against", "mine.csv", "-o", "mine.csv").status == 2
    mine = Path("mine.csv")
    mine.write_text(mine.read_text().replace("qw [1],qx [1],qy [1],qz [1]", "qx,qy,qz,qw"))
    outcome = cli("verify", "rigid_body", "--against", mine, "--json", "-o", "report.pdf")
    assert (outcome.status, outcome.json["passed"]) == (1, False)
    assert [hint["name"] for hint in outcome.json["against"]["hints"]] == ["xyzw"]
    # The longest report of one study: four invariants, the attitude updates and a file.
    pages = _pages("report.pdf")
    assert len(pages) <= 6
    assert "wrong convention xyzw" in pages[0]


def test_fundamentals_is_six_pages_at_most_and_the_docs_hold_it(cli):
    outcome = cli("verify", "fundamentals", "--json", "-o", "report.pdf", "-o", "errors.csv")
    found, pages = outcome.json, _pages("report.pdf")
    assert (outcome.status, found["passed"], found["demonstration"]["passed"]) == (0, True, False)
    assert list(found["studies"]) == ["oscillator", "rigid_body", "two_link_arm"]
    assert len(pages) <= 6
    for text in (" ".join(pages), " ".join(_pages(DOCS / "fundamentals.pdf"))):
        assert f"All {len(found['checks'])} checks passed" in text
        for words in ("wrong on purpose", "CAUGHT IT", "jounce verify fundamentals", "References"):
            assert words in text
        assert all(study["fingerprint"] in text for study in found["studies"].values())

    def errors(path):
        """Those well above roundoff, which differs from one processor to the next."""
        rows = (row for row in _rows(path) if 1e-8 < float(row["largest_error [1]"]) < 1)
        return {(r["study"], r["method"], r["step [s]"]): float(r["largest_error [1]"]) for r in rows}

    assert errors(DOCS / "fundamentals-errors.csv") == pytest.approx(errors("errors.csv"), rel=1e-3)


def test_the_library_gives_the_same_for_several_studies(tmp_path):
    result = jounce.verify("pendulum", "two_link_arm", fault="no_coriolis")
    assert not result.passed
    assert {check.name.partition(".")[0] for check in result.checks if not check.passed} == {"two_link_arm"}
    assert set(result["study"]) == {"pendulum", "two_link_arm"}
    assert result.details["studies"]["pendulum"]["fault"] is None


def test_companions_are_found_beside_their_study_and_stay_confined(tmp_path):
    (tmp_path / "short.yaml").write_text("model: pendulum\nduration: 1 s\n")
    (tmp_path / "both.yaml").write_text("model: pendulum\nduration: 2 s\nverify: {also: [short.yaml]}\n")
    verified = verify(jounce.load(tmp_path / "both.yaml"))
    assert list(verified.labeled) == ["pendulum_1", "pendulum_2"]
    assert [evidence.study.duration for evidence in verified.studies] == [2, 1]
    data = {"model": "pendulum", "verify": {"also": ["../short.yaml"]}}
    with pytest.raises(jounce.InputError, match="outside the study's folder"):
        verify(jounce.Study.of(data, Source(tmp_path / "inner", confined=True)))
