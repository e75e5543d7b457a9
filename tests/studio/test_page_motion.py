"""The Motion view in Chromium. Geometry is read from the pixels, and held against the samples."""

import base64
import io
import re

import av
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from scipy import ndimage

import jounce

PIN, FRONT_HUB, REAR_HUB = (0xD5, 0x5E, 0x00), (0x00, 0x72, 0xB2), (0xE6, 0x9F, 0x00)
FULL_CAR_HUBS = {"rr": (0x56, 0xB4, 0xE9), "rl": (0x22, 0x22, 0x22), "fr": REAR_HUB, "fl": FRONT_HUB}
STOPPED, VACANT, TAIL_LAMP = (0xD1, 0x1A, 0x3A), (0xFF, 0xD7, 0x5E), (243, 39, 48)
WHEELBASE = 2.7
KERB = """
model: full_car
options: {lift_off: true}
hardware:
  front: &stops {bump_stop: {gap: 40 mm, stiffness: 200 N/mm}, rebound_stop: {gap: 45 mm, stiffness: 200 N/mm}}
  rear: *stops
road: {left: {kind: flat}, right: {kind: bump, height: 80 mm, length: 1.5 m}}
duration: 2 s
"""
SHORT = "model: half_car\nduration: 1.05 s\n"
# Keeps a digest of each frame that reaches the encoder.
WATCH_ENCODER = """() => {
  const encode = VideoEncoder.prototype.encode;
  window.frameDigests = [];
  VideoEncoder.prototype.encode = function (frame, options) {
    const [copy, bytes] = [frame.clone(), new Uint8Array(frame.allocationSize())];
    frameDigests.push(copy.copyTo(bytes).then(async () => {
      copy.close();
      return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    }));
    return encode.call(this, frame, options);
  };
}"""


def show_motion(studio, *choices):
    studio.run()
    studio.choose("Motion", *choices)
    expect(studio.page.get_by_role("timer")).to_be_visible()


def show_vehicle(studio):
    studio.choose("Vehicle", "Side")


def scrub(studio, time):
    studio.page.get_by_role("slider", name="Time", exact=True).fill(str(time))
    expect(studio.page.get_by_role("timer")).to_contain_text(f"{time:.3f} /")


def now(studio):
    return float(studio.page.get_by_role("timer").inner_text().split()[0])


def readouts(studio):
    return studio.page.get_by_label("Readouts")


