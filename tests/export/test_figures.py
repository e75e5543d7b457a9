import io
import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.image import imread

from jounce.display import Axis, Band, Bars, Curve, Figure, HeatMap, Mark, Plot
from jounce.export import figures, theme

pytestmark = pytest.mark.filterwarnings("error")

T = np.linspace(0, 4, 201)
TIME, TRAVEL = Axis("Time", "s"), Axis("Travel", "mm", 1e3)
FRONT, REAR = Curve("Front", T, 0.03 * np.sin(5 * T)), Curve("Rear", T, 0.02 * np.cos(5 * T), "dashed", 1)
PLOT = Plot("Suspension", TIME, TRAVEL, (FRONT, REAR))
HEAT = HeatMap(
    "Map", TIME, TRAVEL, Axis("z"), np.array([4.0, 1, 2]), np.array([0.1]), np.array([[9.0, 1, 5]])
)
LARGEST = sys.float_info.max


def written(write, *plots, title="Ride"):
    stream = io.BytesIO()
    write(Figure(title, plots), stream)
    return stream.getvalue()


def drawn(*plots, title="Ride", columns=2):
    page = figures.draw(Figure(title, plots, "Subtitle", columns))
    FigureCanvasAgg(page).draw()
    return page


def color_at(page, x, y):
    across, up = page.axes[0].transData.transform((x, y))
    return np.asarray(page.canvas.buffer_rgba())[int(theme.HEIGHT - up), int(across)] / 255


def legend_labels(page):
    return [[text.get_text() for text in legend.get_texts()] for legend in page.legends]


def test_a_png_is_1600_by_1000():
    assert imread(io.BytesIO(written(figures.write_png, PLOT))).shape[:2] == (1000, 1600)


@pytest.mark.parametrize("write", [figures.write_png, figures.write_svg])
def test_the_bytes_depend_on_the_figure_alone(write):
    expected = written(write, PLOT, HEAT)
    with matplotlib.rc_context({"savefig.bbox": "tight", "savefig.dpi": 50, "lines.antialiased": False}):
        settings = dict(matplotlib.rcParams.copy().find_all("savefig|svg|agg|lines"))
        with ThreadPoolExecutor(2) as pool:
            assert set(pool.map(lambda _: written(write, PLOT, HEAT), range(2))) == {expected}
        assert dict(matplotlib.rcParams.find_all("savefig|svg|agg|lines")) == settings


