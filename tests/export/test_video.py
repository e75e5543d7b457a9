"""Video from the command line and from Python, decoded again."""

import os
import threading

import av
import numpy as np
import pytest

import jounce
from jounce import export
from jounce.analyses.run.view import RunView
from jounce.export import video
from jounce.simulate.run import run

HUBS = (0xE6, 0x9F, 0x00), (0x00, 0x72, 0xB2)  # the rear and the front


@pytest.fixture
def video_folder(tmp_path, monkeypatch):
    if not video._named_browser():
        (pytest.fail if os.environ.get("JOUNCE_NEEDS_BROWSER") else pytest.skip)("there is no Chromium")
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    return tmp_path / "out"


def decoded(path):
    with av.open(path) as file:
        frames = list(file.decode(video=0))
        codec = file.streams.video[0].codec_context.name
    return codec, [frame.time for frame in frames], [f.to_ndarray(format="rgb24").astype(int) for f in frames]


def test_a_run_becomes_a_video_that_moves(cli, video_folder):
    done = cli(
        "run", "half_car", "--set", "duration=1.1s", "-o", "ride.mp4", "--view", "vehicle", "--fps", "3"
    )
    assert done.status == 0
    codec, times, frames = decoded(video_folder / "ride.mp4")
    assert (codec, frames[0].shape) == ("h264", (720, 1280, 3))
    assert times == pytest.approx([0, 1 / 3, 2 / 3, 1], abs=1e-3)
    # The bump comes at 0.5 s, so the car stands still in the second frame and has moved in the third.
    car = np.s_[160:540, 300:1000]
    still, moved = (np.mean(np.abs(frame[car] - frames[0][car]).max(axis=2) > 40) for frame in frames[1:3])
    assert still < 0.001
    assert moved > 0.03


def test_the_camera_and_the_scale_can_be_chosen(video_folder):
    result = jounce.run(jounce.Study(model="half_car", duration=1.1))
    result.save("side.webm", view="vehicle", camera="side", scale=2, fps=1, speed=0.625)
    (rear, front), (_, raised) = (
        [np.argwhere(np.abs(frame[200:560] - color).max(axis=2) < 30).mean(axis=0) for color in HUBS]
        for frame in decoded(video_folder / "side.webm")[2]
    )
    pixels_per_meter = (front[1] - rear[1]) / 2.7
    assert front[0] - raised[0] == pytest.approx(2 * pixels_per_meter * result["wheel_front"][625], abs=1.5)


def test_frame_i_shows_the_time_i_over_fps_times_speed(video_folder):
    """The pendulum's bob is found in each frame."""
    result = jounce.run(jounce.Study(model="pendulum", duration=1.5))
    result.save("swing.webm", fps=4, speed=2, resolution="1080p")
    codec, _, frames = decoded(video_folder / "swing.webm")
    assert (codec, len(frames), frames[0].shape) == ("vp9", 4, (1080, 1920, 3))
    bobs = [np.abs(frame[200:820] - (0x00, 0x72, 0xB2)).max(axis=2) < 45 for frame in frames]
    across = np.array([np.nonzero(bob)[1].mean() for bob in bobs])
    wanted = np.sin(np.interp([0, 0.5, 1, 1.5], result.time, result["angle"]))
    assert across == pytest.approx(np.polyval(np.polyfit(wanted, across, 1), wanted), abs=2)
    assert across[0] > across[2] + 300


def test_a_comparison_gives_the_same_file_twice(cli, video_folder):
    outputs = ("-o", "a.webm", "-o", "b.webm")
    assert cli("compare", "quarter_car", *outputs, "--fps", "1", "--speed", "2").status == 0
    assert (video_folder / "a.webm").read_bytes() == (video_folder / "b.webm").read_bytes()
    frame = decoded(video_folder / "a.webm")[2][0]
    hubs = np.abs(frame[200:560] - (0x00, 0x72, 0xB2)).max(axis=2) < 45
    assert hubs[:, :640].sum() > 100
    assert hubs[:, 640:].sum() > 100


def test_an_interrupted_video_leaves_the_old_file(video_folder):
    def interrupt(done, total):
        raise KeyboardInterrupt

    (video_folder / "ride.mp4").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        export.save(RunView(run(jounce.load("quarter_car"))), video_folder / "ride.mp4", progress=interrupt)
    assert [(path.name, path.read_text()) for path in video_folder.iterdir()] == [("ride.mp4", "old")]


def test_ctrl_c_does_not_wait_for_a_browser_that_hangs(video_folder, monkeypatch):
    def interrupt(future, timeout):
        raise KeyboardInterrupt

    view, released, ended = RunView(run(jounce.load("quarter_car"))), threading.Event(), []
    monkeypatch.setattr(video, "_record", lambda *_: ended.append(released.wait(20)))
    monkeypatch.setattr("concurrent.futures.Future.exception", interrupt)
    with pytest.raises(KeyboardInterrupt):
        export.save(view, video_folder / "ride.mp4")
    assert not ended
    released.set()


def test_a_browser_without_webgl_is_reported(cli, video_folder, monkeypatch):
    monkeypatch.setattr(video, "_FLAGS", (*video._FLAGS, "--disable-3d-apis"))
    done = cli("run", "quarter_car", "-o", "ride.mp4", "--view", "vehicle")
    assert done.status == 2
    assert "no WebGL" in done.err
    assert not list(video_folder.iterdir())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run pendulum -o a.mp4 --view vehicle", "pendulum has no vehicle view"),
        ("run half_car -o a.mp4 --view vehicel", "not a known view"),
        ("run half_car -o a.mp4 --camera side", "only the vehicle view has a camera"),
        ("run pendulum -o a.mp4 --scale 2", "true to scale"),
        ("run half_car -o a.mp4 --fps 0", "fps"),
        ("run half_car -o a.mp4 --speed 0.001", "past the limit"),
        ("run half_car -o a.csv --fps 60", "none is written"),
        ("frequency half_car -o a.mp4", "only a run or a comparison"),
        ("compare half_car --frequency -o a.webm", "only a run or a comparison"),
    ],
)
def test_a_video_that_cannot_be_made_is_refused(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    done = cli(*arguments.split())
    assert done.status == 2
    assert message in " ".join(done.err.split())
    assert not list(tmp_path.glob("a.*"))


def test_what_is_missing_is_named(tmp_path, monkeypatch):
    result = jounce.run("quarter_car")
    monkeypatch.delenv("JOUNCE_BROWSER", raising=False)
    monkeypatch.setattr(video.shutil, "which", lambda name: None)
    monkeypatch.setattr(video, "_CHANNELS", ("chrome-canary",))  # This one is not installed.
    with pytest.raises(jounce.InputError, match="Install Chromium, Chrome or Edge"):
        result.save(tmp_path / "a.mp4")
    monkeypatch.setattr(video, "find_spec", lambda name: None)
    with pytest.raises(jounce.InputError, match=r"jounce\[video\]"):
        result.save(tmp_path / "a.mp4")
