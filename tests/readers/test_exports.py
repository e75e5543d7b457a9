"""Files in the layouts that dynos, loggers and profilers write, with invented numbers."""

import numpy as np
import openpyxl
import pytest
from pytest import approx
from scipy.io import savemat

from jounce import InputError
from jounce.readers.logs.file import read_log
from jounce.readers.roads.file import read_road
from jounce.readers.tables.headings import heading
from jounce.readers.tables.table import read_table
from jounce.study.damper_file import curve_of

G, INCH, FOOT, POUND = 9.80665, 0.0254, 0.3048, 4.4482216152605
T = np.arange(300) / 100
AZ = 1 + 0.1 * np.sin(2 * np.pi * 5 * T)  # in g
ZERO = 0 * T


def lines(*columns, separator=",", form="{:.6f}"):
    def cell(value):
        return value if isinstance(value, str) else "" if np.isnan(value) else form.format(value)

    return "".join(separator.join(map(cell, row)) + "\n" for row in zip(*columns, strict=True))


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="export.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return saved


@pytest.mark.parametrize(
    ("label", "unit"),
    [
        ("Route 9 MI NB Profile (Profile 1 (Laser))_Full", ""),
        ("Route 9 PA NB run3_Profile_S1 (Profile 1 (Laser)) - Distance (ft)", "ft"),
        ("run3_Profile_S1", ""),
        ("Main Street IN", ""),
        ("Route 9 N", ""),
        ("Profile (M25)", ""),
        ("Profile (S1)", ""),
        ("Ten Mile Road", ""),
        ("Route 9 (IN)", ""),
        ("I-94 EB (MI) Profile", ""),
        ("Main Street (IN) Elevation (mm)", "mm"),
        ("Route 9 Elevation (IN)", "IN"),
        ("LASER 1 (IN)", "IN"),
        ("Deg/Sec", "Deg/Sec"),
        ("Yaw Deg/Sec", "Deg/Sec"),
        ("YawDeg/Sec", "Deg/Sec"),
        ("yaw_deg_s", "deg/s"),
        ("speed_km_h", "km/h"),
        ('Yaw|"Deg/Sec"|-300.0|300.0|100', "Deg/Sec"),
        ("Force (V)", "V"),
        ("load_mV", "mV"),
        ("Temperature (F)", "F"),
        ("LEFT_ELEVATION_IN", "IN"),
        ("force_N_filtered", "N"),
        ("laser_1_mm", "mm"),
        ("s/m", "m"),
        ("Click 12 lbf", "lbf"),
        ("Left elevation/mm", "mm"),
        ("Profile_mm_raw", "mm"),
        ("az (m s-2)", "m/s2"),
    ],
)
def test_a_unit_is_taken_whole_and_only_from_where_units_stand(label, unit):
    assert heading(label).unit == unit


# Dampers


def law(velocity):
    return np.where(velocity > 0, 1.4, 1) * (300 * np.tanh(velocity / 0.02) + 1500 * velocity)


TIME = np.arange(900) / 300
STROKE, VELOCITY = 0.02 * np.sin(2 * np.pi * TIME), 0.04 * np.pi * np.cos(2 * np.pi * TIME)
FORCE = law(VELOCITY) + np.random.default_rng(0).normal(0, 2, len(TIME))


def blocks(header, restart=False, separator="\t"):
    parts = []
    for number, rows in enumerate(np.split(np.arange(900), 3)):
        time = TIME[rows] - restart * TIME[rows[0]]
        columns = STROKE[rows] / INCH, FORCE[rows] / POUND, time
        parts += [header.format(n=number + 1, noon="AP"[number > 0]), lines(*columns, separator=separator)]
    return "".join(parts)


