"""The shapes at the samples, against geometry worked out by hand."""

import base64

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import jounce
from jounce.analyses.run.view import RunView
from jounce.models import CATALOG
from jounce.report import motion
from jounce.simulate.run import run

SWING = {
    "coordinates": {"x": "m", "theta": "rad"},
    "parameters": {"m": "1 kg", "k": "4 N/m", "l": "0.5 m"},
    "kinetic": "m*x_rate^2/2 + m*l^2*theta_rate^2/2",
    "potential": "k*x^2/2 + k*l^2*theta^2/2",
}
LINK = {
    "kind": "link",
    "from": ["x", "30 cm"],
    "to": ["x + l*sin(theta)", "t", "x_acceleration"],
    "label": "arm",
}


def swing(*shapes):
    model = jounce.Model(**SWING, shapes=shapes)
    return jounce.Study(model=model, initial={"x": 0.2, "theta": 1}, duration=1)


class Replay:
    def __init__(self, study):
        record = run(study)
        self.channels, self.motion = record.channels, motion.motion_of(RunView(record))
        self.take = self.motion.takes[0]

    def __getitem__(self, track):
        return np.frombuffer(base64.b64decode(self.take.tracks[track]), "<f8")

    def shapes(self, kind):
        return [shape for shape in self.take.shapes if shape.kind == kind]

    def point(self, place):
        return np.array(np.broadcast_arrays(self[place.x], self[place.y], self[self.take.time])[:2])


@pytest.mark.parametrize("name", CATALOG)
def test_every_model_draws_itself_at_every_sample(name):
    assert CATALOG[name].schematic
    replay = Replay(jounce.load(name))
    assert all(np.isfinite(replay[track]).all() for track in range(len(replay.take.tracks)))
    assert any(
        np.ptp(replay[track]) > 0 for shape in replay.take.shapes for track in shape.end.model_dump().values()
    )


def test_the_body_stands_on_the_suspension_travel():
    replay = Replay(jounce.load("half_car"))
    (body,), channels = replay.shapes("body"), replay.channels
    assert (replay[body.start.x], replay[body.end.x]) == (-1.5, 1.2)
    for end, axle in ((body.end, "front"), (body.start, "rear")):
        assert replay[end.lift] == pytest.approx(
            channels[f"wheel_{axle}"] + channels[f"travel_{axle}"], abs=1e-14
        )
    assert [(trace.label, trace.dashed) for trace in replay.take.traces] == [
        ("Front road", False),
        ("Rear road", True),
    ]


STOPS = {
    "bump_stop": {"gap": 0.04, "stiffness": 2e5},
    "rebound_stop": {"gap": 0.045, "stiffness": 2e5},
}
KERB = {"kind": "bump", "height": 0.08, "length": 1.5}
ROUGH_RIDES = {
    "quarter_car": ({"profile": KERB}, STOPS, [""] * 4),
    "half_car": ({"profile": KERB}, {"front": STOPS, "rear": STOPS}, ["_front", "_front", "_rear", "_rear"]),
    "full_car": (
        {"left": KERB | {"height": 0.1}, "right": KERB | {"start": 1.5}},
        {"front": STOPS, "rear": STOPS},
        ["_fl", "_fr", "_rl", "_rr"],
    ),
}


@pytest.mark.parametrize("name", ROUGH_RIDES)
def test_a_gap_is_drawn_just_where_the_solver_has_no_force(name):
    road, hardware, suffixes = ROUGH_RIDES[name]
    replay = Replay(
        jounce.Study(name, options={"lift_off": True}, hardware=hardware, road=road, duration=2.5)
    )
    channels, stops = replay.channels, replay.shapes("stop")
    for corner, suffix in zip(replay.take.spatial.corners, suffixes, strict=True):
        wheel, load, force = (channels[base + suffix] for base in ("wheel", "tire_load", "stop_force"))
        assert replay[corner.body] == pytest.approx(wheel + channels[f"travel{suffix}"], abs=1e-14)
        flying = replay[corner.tread] > channels[f"road{suffix}"]
        assert flying.any()
        assert (flying == (load == 0)).all()
        assert (replay[corner.flying] == flying).all()
        assert (replay[corner.stopped] == (force != 0)).all()

        bump, rebound = (stop for stop in stops if stop.start.lift == corner.body)
        for stop, touched, state in ((bump, force < 0, "bump"), (rebound, force > 0, "rebound")):
            assert touched.any()
            assert ((replay[stop.end.lift] == wheel) == touched).all()
            assert (replay[stop.lit] == touched).all()
            assert (corner.label or "Wheel", f"on the {state} stop", stop.lit) in [
                (flag.subject, flag.state, flag.when) for flag in replay.take.flags
            ]


def test_a_linear_tire_that_pulls_is_flagged_and_stays_on_the_road():
    replay = Replay(jounce.Study("quarter_car", road={"profile": KERB | {"length": 0.5}}))
    (flag,), pulling = replay.take.flags, replay.channels["tire_load"] < 0
    assert pulling.any()
    assert (flag.state, replay[flag.when].tolist()) == ("would lift off", pulling.tolist())
    assert (replay[replay.shapes("tire")[0].end.lift] == replay.channels["road"]).all()


@pytest.mark.parametrize("angles", ["absolute", "relative"])
def test_the_arms_links_keep_their_lengths(angles):
    replay = Replay(
        jounce.Study(model="two_link_arm", options={"angles": angles}, parameters={"length_2": 0.6})
    )
    for link, length in zip(replay.shapes("link"), (1, 0.6), strict=True):
        assert np.hypot(*(replay.point(link.end) - replay.point(link.start))) == pytest.approx(length)