def picture(studio):
    address = studio.page.locator(".screen canvas").evaluate(
        "async it => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); return it.toDataURL() }"
    )
    return np.array(Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB"), int)


def spots(image, color):
    """The centers (right, up) of the spots of a color above the traces, from left to right."""
    labels, count = ndimage.label(np.abs(image[:-120] - color).max(axis=2) < 12)
    masks = [labels == label for label in range(1, count + 1)]
    centers = [ndimage.center_of_mass(mask) for mask in masks if mask.sum() > 8]
    return sorted((column, -row) for row, column in centers)


def marks(studio):
    """The rear and front attachments of the body, and the rear and front hubs."""
    image = picture(studio)
    found = np.array([*spots(image, PIN), *spots(image, REAR_HUB), *spots(image, FRONT_HUB)])
    assert len(found) == 4
    return found


@pytest.mark.parametrize("view", ["Model", "Side"])
def test_the_picture_is_the_samples_under_one_scale(studio, view):
    result = jounce.run("half_car")
    show_motion(studio)
    if view == "Side":
        show_vehicle(studio)
    automatic = float(re.search(r"×([\d.]+)", readouts(studio).inner_text())[1])
    assert automatic > 1
    for gain, time in ((automatic, 0.7), (automatic, 0.95), (2, 0.7)):
        if gain != automatic:
            studio.page.get_by_label("Vertical scale").select_option(str(gain))
        scrub(studio, 0)
        at_rest = marks(studio)
        scrub(studio, time)
        moved, sample = marks(studio), round(1000 * time)
        heave, pitch, front, rear = (
            result[c][sample] for c in ("heave", "pitch", "wheel_front", "wheel_rear")
        )
        pixels_per_meter = (moved[3, 0] - moved[2, 0]) / WHEELBASE
        assert pixels_per_meter > 100, "the front is on the right"
        heights = np.array([heave - 1.5 * pitch, heave + 1.2 * pitch, rear, front])
        assert moved[:, 1] - at_rest[:, 1] == pytest.approx(gain * pixels_per_meter * heights, abs=1)
        assert moved[:, 0] == pytest.approx(at_rest[:, 0], abs=1)
        if time == 0.7:
            assert pitch > 0.01
            assert moved[1, 1] > moved[0, 1] + 5, "positive pitch lifts the nose"
        expect(readouts(studio)).to_contain_text(f"Pitch: {np.degrees(pitch):.3f} deg".replace("-", "−"))


def test_the_full_car_shows_its_corners_its_roll_a_stop_and_a_wheel_in_the_air(studio):
    studio.open(KERB)
    result = jounce.run(studio.download("Save"))
    stopped, flying = result["travel_fr"].argmin(), result["tire_deflection_fr"].argmax()
    show_motion(studio)
    gain = float(re.search(r"×([\d.]+)", readouts(studio).inner_text())[1])

    def shown(sample):
        """Without the flags at its top left."""
        scrub(studio, sample / 1000)
        image = picture(studio)
        image[:140, :200] = 255
        return image

    def check_heights(hubs, before, after):
        """`hubs` are the colors of the corners on view, from left to right, which begin with the rear right."""
        start, end = (
            np.array([*spots(image, PIN), *(spots(image, color)[0] for color in hubs.values())])
            for image in (before, after)
        )
        scale = (start[list(hubs).index("fr"), 0] - start[0, 0]) / WHEELBASE
        wheels = np.array([result[f"wheel_{key}"][stopped] for key in hubs])
        bodies = wheels + [result[f"travel_{key}"][stopped] for key in hubs]
        assert end[:, 1] - start[:, 1] == pytest.approx(gain * scale * np.append(bodies, wheels), abs=1)
        assert not spots(before, STOPPED)
        assert any(abs(x - end[list(hubs).index("fr"), 0]) < 0.6 * scale for x, _ in spots(after, STOPPED))

    at_rest = shown(0)
    assert not spots(at_rest, VACANT)
    check_heights(FULL_CAR_HUBS, at_rest, shown(stopped))
    expect(readouts(studio)).to_contain_text("Front right on the bump stop")
    assert spots(shown(flying), VACANT)
    expect(readouts(studio)).to_contain_text("Front right in the air")
    expect(readouts(studio)).not_to_contain_text("bump stop")

    show_vehicle(studio)
    check_heights({key: FULL_CAR_HUBS[key] for key in ("rr", "fr")}, shown(0), shown(stopped))
    studio.choose("Behind")
    lowest = result["roll"].argmin()
    rows, columns = np.nonzero(np.abs(shown(lowest)[:-120] - TAIL_LAMP).max(axis=2) < 12)
    # Rows count downward, so a body with its left side up has a positive slope.
    assert np.polyfit(columns, rows, 1)[0] == pytest.approx(gain * result["roll"][lowest], rel=0.05)


def test_one_clock_serves_every_view_and_never_simulates(studio):
    show_motion(studio)
    assert not any(call.startswith("space") for call in studio.calls)
    scrub(studio, 1)
    studio.page.get_by_label("Playback speed").select_option("0.01")
    studio.button("Play").click()
    expect(studio.page.get_by_role("timer")).not_to_contain_text("1.000 /")
    studio.choose("Response", "Motion")
    expect(studio.button("Play")).to_be_visible()
    paused = now(studio)
    assert 1 < paused < 5
    show_vehicle(studio)
    side = picture(studio)
    studio.page.locator(".screen canvas").press("ArrowLeft")
    expect(studio.page.get_by_role("radio", name="Side", exact=True)).not_to_be_checked()
    assert (picture(studio) != side).any()
    studio.page.get_by_label("View", exact=True).get_by_role("radio", name="Model").click()
    assert now(studio) == paused

    studio.button("Restart").click()
    assert now(studio) == 0
    scrub(studio, 4.999)
    studio.button("Play").click()
    expect(studio.page.get_by_role("timer")).to_have_text("5.000 / 5.000 s")
    expect(studio.button("Play")).to_be_visible()
    assert (studio.calls.count("analyze"), studio.calls.count("motion")) == (1, 1)


def test_the_clock_runs_at_the_chosen_speed(studio):
    show_motion(studio)
    studio.page.clock.install(time=0)
    studio.page.clock.pause_at(3600)
    studio.page.get_by_label("Playback speed").select_option("0.25")
    studio.button("Play").dispatch_event("click")
    studio.page.clock.fast_forward(2000)
    expect(studio.page.get_by_role("timer")).to_contain_text("0.500 /")


def test_an_edit_keeps_the_motion_and_marks_it_stale(studio):
    show_motion(studio)
    saved = studio.download("Save").read_text()
    scrub(studio, 0.7)
    studio.page.get_by_label("Vertical scale").select_option("2")
    assert studio.download("Save").read_text() == saved
    before = picture(studio)
    studio.type("Sprung mass", "900")
    expect(studio.badge).to_have_text("Stale")
    assert (picture(studio) == before).all()
    studio.type("Sprung mass", "1200")
    expect(studio.badge).to_have_text("Current")


def test_records_share_the_time_the_camera_and_the_envelope(studio):
    studio.open(
        "model: half_car\nvariants: {soft: {damping_front: 300, damping_rear: 300}, long: {distance_rear: 2.4}}"
    )
    studio.choose("Compare")
    show_motion(studio)
    show_vehicle(studio)
    at_rest = marks(studio)
    studio.choose("Variant long")
    assert np.ptp(marks(studio)[:, 0]) == pytest.approx(np.ptp(at_rest[:, 0]) * 3.6 / WHEELBASE, abs=2)
    studio.choose("Variant soft")
    assert marks(studio) == pytest.approx(at_rest)
    scrub(studio, 1.3)
    soft = marks(studio)
    studio.choose("Baseline")
    assert now(studio) == 1.3
    assert np.abs(marks(studio) - soft).max() > 2
    studio.choose("Side by side")
    expect(readouts(studio)).to_contain_text(re.compile("Baseline Heave.*Variant soft Heave"))
    assert len(spots(picture(studio), FRONT_HUB)) == 3


def test_without_webgl_the_model_view_stands_in(studio):
    studio.page.evaluate(
        """() => {
          const get = HTMLCanvasElement.prototype.getContext;
          HTMLCanvasElement.prototype.getContext = function (kind, options) {
            return kind.includes("webgl") ? null : get.call(this, kind, options);
          };
        }"""
    )
    show_motion(studio)
    scrub(studio, 0.7)
    model = marks(studio)
    studio.choose("Vehicle")
    expect(studio.page.locator(".motion-notice")).to_contain_text("needs WebGL")
    assert np.sign(np.diff(marks(studio), axis=0)[0]).tolist() == np.sign(np.diff(model, axis=0)[0]).tolist()
    assert (np.abs(picture(studio)[-100:] - FRONT_HUB).max(axis=2) < 40).sum() > 50, "the road's trace"
    expect(readouts(studio)).to_contain_text("Heave: 20.54 mm")
    studio.choose("Response")
    expect(studio.charts).to_have_count(6)


def test_the_model_view_stands_in_while_webgl_is_withdrawn(studio):
    studio.page.evaluate(
        """() => {
          const get = HTMLCanvasElement.prototype.getContext;
          HTMLCanvasElement.prototype.getContext = function (kind, options) {
            const context = get.call(this, kind, options);
            if (kind === "webgl2") window.driver = context.getExtension("WEBGL_lose_context");
            return context;
          };
        }"""
    )
    show_motion(studio)
    show_vehicle(studio)
    studio.page.evaluate("driver.loseContext()")
    expect(studio.page.locator(".motion-notice")).to_contain_text("withdrawn WebGL")
    marks(studio)
    studio.complaints[:] = [text for text in studio.complaints if not re.search("(?i)context.lost", text)]


def test_two_exports_have_the_same_frames_and_a_stale_one_says_so(studio):
    studio.open(SHORT)
    show_motion(studio)
    studio.choose("Vehicle", "3/4")
    studio.page.get_by_label("Playback speed").select_option("10")
    studio.page.evaluate(WATCH_ENCODER)

    studio.type("Title", "Renamed")
    named = []

    def export(*choices):
        studio.button("Video…").click()
        studio.choose(*choices)
        path = studio.download("Export")
        with av.open(path) as video:
            named.append((path.name, video.metadata.get("title") or video.metadata["MOVIE/TITLE"]))
            frames = [frame.to_ndarray(format="rgb24").astype(int) for frame in video.decode(video=0)]
        return studio.page.evaluate("Promise.all(frameDigests.splice(0))"), frames

    digests, frames = export("WebM", "24 fps")
    assert len(frames) == len(set(digests)) == 3
    scrub(studio, 0.4)
    assert export("MP4")[0] == digests

    studio.type("Sprung mass", "900")
    expect(studio.badge).to_have_text("Stale")
    studio.page.get_by_label("View", exact=True).get_by_role("radio", name="Model").click()
    header = np.s_[:60, 850:1130]
    assert frames[0][header].mean() > 250
    assert export("WebM")[1][0][header].mean() < 200
    assert named[:2] == [("renamed.webm", "Renamed"), ("renamed.mp4", "Renamed")]
    assert named[2][0].endswith("-stale.webm")


def test_a_comparison_s_video_is_named_for_its_records_and_motion_shows_the_warnings(studio):
    studio.open(
        f"{SHORT}title: Curb\nroad: {{profile: {{kind: bump, height: 200 mm, start: 0.1, length: 1}}}}"
    )
    with studio.checked():
        studio.choose("Compare")
    show_motion(studio, "Variant A")
    expect(studio.page.locator(".motion .warning").first).to_contain_text("pulls on the road")
    studio.page.get_by_label("Playback speed").select_option("10")
    studio.button("Video…").click()
    studio.choose("WebM")
    assert studio.download("Export").name == "curb-compare-variant-a.webm"


def test_a_cancelled_export_gives_no_file(studio):
    downloads = []
    studio.page.on("download", lambda download: downloads.append(download))
    show_motion(studio)
    studio.page.evaluate(WATCH_ENCODER)
    studio.page.get_by_label("Playback speed").select_option("0.05")
    studio.button("Video…").click()
    studio.button("Export").click()
    expect(studio.page.get_by_role("dialog")).to_contain_text(re.compile(r"Frame \d+ of 3001"))
    studio.button("Cancel").click()
    expect(studio.page.get_by_role("dialog")).to_have_count(0)
    encoded = studio.page.evaluate("frameDigests.length")
    scrub(studio, 1)
    picture(studio)
    assert studio.page.evaluate("frameDigests.length") <= encoded + 1
    assert not downloads