MTS = (
    "\nData Acquisition\t\t\t\t\t\tTime:\t{n}.003\tSec\t2/3/2024 9:00:0{n} {noon}M\n"
    "Stroke\tLoad\tTime\nin\tlbf\tSec\n"
)
DYNOS = {
    "volts beside the values": "Timestamp,Force (V),Force (N),Displacement (V),Displacement (mm),Temperature (F)\n"
    + lines(
        [f"2024-02-03 10:00:{t:09.6f}" for t in TIME], FORCE / 400, FORCE, 99 * STROKE, 1e3 * STROKE, TIME
    ),
    "MTS 793": "MTS793|MPT|ENU|1|2|.|/|:|1|0|0|A\n" + blocks(MTS),
    "MTS 793, in German": "MTS793|MPT|DEU|1|2|,|.|:|49|1|1|A\n" + blocks(MTS).replace(".", ","),
    "a header at each restart": blocks("x [in],F [lbf],t [s]\n", restart=True, separator=",")
    + "End of test\n",
    "titles alone": "x [in]\tF [lbf]\tt [s]\n".join(["Cycle 0\n", blocks("Cycle {n}\n").partition("\n")[2]]),
    "a stated rate": "Sampling frequency: 300 Hz\nPosition (mm),Force (N)\n" + lines(1e3 * STROKE, FORCE),
    "derived columns": "time_s,force_lbf,velocity_in_s,motor_rpm,notes,calculated_velocity_in_s\n"
    + lines(TIME, FORCE / POUND, VELOCITY / INCH, 60 + 0 * TIME, [""] * 900, 0.8 * VELOCITY / INCH),
    "a speed in volts": "t [s],Speed (V),Axial Displacement [mm],Axial Force [N],Axial Force Command [N]\n"
    + lines(TIME, 3 * VELOCITY, 1e3 * STROKE, FORCE, 0 * FORCE),
    "bare names that suggest a speed": "time_s,pot_V,Motor Speed,pos_mm,force_N\n"
    + lines(TIME, 9 * STROKE, 1 + 0 * TIME, 1e3 * STROKE, FORCE),
    "a closing summary": blocks("x [in],F [lbf],t [s]\n", separator=",") + "\nMax force,812.2\n",
    "spikes in the velocity": "t [s],v [m/s],F [N]\n"
    + lines(TIME, VELOCITY + (np.arange(900) % 40 == 7), FORCE),
}


@pytest.mark.parametrize("layout", DYNOS)
def test_a_dyno_s_export(saved, layout):
    curve = curve_of(saved(DYNOS[layout]), positive="rebound")
    assert np.interp([-0.1, 0.1], curve.velocity, curve.force) == approx([-450, 630], abs=4)
    assert not curve.warnings


@pytest.mark.parametrize(
    ("old", "new"), [("in\tlbf", "mm\tlbf"), ("Stroke\tLoad", "Load\tStroke")], ids=["units", "columns"]
)
def test_a_block_of_another_kind_is_not_joined(saved, old, new):
    before, _, after = blocks(MTS).rpartition(old)
    with pytest.raises(InputError, match=r"line 613: This block has other columns or units"):
        curve_of(saved(before + new + after))


def test_blocks_of_different_settings_are_not_averaged(saved):
    speeds = np.array([-0.3, -0.1, 0.1, 0.3])
    text = "".join(f"Click {n}\n\nv [m/s],F [N]\n" + lines(speeds, n * law(speeds)) for n in (1, 2))
    with pytest.raises(InputError, match="blocks hold different curves"):
        curve_of(saved(text))


@pytest.mark.parametrize(
    ("rate", "phase", "is_right"), [(40, 0, True), (25, 0.126, False), (100, 0.03, True)]
)
def test_a_log_in_step_with_the_stroke_warns_of_its_force_at_rest(saved, rate, phase, is_right):
    time = np.arange(10 * rate) / rate
    angle = 2 * np.pi * time + phase
    force = law(0.05 * np.pi * np.cos(angle)) + 150
    curve = curve_of(
        saved("t [s],x [mm],F [N]\n" + lines(time, 25 * np.sin(angle), force)), positive="rebound"
    )
    assert [warning.code for warning in curve.warnings] == ["damper_offset"] * (rate < 100)
    if is_right:
        assert np.interp([-0.1, 0.1], curve.velocity, curve.force) == approx([-450, 630], abs=5)


def test_a_force_in_volts_alone_is_refused(saved):
    with pytest.raises(InputError, match=r"Force \(V\).*Set `units`"):
        curve_of(saved("v [m/s],Force (V),Cycle\n" + lines(VELOCITY, FORCE / 400, TIME)))


