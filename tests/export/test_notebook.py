import matplotlib.pyplot as plt
import pytest

import jounce


def test_a_result_shows_its_summary_and_warnings_and_keeps_text_as_text():
    study = jounce.Study(
        "half_car", title="<b>$5 & $6</b>", road={"profile": {"kind": "bump", "height": 0.2}}
    )
    page = jounce.run(study)._repr_html_()
    assert "&lt;b&gt;$5 &amp; $6&lt;/b&gt;" in page
    assert "Peak heave <small><code>peak.heave</code>" in page
    assert "Warning (tire_lift_off)" in page


@pytest.mark.parametrize(("backend", "stays_open"), [("inline", False), ("widget", True)])
def test_a_plot_that_a_cell_shows_as_its_value_is_not_shown_again(monkeypatch, backend, stays_open):
    monkeypatch.setattr(plt, "get_backend", lambda: backend)
    figure = jounce.run("half_car").plot()
    assert plt.fignum_exists(figure.number)
    getattr(figure, "_repr_mimebundle_", dict)(include=None, exclude=None)
    assert plt.fignum_exists(figure.number) == stays_open
    plt.close(figure)


def test_no_html_hides_the_typeset_equations():
    derived = jounce.derive("pendulum")
    assert derived._repr_html_() is None
    assert r"\ddot{\theta" in derived._repr_latex_()