def test_only_a_pyplot_figure_is_registered_there():
    code = """
import sys, matplotlib
from jounce.display import Figure
from jounce.export.figures import draw
matplotlib.use("agg")
draw(Figure("a", ()))
assert "matplotlib.pyplot" not in sys.modules
page = draw(Figure("a", ()), pyplot=True)
import matplotlib.pyplot as plt
print(plt.get_fignums(), plt.gcf() is page)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[1] True\n"


def test_values_are_shown_in_the_unit_of_the_label():
    axes = drawn(PLOT).axes[0]
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Time [s]", "Travel [mm]")
    np.testing.assert_allclose(axes.lines[0].get_ydata(), 30 * np.sin(5 * T))
    assert [line.get_linestyle() for line in axes.lines] == ["-", "--"]


@pytest.mark.parametrize(
    ("values", "label", "shown"),
    [
        ([0, 3e300], "Travel [10³⁰³ mm]", [0, 3]),
        ([-2e-12, 0], "Travel [10⁻⁹ mm]", [-2, 0]),
        ([1.25 - 2**-30, 1.25 + 2**-30], "Travel − 1250 mm [10⁻⁹ mm]", [-1e12 / 2**30, 1e12 / 2**30]),
        ([-7.0002, -6.9998], "Travel + 7000 [mm]", [-0.2, 0.2]),
    ],
)
def test_the_label_states_any_power_of_ten_or_offset(values, label, shown):
    axes = drawn(replace(PLOT, curves=(Curve("", T[:2], np.array(values)),))).axes[0]
    assert axes.get_ylabel() == label
    np.testing.assert_allclose(axes.lines[0].get_ydata(), shown)


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize(
    "values",
    [[-LARGEST, LARGEST], [5e-324, 1e300], [LARGEST] * 2, [5e-324, 1e-320], [3, 3 + 1e-15], [2, np.inf]],
)
def test_any_finite_value_lands_inside_the_frame(values, log):
    axis, values = replace(TRAVEL, log=log), np.array(values)
    plot = Plot("", axis, axis, (Curve("", values, values),), second_y=Axis("Force", "N", 2e4))
    page = drawn(plot, HeatMap("", axis, axis, axis, values, values, np.array([values, values])))
    axes = page.axes[0]
    points = axes.lines[0].get_xydata()[np.isfinite(values) & ((values > 0) | (not log))]
    fractions = (axes.transData + axes.transAxes.inverted()).transform(points)
    assert (abs(fractions - 0.5) < 0.501).all()


@pytest.mark.parametrize("values", [np.empty(0), np.full(3, np.nan)])
def test_a_plot_without_values_says_so(values):
    heat = replace(HEAT, xs=T[: len(values)], values=values[None])
    page = drawn(replace(PLOT, curves=(Curve("", values, values),)), heat)
    assert [axes.texts[0].get_text() for axes in page.axes] == ["No values to show"] * 2


@pytest.mark.parametrize("factor", [20.0, -20.0])
@pytest.mark.parametrize("downward", [False, True])
def test_a_second_scale_agrees_with_the_first(downward, factor):
    left, right = drawn(
        replace(PLOT, y=replace(TRAVEL, downward=downward), second_y=Axis("", "g", factor))
    ).axes
    assert left.yaxis_inverted() == downward
    for value in (0.0, 0.02):
        height = left.transData.transform((0, value * 1e3))[1]
        assert right.transData.transform((0, value * factor))[1] == pytest.approx(height)


def test_one_sample_in_two_million_is_seen():
    time, travel = np.linspace(0, 4, 2_000_001), np.zeros(2_000_001)
    travel[617_283], travel[1_500_001] = 1, -1
    page = drawn(replace(PLOT, curves=(Curve("", time, travel),)))
    assert len(page.axes[0].lines[0].get_xdata()) < 20_000
    assert color_at(page, time[617_283], 980)[0] < 0.5
    assert color_at(page, time[1_500_001], -980)[0] < 0.5


def test_a_sample_between_gaps_is_seen():
    page = drawn(replace(PLOT, curves=(Curve("", np.arange(3.0), np.array([np.nan, 0.005, np.nan])),)))
    assert color_at(page, 1, 5)[0] < 0.5


def test_a_level_beyond_the_curves_is_in_view():
    page = drawn(replace(PLOT, marks=(Mark("Limit", "y", (0.1,)),)))
    assert page.axes[0].get_ylim()[1] > 100


def test_thousands_of_marks_leave_the_data_clear():
    page = drawn(replace(PLOT, marks=(Mark("stick", "x", tuple(np.linspace(0, 4, 50_000))),)))
    assert color_at(page, 2, page.axes[0].get_ylim()[1] - 1)[0] < 0.6
    assert color_at(page, 2.2, 25)[0] > 0.9


def test_legends_appear_where_needed_and_are_shared_when_alike():
    lone = replace(PLOT, curves=(FRONT,))
    assert legend_labels(drawn(lone)) == []
    assert legend_labels(drawn(replace(lone, marks=(Mark("impact", "x", (1.0,)),)))) == [["impact"]]
    assert legend_labels(drawn(PLOT, lone, PLOT)) == [["Front", "Rear"]] * 2
    assert legend_labels(drawn(PLOT, PLOT)) == [["Front", "Rear"]]
    marked = (replace(plot, marks=(Mark("impact", "x", (1.0,)),)) for plot in (PLOT, lone))
    assert legend_labels(drawn(*marked)) == [["impact"], ["Front", "Rear"]]


def test_a_long_title_keeps_its_figures_whole():
    parts = [
        "Position (sag, positive downward)",
        "overshoot 30.5 %",
        "rise time 0.197 s",
        "settling time 1.55 s",
    ]
    page = drawn(replace(PLOT, title=" · ".join(parts)), PLOT)
    assert {parts[0], " · ".join(parts[1:])} <= {text.get_text() for text in page.texts}


@pytest.mark.parametrize(("count", "columns"), [(1, 2), (2, 2), (5, 2), (6, 3), (8, 2), (9, 2), (9, 1)])
def test_nothing_overlaps_or_leaves_the_page(count, columns):
    words = "Wide MMM words " * 30
    axis = Axis(words, "N·s/m")
    curves = tuple(Curve(f"{words}{index}", T, -T / 400, color=index) for index in range(20))
    kinds = [
        Plot(words, axis, axis, curves, second_y=axis),
        PLOT,
        replace(HEAT, title=words, z=axis),
        replace(PLOT, curves=curves[:3]),
    ]
    page = drawn(*itertools.islice(itertools.cycle(kinds), count), title=words, columns=columns)
    frames = list({axes.bbox.bounds: axes.bbox for axes in page.axes}.values())
    assert min(frame.height for frame in frames) > 50
    labels = [axis.label for axes in page.axes for axis in (axes.xaxis, axes.yaxis) if axis.label.get_text()]
    boxes = [*frames, *(artist.get_window_extent() for artist in [*page.texts, *page.legends, *labels])]
    assert all(page.bbox.contains(*corner) for box in boxes for corner in box.corners())
    assert not [(a, b) for a, b in itertools.combinations(boxes, 2) if a.overlaps(b)]


@pytest.mark.parametrize("text", [r"$\nonsense{$", "悬架 サスペンション", "_soft", "<b>&amp;</b>"])
def test_text_stays_text(text):
    plot = Plot(text, Axis(text), Axis(text), (replace(FRONT, label=text), REAR), (Mark(text, "x", (1.0,)),))
    assert written(figures.write_png, plot, title=text) != written(figures.write_png, plot, title="")
    svg = ElementTree.fromstring(written(figures.write_svg, plot, title=text))
    assert [element.text for element in svg.iterfind(".//{*}text")].count(text) == 6


def test_control_characters_do_not_spoil_an_svg():
    svg = ElementTree.fromstring(written(figures.write_svg, PLOT, title="a\x00\x1b\udce9\nb"))
    assert "a\ufffd\ufffd\ufffd b" in svg.itertext()


@pytest.mark.parametrize("log", [False, True])
def test_a_heat_map_puts_each_value_in_its_place(log):
    values = np.array([[9.0, 1, 3], [np.nan, 9, 1]])
    heat = replace(
        HEAT, x=replace(TIME, log=log), z=Axis("z", log=log), ys=np.array([0.3, 0.1]), values=values
    )
    page, shade = drawn(heat), matplotlib.colormaps[theme.HEAT]
    # The cells of 2 and 4 meet at 3, or on a log axis at 2.83.
    cells = [(4, 300, 1.0), (1, 300, 0.0), (2, 300, 0.5 if log else 0.25), (2.9, 300, 1.0 if log else 0.25)]
    for x, y, fraction in [*cells, (1, 100, 1.0), (2, 100, 0.0)]:
        np.testing.assert_allclose(color_at(page, x, y), shade(fraction), atol=0.01)
    assert color_at(page, 4, 100).min() > 0.6
    assert page.axes[1].get_ylim() == pytest.approx((1, 9))


def test_a_heat_map_of_one_row_names_its_value():
    assert [label.get_text() for label in drawn(HEAT).axes[0].get_yticklabels()] == ["100"]


def test_bands_and_bars_are_drawn_in_display_units_and_in_full():
    band = Band("Spread", T, FRONT.y - 0.05, FRONT.y + 0.05)
    bars = Bars("Shares", TRAVEL, ("a $b$", "c"), (("First", np.array([0.02, -0.01])),))
    left, right = figures.draw(Figure("Ride", (replace(PLOT, bands=(band,)), bars))).axes
    assert left.collections[0].get_paths()[0].vertices[:, 1].max() == pytest.approx(80, abs=0.1)
    assert left.get_ylim()[1] > 80
    assert [bar.get_width() for bar in right.patches] == pytest.approx([20, -10])
    assert [(t.get_text(), t.get_parse_math()) for t in right.get_yticklabels()] == [
        ("a $b$", False),
        ("c", False),
    ]