# Logs

SPARSE = np.where(np.arange(600) % 2, np.repeat(AZ, 2), np.nan)
MOTEC = '"Format","MoTeC CSV File"\n"Sample Rate","100","Hz"\n\n\n"Distance","{}","G Force Vert"\n"m","{}","G"\n\n\n'
LOGS = {
    "MoTeC with a lap's time": MOTEC.format("Lap Time", "s") + lines(20 * T, 1.5 * (T >= 1.5), AZ),
    "MoTeC with a running lap": MOTEC.format("Running Lap Time", "s") + lines(20 * T, T % 1.05, AZ),
    "MoTeC with a pulse width": MOTEC.format("Fuel Pulse", "ms") + lines(20 * T, 3 + AZ, AZ),
    "RaceCapture": '"Interval"|"ms"|0|0|1,"Utc"|"ms"|0|0|1,"AccelZ"|"G"|-2.0|2.0|100,'
    '"Yaw"|"Deg/Sec"|-300.0|300.0|100,"ElapsedTime"|"Min"|0|0|10\n'
    + lines(5000 + 5 * np.arange(600), 1.7e12 + 5 * np.arange(600), SPARSE, SPARSE, np.zeros(600)),
    "RaceChrono": "This file is created using RaceChrono\nFormat,3\nNote,\n\n"
    "timestamp,elapsed_time,lateral_acc,x_acc,y_acc,z_acc\nunix time,s,G,G,G,G\n,,calc,101: acc,101: acc,101: acc\n"
    + lines(1.7e9 + T, T, AZ, ZERO, ZERO, AZ),
    "VBOX, across a minute": "File created on 01/08/2025 @ 14:00:12\n\n[header]\ntime\n\n[column names]\n"
    "sats time lat long Z_Accel\n\n[data]\n"
    + lines(11 + ZERO, 190058 + T + 40 * (T >= 2), 2627.8 + T, 5279.3 + T, AZ, separator=" "),
    "a rate above an empty first column": "Sample Rate,100\n,az [g]\n" + lines([""] * 300, AZ),
    "a rate and a running lap": "Sample Rate,100\nLap Time [s],az [g]\n" + lines(T % 1.05, AZ),
    "a rate in a comment": "# fs = 100\n" + lines(AZ),
    "an interval in a title": "FS 2024 test day\nSample interval [ms],10\n\nax [g],az [g]\n"
    + lines(ZERO, AZ),
    "a logger that started again": "".join(
        "millis,az_g\n" + lines(1e3 * T[:150], z) for z in np.split(AZ, 2)
    ),
    "YEI, with its format in an indented comment": ' # Data format: "%int(ChipTimeUS),%float(RawGyroZ),'
    '%float(RawAccelX),%float(RawAccelZ)"\n' + lines(9e4 + 1e6 * T, T, ZERO, AZ),
    "a rate with a no-break space": "Sample\xa0Rate,100\nLap Time [s],az [g]\n" + lines(ZERO, AZ),
    "one axis in two units": "t,az [g],az [m/s2]\n" + lines(T, AZ, G * AZ),
}


@pytest.mark.parametrize("layout", LOGS)
def test_a_logger_s_export(saved, layout):
    log = read_log(saved(LOGS[layout]))
    assert log.time - log.time[0] == approx(T, abs=1e-6)
    assert log.axes["z"] == approx(G * AZ, abs=1e-4)
    assert not any(log.axes[axis].any() for axis in log.axes if axis != "z")
    assert not log.warnings