def test_the_rigid_bodys_axes_turn_with_its_quaternion():
    replay = Replay(jounce.load("rigid_body"))
    turn = Rotation.from_quat(np.array([replay.channels[name] for name in ("qx", "qy", "qz", "qw")]).T)
    round_, above = np.radians([35, 20])
    right = [-np.sin(round_), np.cos(round_), 0]
    up = np.cross([np.cos(round_) * np.cos(above), np.sin(round_) * np.cos(above), np.sin(above)], right)
    for arrow, axis in zip(replay.shapes("arrow"), 1.2 * np.eye(3), strict=False):
        assert replay.point(arrow.end) == pytest.approx(np.array([right, up]) @ turn.apply(axis).T, abs=2e-3)


def test_a_long_run_is_thinned_and_keeps_its_end(monkeypatch):
    monkeypatch.setattr(motion, "MOST_SAMPLES", 2000)
    replay = Replay(jounce.load("half_car"))
    assert replay.motion.stride == 3
    assert replay[replay.take.time].tolist() == [*replay.channels["time"][::3], 5.0]


def test_own_shapes_follow_their_formulas():
    replay = Replay(swing(LINK))
    (link,), t = replay.take.shapes, replay.channels["time"]
    x, theta = 0.2 * np.cos(2 * t), np.cos(2 * t)
    assert replay[link.start.y] == 0.3
    assert replay.point(link.end) == pytest.approx(np.array([x + 0.5 * np.sin(theta), t]), abs=1e-6)
    assert replay[link.end.lift] == pytest.approx(-4 * x, abs=1e-6)


def test_without_shapes_each_coordinate_gets_a_gauge():
    replay = Replay(swing())
    assert [label.label for label in replay.shapes("label")] == ["x", "theta"]
    assert replay[replay.shapes("mass")[0].start.y] == pytest.approx(replay.channels["x"] / 0.2)


def test_shapes_leave_the_physics_alone_and_survive_saving(tmp_path):
    plain, drawn = swing(), swing(LINK)
    assert drawn.fingerprint == plain.fingerprint
    # These two are what the generated code is made from.
    assert drawn.setup.model.structure == plain.setup.model.structure
    assert drawn.setup.model.constants == plain.setup.model.constants
    for name in ("saved.yaml", "saved.json"):
        drawn.save(tmp_path / name)
        assert motion.schematic_of(jounce.load(tmp_path / name)) == motion.schematic_of(drawn)


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ({"kind": "sprng", "from": [0, 0], "to": [0, 1]}, "'sprng' is not a known.*spring"),
        ({"kind": "mass", "at": ["thta", 0]}, "cannot use the name 'thta'.*theta"),
        ({"kind": "mass", "at": ["x"]}, "2 or 3 entries, not 1"),
        ({"kind": "mass", "at": ["2 kg", 0]}, "kg"),
        ({"kind": "mass", "at": [0, 0], "size": 0}, "not positive"),
        ({"kind": "link", "at": [0, 0]}, "a link has no `at`"),
        ({"kind": "link", "from": [0, 0]}, "`to` is missing"),
    ],
)
def test_a_bad_shape_is_refused(shape, message):
    with pytest.raises(jounce.InputError, match=rf"shapes.*{message}"):
        swing(shape)


def test_on_a_hill_the_picture_keeps_the_ride_and_the_readouts_keep_the_height():
    hill = {"kind": "table", "time": [0, 10], "height": [0, 2]}
    ripple = {"kind": "sine", "amplitude": "5 mm", "frequency": "3 Hz"}
    replay = Replay(jounce.Study("quarter_car", road={"profile": [hill, ripple]}, duration=8))
    (pad,), (body,) = replay.shapes("ground"), replay.shapes("mass")
    middle = slice(1000, -1000)
    assert replay.motion.follows_road
    assert replay[pad.start.lift][middle] == pytest.approx(
        (replay.channels["road"] - 0.2 * replay.channels["time"])[middle], abs=1e-5
    )
    gap = replay[body.start.lift] - replay[pad.start.lift]
    assert gap == pytest.approx(replay.channels["heave"] - replay.channels["road"], abs=1e-12)
    assert (replay[replay.take.readouts[0].track] == replay.channels["heave"]).all()


@pytest.mark.parametrize("kind", ["step", "bump"])
def test_a_tall_step_or_bump_is_seen_from_the_ground_and_its_warning_goes_along(kind):
    shape = {"kind": kind, "height": "200 mm", "start": 1} | ({"duration": 0.2} if kind == "bump" else {})
    replay = Replay(jounce.Study("quarter_car", road={"profile": shape}))
    assert (replay[replay.shapes("ground")[0].start.lift] == replay.channels["road"]).all()
    assert any("pulls on the road" in warning for warning in replay.motion.warnings)


@pytest.mark.parametrize("name", ["half_car", "full_car"])
def test_each_wheel_has_the_color_of_its_curves(name):
    record = run(jounce.Study(name, duration=2))
    view = RunView(record)
    travel = next(plot for plot in view.figure().plots if "travel" in plot.title)
    plotted, (take,) = {curve.label: curve.color for curve in travel.curves}, motion.motion_of(view).takes
    assert {corner.label.lower(): corner.color for corner in take.spatial.corners} == plotted
    assert {trace.label.lower().removesuffix(" road"): trace.color for trace in take.traces} == plotted
