"""Reports, read back from the PDF."""

import io
from dataclasses import replace

import numpy as np
import pytest
from pypdf import PdfReader

import jounce
from jounce import export
from jounce.analyses.derive.view import DeriveView
from jounce.derivation.derive import derive
from jounce.display import Axis, Beside, Curve, Figure, Grid, Heading, Plot, Text, Title
from jounce.export.pdf import write_pdf
from jounce.models import CATALOG
from jounce.report import variables

MARKUP = '#panic("x") $a_b$ *bold* <b> \\n @ref // end ]'
CURVE = Curve("line", np.arange(5.0), np.arange(5.0))
FIGURE = Figure("Caption", (Plot("Growth", Axis("Time", "s"), Axis("Size", "m"), (CURVE,)),))


def rendered(blocks, **options):
    stream = io.BytesIO()
    write_pdf(blocks, stream, **options)
    return stream.getvalue()


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def overflow(pdf):
    """How far past the right margin the last piece of text on any line begins, in points."""
    starts = []
    for page in PdfReader(io.BytesIO(pdf)).pages:
        page.extract_text(visitor_text=lambda text, cm, tm, *_: starts.append(cm[4] + cm[0] * tm[4]))
    return max(starts) - (595 - 48)


@pytest.fixture(scope="module")
def car():
    road = {"profile": {"kind": "bump", "height": "150 mm", "length": "1 m"}}
    study = jounce.Study("half_car", title="Tall bump", parameters={"damping_front": 3612.125}, road=road)
    return jounce.run(study)


def test_text_stays_text_in_every_block():
    figure = Figure(MARKUP, (replace(FIGURE.plots[0], title=MARKUP),), MARKUP)
    blocks = [Title(MARKUP, MARKUP), Heading(MARKUP), Grid((MARKUP,), ((MARKUP,),)), figure]
    blocks += [Beside((Text(MARKUP),), ()), *(Text(MARKUP, r) for r in ("note", "item", "warning", "code"))]
    (page,) = pages(rendered(blocks, label=MARKUP))
    # The footer repeats the title.
    assert page.count(MARKUP) == 15


def test_odd_text_and_empty_blocks_do_not_stop_a_report():
    blocks = [
        Title(""),
        Text("a\0b\udc80c\u202e 悬架"),
        Grid((), ()),
        Grid(("a", "b"), (("1",),)),
        Figure("", ()),
    ]
    assert "a\ufffdb\ufffdc" in pages(rendered(blocks))[0]


def test_the_label_is_on_every_page():
    blocks = [Grid(("row",), tuple((str(n),) for n in range(200)))]
    labeled = pages(rendered(blocks, label="STALE"))
    assert len(labeled) > 2
    assert all("STALE" in page and "row" in page for page in labeled)
    assert not any("STALE" in page for page in pages(rendered(blocks)))


def test_figures_are_vectors_and_can_be_lower():
    tall, low = (rendered([replace(FIGURE, height=height)] * 6) for height in (1.5, 0.6))
    assert (len(pages(tall)), len(pages(low))) == (2, 1)
    assert "Time [s]" in pages(low)[0]
    assert not PdfReader(io.BytesIO(low)).pages[0].images


def test_an_engineering_report_opens_with_the_answer_and_holds_every_part(car, tmp_path):
    car.save(tmp_path / "car.pdf")
    text = " ".join(pages((tmp_path / "car.pdf").read_bytes()))
    answer = ("Warnings tire", "Results", "Peak heave", "Weighted RMS", "Go by VDV", "Time [s]", "Accuracy")
    rest = ("Definition", "Road Mode", "Model boundary", "Equations and signs", "Parameters and", "Versions")
    places = [text.index(part) for part in (*answer, *rest)]
    assert "`" not in text
    assert places == sorted(places)
    for part in (
        "Tall bump",
        "damping_front 3612.125",
        "bump: start 0.5 s, height 150 mm, length 1 m 0.3",
        f"Peak heave peak.heave {1000 * car.metrics['peak.heave']:.4g} ±",
        f"{car.accuracy.error:.1e}",
        "positive nose-up",
        "tire_lift_off",
        f"Jounce {jounce.__version__} · model half_car, version 1 · solver version 1",
        car.fingerprint,
    ):
        assert part in text


def test_exports_repeat_and_never_simulate(car, tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise AssertionError("an export simulated")

    assert car.accuracy.error  # A run is finished only when it is first read.
    monkeypatch.setattr("jounce.engine.problem.Workspace.__init__", refuse)
    with pytest.raises(AssertionError, match="simulated"):
        jounce.run(car.study)
    for ending in export.WRITERS:
        files = [tmp_path / f"{name}{ending}" for name in "ab"]
        for file in files:
            car.save(file)
        assert files[0].read_bytes() == files[1].read_bytes(), ending
    assert PdfReader(tmp_path / "a.pdf").metadata.creation_date is None


@pytest.mark.parametrize("name", [*CATALOG, "bouncing_ball", "stick_slip"])
def test_every_model_s_equations_are_set(name):
    study = jounce.load(name)
    view = DeriveView(derive(study))
    pdf = rendered(
        [*view.report(), variables.folded(study.setup, view.equations.symbols), *view.equations.compact()]
    )
    assert "Mass matrix" in " ".join(pages(pdf))
    assert overflow(pdf) < 0


def test_a_user_s_names_are_not_typst_s():
    names = ("frac", "thin", "panic", "sqrt_", "dot", "none", "T", "Δ", "a__b", "длина")
    model = jounce.Model(
        MARKUP,
        coordinates={"x": "m"},
        parameters={"mass": "1 kg"} | dict.fromkeys(names, "1 N"),
        kinetic="mass*x_rate^2/2",
        potential=f"({' + '.join(names)})*abs(x)",
    )
    text = " ".join(pages(rendered(DeriveView(derive(jounce.Study(model))).report())))
    assert MARKUP in text
    assert all(text.count(name) >= 3 for name in names[:6])


def test_long_roots_fractions_powers_and_cases_stay_on_the_page():
    long = " + ".join(f"sin({n}*a)" for n in range(1, 30))
    model = jounce.Model(
        coordinates={"a": "rad"},
        parameters={"I": "1 kg*m^2", "E": "1 J"},
        kinetic="I*a_rate^2/2",
        potential=f"E*(sqrt({long}) + a/({long}) + ({long})^9 + max({long}, 1))",
    )
    assert overflow(rendered(DeriveView(derive(jounce.Study(model))).report())) < 0