@pytest.mark.parametrize(
    ("title", "rate"),
    [
        ("Sample Rate: 1,000 Hz", 1000),
        ("Sample Rate: 1 000 Hz", 1000),
        ("Sample rate: 0.2 kS/s", 200),
        ("Sample rate: 200 samples/s", 200),
        ("Sample Rate: 200, Range: 2 g", 200),
        ("Sample interval (us): 5000", 200),
        ("Sample interval: 5000 µs", 200),
        ("Sample period: 5 msec", 200),
        ("Sample period: 5 milliseconds", 200),
        ("Logging rate,200,Hz", 200),
        ("# sampled at 200 Hz", 200),
        ("Sample rate: 3 blinks", 0),
        ("GPS sample rate: 10 Hz\nIMU sample rate: 200 Hz", 0),
        ("Sample Time: 10 s\nSample Rate: 200 Hz", 0),
    ],
)
def test_a_stated_rate_is_read_with_its_unit_or_not_at_all(saved, title, rate):
    path = saved(f"{title}\nax [g],az [g]\n" + lines(ZERO, AZ))
    if rate:
        assert read_log(path).time[1] == approx(1 / rate)
    else:
        with pytest.raises(InputError, match="give --rate"):
            read_log(path)


def test_a_lap_s_time_that_stands_still_is_no_clock(saved):
    path = saved(LOGS["MoTeC with a lap's time"].replace("Sample Rate", "Taux"))
    with pytest.raises(InputError, match=r"No column is named as the time.*give --rate"):
        read_log(path)
    assert read_log(path, rate=100).time == approx(T)


@pytest.mark.parametrize(
    ("names", "size", "codes"),
    [("gravX,gravY,gravZ", 9.5, 1), ("raw_x,raw_y,raw_z", 1, 1), ("gx,gy,gz", G, 1), ("gx,gy,gz", 1.1, 0)],
)
def test_gravity_under_other_names(saved, names, size, codes):
    path = saved(f"t,ax [g],ay [g],az [g],{names}\n" + lines(T, ZERO, ZERO, AZ - 1, size + ZERO, ZERO, ZERO))
    assert [warning.code for warning in read_log(path).warnings] == ["sensor_tilted"] * codes


@pytest.mark.parametrize("unit", ["", " [g]"])
def test_a_sensor_that_turns_shows_its_unit_and_gets_a_warning(saved, unit):
    log = read_log(saved(f"t,ax{unit},ay{unit},az{unit}\n" + lines(T, np.sin(T), ZERO, np.cos(T))))
    assert log.axes["z"] == approx(G * np.cos(T), abs=1e-4)
    assert [warning.code for warning in log.warnings] == ["sensor_tilted"]


def test_gravity_in_columns_that_are_not_used(saved):
    path = saved("time,gFx,gFy,gFz,ax,ay,az,wx,\n" + lines(T, AZ, ZERO, ZERO, G * (AZ - 1), ZERO, ZERO, ZERO))
    units = {"acceleration": "m/s2"}
    (warning,) = read_log(path, units=units).warnings
    assert warning.code == "sensor_tilted"
    assert "along x, as column 2 ('gFx') shows" in warning.message
    assert not read_log(path, columns={"z": "ax"}, units=units).warnings


# Roads

X = np.arange(400) * 0.025
LEFT, RIGHT = 0.004 * np.sin(X), 0.003 * np.cos(2 * X)


def paired(name, right_along=X):
    labels = (
        f"{name}_S{n} (Profile {n} (Laser)){end}" for n in (1, 2) for end in (" - Distance (ft)", "_Full")
    )
    padded = np.pad(right_along, (0, len(X) - len(right_along)), constant_values=np.nan)
    right = 0.003 * np.cos(2 * padded)
    return (
        "\t".join(labels) + "\n" + lines(X / FOOT, LEFT / INCH, padded / FOOT, right / INCH, separator="\t")
    )


@pytest.mark.parametrize("columns", [None, [1, 2, 4]])
@pytest.mark.parametrize("name", ["Route 9 PA NB run3_Profile", "Route 9 MI NB Profile"])
def test_a_distance_for_each_track_asks_only_for_the_heights_unit(saved, name, columns):
    with pytest.raises(InputError, match=r"no unit in column 2.*`units`"):
        read_road(saved(paired(name)), columns=columns)
    road = read_road(saved(paired(name)), columns=columns, units="in")
    assert np.array([road.along, *road.tracks]) == approx(np.array([X, LEFT, RIGHT]), abs=1e-6)


@pytest.mark.parametrize("columns", [None, [1, 2, 4]])
def test_tracks_that_start_and_end_apart_are_cut_to_what_they_share(saved, columns):
    road = read_road(saved(paired("A1", X[:300] + 0.51)), columns=columns, units="in")
    assert np.array([road.along, *road.tracks]) == approx(np.array([X, LEFT, RIGHT])[:, 21:320], abs=2e-6)


