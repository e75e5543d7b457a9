"""The `measured` section: reading records, refusing bad ones, and keeping them."""

import pickle

import numpy as np
import pytest
from scipy.io import savemat

import jounce
from jounce.study.records import record_of, records_of

TIME = np.arange(201) / 100
POST, POT, BODY = 150 + 10 * np.sin(5 * TIME), 40 + 3 * np.cos(7 * TIME), np.sin(3 * TIME)


@pytest.fixture
def rig(tmp_path, monkeypatch):
    """rig(**keys) gives a car with one record. Its clock starts at 7 s, and `body` is logged at half the rate."""
    monkeypatch.chdir(tmp_path)
    rows = zip(7000 + 1000 * TIME, POST, POT, BODY, strict=True)
    lines = [f"{t:.0f},{a},{b},{'' if i % 2 else c},5" for i, (t, a, b, c) in enumerate(rows)]
    (tmp_path / "rig.csv").write_text("\n".join(["time [ms],post [mm],pot,body [g],dead [mm]", *lines]))

    def study(model="quarter_car", sections=None, **keys):
        record = {"path": "rig.csv", "channels": {"heave_acceleration": "body"}} | keys
        return jounce.Study(model, measured={"Rig": record}, **sections or {})

    return study


def test_a_channel_has_its_unit_scale_offset_delay_and_own_rate(rig):
    pot = {"column": "pot", "unit": "mm", "scale": -1, "offset": "40 mm", "delay": "20 ms"}
    record = record_of(rig(channels={"travel": pot, "heave_acceleration": 4}, window={"from": 0.5}))
    travel, body = record.channels
    assert travel.time == pytest.approx(TIME[52:] - 0.02)
    assert travel.values == pytest.approx(-0.003 * np.cos(7 * TIME[52:]))
    assert (body.time, body.values) == (pytest.approx(TIME[50::2]), pytest.approx(9.80665 * BODY[50::2]))
    assert record.study.setup.window == pytest.approx((0.5, 2))


@pytest.mark.parametrize(("keys", "level"), [({}, 0), ({"offset": 0}, 0.15), ({"offset": "-140 mm"}, 0.01)])
def test_a_road_counts_from_its_first_value_unless_it_has_an_offset(rig, keys, level):
    record = record_of(rig("half_car", inputs={"road_front": {"column": "post", "delay": 0.1, **keys}}))
    inputs = record.study.replace({"damping_front": 900}).setup.inputs
    assert inputs["road_front"].at(TIME + 0.1) == pytest.approx(level + 0.01 * np.sin(5 * TIME))
    assert not inputs["road_rear"].at(TIME).any()


def test_rows_cut_the_file_before_its_clock_is_read(rig, tmp_path):
    text = (tmp_path / "rig.csv").read_text()
    (tmp_path / "rig.csv").write_text(text + "\n" + text.partition("\n")[2])
    with pytest.raises(jounce.InputError, match=r"line 203.*runs backwards"):
        rig(rows={"from": 100})
    (channel,) = record_of(
        rig(rows={"from": 212, "to": 222}, inputs={"road": 2}, channels={"heave": "post"})
    ).channels
    assert (channel.time, channel.values) == (pytest.approx(TIME[:11]), pytest.approx(POST[10:21] / 1000))


def test_a_column_may_have_its_own_shorter_time_column(rig, tmp_path):
    slow = [f"{3.1 + 0.2 * i:.1f},{i * i}" for i in range(5)] + [","] * 6
    lines = [f"{3 + 0.1 * i:.1f},{i},{cells}" for i, cells in enumerate(slow)]
    (tmp_path / "two.csv").write_text("\n".join(["t1 [s],a [mm],t2 [s],b [mm]", *lines]))
    channels = {"heave": "a", "travel": {"column": "b", "time": "t2"}}
    study = rig(path="two.csv", time="t1", rows={"from": 3}, channels=channels)
    travel = record_of(study).channels[1]
    assert travel.time == pytest.approx([0.1, 0.3, 0.5, 0.7])
    assert travel.values == pytest.approx([0.001, 0.004, 0.009, 0.016])
    assert jounce.Study(**study.to_dict(embed=True)).fingerprint == study.fingerprint