@pytest.mark.parametrize(
    "header",
    [
        "Data Point No:,Distance (m),Depth (mm)",
        "Height (V),Distance (m),Laser (mm)",
        "Speed (km/h),Weg [m],Höhe [mm]",
    ],
)
def test_a_count_or_a_unit_of_another_kind_is_no_rival(saved, header):
    road = read_road(saved(f"Wheel Path,Left,\n*****DATA*****,,\n{header}\n" + lines(40 * X, X, 1e3 * LEFT)))
    assert np.array([road.along, *road.tracks]) == approx(np.array([X, LEFT]), abs=1e-8)


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("x_left [m],z_left [m],x_right [m],z_right [m]", (X, LEFT, X, RIGHT)),
        ("s1 [m],z1 [m],s2 [m],z2 [m]", (X, LEFT, X, RIGHT)),
        ("Dist L [m],Dist R [m],Left [m],Right [m]", (X, X, LEFT, RIGHT)),
        ("Distance,Left,,Distance,Right", (X, LEFT, np.nan * X, X, RIGHT)),
        ("Right,,Left,\nDistance,Elevation,Distance,Elevation", (X, RIGHT, X, LEFT)),
    ],
)
def test_other_ways_to_give_each_track_a_distance(saved, header, columns):
    road = read_road(saved(header + "\n" + lines(*columns)))
    assert np.array([road.along, *road.tracks]) == approx(np.array([X, LEFT, RIGHT]), abs=1e-6)


@pytest.mark.parametrize(("size", "unit"), [(INCH, "inch"), (FOOT, "foot")])
def test_steps_that_are_round_only_in_another_unit(saved, size, unit):
    path = saved(lines(X / size, LEFT / size))
    (warning,) = read_road(path).warnings
    assert warning.code == "unit_doubtful"
    assert f"`units: [{unit}, inch]`" in warning.message
    assert not read_road(path, units=[unit, unit]).warnings
    assert not read_road(saved(lines(X, LEFT))).warnings


def test_a_state_in_a_title_is_no_unit(saved):
    assert read_road(saved("Lafayette (IN)\nx,z\n" + lines(X, LEFT))).tracks[0] == approx(LEFT, abs=1e-6)
    for title in ("Lafayette (in)", "ELEVATIONS (IN)"):
        with pytest.raises(InputError, match=r"(?i)mentions.*\(in\)"):
            read_road(saved(f"{title}\nx,z\n" + lines(X, LEFT)))


def test_a_profiler_s_header_alone(saved):
    with pytest.raises(InputError, match="no rows of numbers"):
        read_road(saved(paired("Route 9 PA NB").partition("\n")[0]))


@pytest.mark.parametrize("title", ["sample_spacing_mm: 25.0", "# Sample interval = 0.025 m"])
def test_a_stated_spacing_in_place_of_distances(saved, title):
    road = read_road(saved(f"profile_name: a\n{title}\n" + lines(1e3 * LEFT)), units="mm")
    assert np.array([road.along, *road.tracks]) == approx(np.array([X, LEFT]), abs=1e-8)
    with pytest.raises(InputError, match="Set `spacing`"):
        read_road(saved("Sample interval: 25\n" + lines(LEFT)))


def test_heights_too_steep_in_their_stated_unit(saved):
    (warning,) = read_road(saved("x [m],z [m]\n" + lines(X, 1e3 * LEFT))).warnings
    assert warning.code == "implausible_road"


# Any table


@pytest.mark.parametrize(
    ("reader", "header"),
    [(read_log, "Time (s),raw,az (m/s^2)"), (read_road, "x,h,height"), (curve_of, "v [m/s],raw,Force")],
)
def test_a_column_with_no_values_is_named_and_not_replaced(saved, reader, header):
    with pytest.raises(InputError, match=r"heading but no value in column 3.*open the workbook and save it"):
        reader(saved(header + "\n" + lines(T, AZ, np.nan * T)))


def sheet(path, *rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([None, *row])
    book.save(path / "book.xlsx")
    return path / "book.xlsx"


@pytest.mark.parametrize(
    ("reader", "first"), [(read_log, "Time [s]"), (read_road, "Distance [m]"), (curve_of, "Velocity [m/s]")]
)
def test_formulas_under_any_name_are_not_passed_over(tmp_path, reader, first):
    rows = [[t, t / 10 if reader is read_road else 20 * t, "=C2*9.81"] for t in T]
    with pytest.raises(InputError, match="columns"):
        reader(sheet(tmp_path, [first, "raw", "Result"], *rows))
    reader(sheet(tmp_path, [first, "raw", "Notes"], *(row[:2] for row in rows)))


def test_settings_above_and_beside_a_sheet_s_header(tmp_path):
    stamps = [f"10:00:{t:06.3f}" for t in T]
    path = sheet(tmp_path, ["Run", 3], ["Time", "az [g]", None, "Mass", 80], *zip(stamps, AZ, strict=True))
    assert read_log(path).axes["z"] == approx(G * AZ)


def test_a_fault_after_a_repeated_header_has_its_own_line(saved):
    table = read_table(saved("x,z\n0,1.5\n\nx,z\n1,2.5\n2,oops\n3,4.5\n"), what="table")
    assert table.fault("", "", 1).faults[0].line == 5
    with pytest.raises(InputError, match="line 6: In column 2"):
        table.read([1])


@pytest.mark.parametrize(
    ("variables", "options", "keys"),
    [
        ({"distance": X, "height_mm": 1e3 * LEFT, "speed": 20, "note": "wet", "other": X[:9]}, {}, {}),
        ({"road": np.c_[X, LEFT]}, {"do_compression": True}, {}),
        ({"road": np.c_[X, LEFT].T}, {"format": "4"}, {}),
        ({"run": {"x": X, "z": LEFT}}, {"oned_as": "column"}, {}),
        ({"north": np.c_[X, RIGHT], "south": np.c_[X, LEFT]}, {}, {"sheet": "south"}),
        ({"a": X, "b": LEFT, "long": np.r_[X, X]}, {}, {"sheet": "a"}),
    ],
)
def test_a_road_in_a_matlab_file(tmp_path, variables, options, keys):
    savemat(tmp_path / "road.mat", variables, **options)
    road = read_road(tmp_path / "road.mat", **keys)
    assert np.array([road.along, *road.tracks]) == approx(np.array([X, LEFT]), abs=1e-15)


def test_a_log_and_a_damper_in_matlab_files(tmp_path):
    savemat(tmp_path / "a.mat", {"az": AZ, "Fs": 100})
    assert read_log(tmp_path / "a.mat").time == approx(T)
    savemat(tmp_path / "a.mat", {"t": TIME, "x": STROKE, "F": FORCE})
    curve = curve_of(tmp_path / "a.mat")
    assert np.interp(0.1, curve.velocity, curve.force) == approx(630, abs=4)


def test_the_fields_of_one_struct_go_by_their_own_names(tmp_path):
    savemat(tmp_path / "a.mat", {"out": {"time": T, "angle_1": AZ}, "dt": 0.01})
    assert [h.label for h in read_table(tmp_path / "a.mat", what="table").layout.headings] == [
        "time",
        "angle_1",
    ]


def test_matlab_files_that_cannot_be_read(tmp_path):
    path = tmp_path / "road.mat"
    savemat(path, {"x": X, "z": np.where(X == 1, np.nan, LEFT)})
    whole = path.read_bytes()
    for content, said in (
        (whole, r"line 41: In column 2 \('z'\), a value is missing"),
        (whole[:500], "is damaged"),
        (whole[:128], "no array of numbers"),
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM" + bytes(400), r"version 7\.3.*-v7"),
    ):
        path.write_bytes(content)
        with pytest.raises(InputError, match=said):
            read_road(path)


def test_a_real_matlab_file(public_data):
    table = read_table(public_data / "measured" / "emps.mat", what="record")
    time, position = table.read([table.find("t"), table.find("qm")])
    assert (len(position), time[1] - time[0]) == (24841, approx(0.001, rel=1e-3))