def test_a_matlab_file_gives_a_scale_by_name_and_arrays_of_two_lengths(rig):
    savemat("rig.mat", {"t": TIME, "volts": BODY, "gain": 35.5, "t2": TIME[::4], "z": POT[::4]})
    z = {"column": "z", "sheet": "z", "time": "t2", "unit": "mm"}
    study = rig(
        path="rig.mat", inputs={"body_force": {"column": "volts", "scale": "gain"}}, channels={"heave": z}
    )
    record = record_of(study)
    assert record.study.setup.inputs["body_force"].at(TIME) == pytest.approx(35.5 * BODY)
    assert record.channels[0].values == pytest.approx(POT[::4] / 1000)
    assert jounce.Study(**study.to_dict(embed=True)).fingerprint == study.fingerprint


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (
            {"channels": {"travel": "pots"}},
            r"channels.travel: .*no column 'pots'. It has 'time \[ms\]', 'post.*'pot'\?",
        ),
        ({"channels": {"travel": "body"}}, r"'body \[g\]'\) cannot be travel"),
        ({"channels": {"travel": {"column": "pot", "unit": "N"}}}, "channels.travel.unit"),
        ({"channels": {"travel": {"column": "pot", "offset": "3 N"}}}, "channels.travel.offset"),
        ({"channels": {"travel": {"column": "pot", "scale": "gain"}}}, "no single value 'gain'"),
        ({"channels": {"travel": {"column": "pot", "delay": 5}}}, "0 samples"),
        ({"channels": {"travel": "dead"}}, "it is flat: every scored sample is 5 mm"),
        ({"channels": {"travel": 1}}, "is the time"),
        ({"channels": {"travle": "pot"}}, "Did you mean 'travel'"),
        ({"channels": {}}, "no channel is measured"),
        ({"inputs": {"post": "post"}}, "Choose from: road, body_force"),
        ({"window": {"to": 3}}, "window: the record ends at 2 s, before its window does"),
        ({"window": {"from": 2.5}}, "before its window begins"),
        ({"rows": {"to": 500}}, "rows: rig.csv has only 201 rows"),
        ({"path": None}, "`path` is missing"),
        ({"path": "gone.csv"}, "path: there is no file"),
        ({"set": {"duration": 1}}, "set.duration: the record decides this"),
        ({"set": {"damping": -1}}, "Rig.set.parameters.damping"),
        ({"inputs": {"road": "post"}, "set": {"road.profile.height": 0.1}}, "the record measures this"),
        ({"set": {"road.profile": {"kind": "iso8608", "class": "A", "length": 10}}}, "The record lasts 2 s"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(rig, keys, said):
    with pytest.raises(jounce.InputError, match=said):
        records_of(rig(**keys))


def test_numbers_have_addresses(rig):
    pot = {"column": "pot", "unit": "mm", "offset": "10 mm"}
    study = rig(channels={"travel": pot, "heave_acceleration": "body"}, set={"road.speed": 9}).replace(
        {
            "measured.Rig.channels.travel.offset": "+50%",
            "measured.Rig.Channels.heave_acceleration.scale": -2,
            "measured.Rig.set.road.speed": "36 km/h",
            "measured.Rig.window.to": "1 s",
        }
    )
    travel, body = (record := record_of(study)).channels
    assert travel.values == pytest.approx(POT[:101] / 1000 + 0.015)
    assert body.values == pytest.approx(-2 * 9.80665 * BODY[:101:2])
    assert record.study.setup.road.speed == 10


@pytest.mark.parametrize("name", ["saved.yaml", "saved.json"])
def test_a_record_survives_saving_embedding_and_pickling(rig, tmp_path, name):
    (tmp_path / "road.csv").write_text("distance [m],height [mm]\n0,0\n5,9\n50,0")
    road = {"road.profile": {"kind": "file", "path": "road.csv"}}
    study = rig(
        inputs={"body_force": {"column": "pot", "interpolation": "smooth"}}, rows={"from": 11}, set=road
    )
    (tmp_path / "other").mkdir()
    study.save(tmp_path / "other" / name)
    study.save(name, embed=True)
    expected, pickled = record_of(study), pickle.dumps(rig(inputs={"road": "post"}))
    found = [record_of(jounce.load(tmp_path / "other" / name))]
    for file in tmp_path.glob("*.csv"):
        file.unlink()
    for record in (*found, record_of(jounce.load(name))):
        assert record.study.fingerprint == expected.study.fingerprint
        assert record.channels[0].values.tolist() == expected.channels[0].values.tolist()
    assert record_of(pickle.loads(pickled)).channels[0].values == pytest.approx(9.80665 * BODY[::2])


@pytest.mark.parametrize("inputs", [{}, {"road_front": "post"}])
def test_saving_does_not_make_the_default_bump_a_record_s_road(rig, inputs):
    study = rig("half_car", inputs=inputs)
    saved = jounce.Study(**study.to_dict())
    before, after = record_of(study), record_of(saved)
    assert after.study.fingerprint == before.study.fingerprint
    assert (after.warnings, after.notes) == (before.warnings, before.notes)
    assert saved.setup.warnings == study.setup.warnings
