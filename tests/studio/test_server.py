"""What the server refuses, and what it keeps."""

import base64
import socket
from types import SimpleNamespace

import numpy as np
import pytest

import jounce
from jounce.studio import guard
from jounce.studio.cache import CachedResult, ResultCache

ROAD = "distance [m],height [m]\n0,0\n10,0.01\n20,0\n"


def on_road(path):
    return {"model": "half_car", "road": {"profile": {"kind": "file", "path": str(path)}}}


def faults(answer):
    return " ".join(fault["located"] for fault in answer["faults"])


@pytest.fixture
def folder(tmp_path):
    """A study's folder, with a road inside it and another beside it."""
    (inside := tmp_path / "project").mkdir()
    (inside / "car.yaml").write_text("model: half_car\nroad: {profile: {kind: file, path: road.csv}}")
    (inside / "road.csv").write_text(ROAD)
    (tmp_path / "outside.csv").write_text(ROAD)
    return inside


def test_it_listens_on_loopback_and_answers_only_its_own_page(server):
    assert server.server.address[0] == "127.0.0.1"
    assert "default-src 'self'" in server.http.get("/").headers["content-security-policy"]
    own = f"localhost:{server.port}"
    for headers, status in (
        ({"host": own, "origin": f"http://{own}"}, 200),
        ({"host": f"foreign.invalid:{server.port}"}, 403),
        ({"host": f"localhost.foreign.invalid:{server.port}"}, 403),
        ({"origin": "http://foreign.invalid"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"content-type": "text/plain"}, 415),
    ):
        assert server.http.post("api/start", json={}, headers=headers).status_code == status, headers
    assert server.http.get("/", headers={"host": "foreign.invalid"}).status_code == 403


def test_a_request_is_bounded_and_a_malformed_one_is_refused(server, monkeypatch):
    assert "study" in faults(server.call("check", study=3))
    assert "no longer holds" in faults(server.call("detail", result="gone", plot=0, span=[0, 1]))
    assert server.http.post("api/warm_up", json={}).status_code == 404
    monkeypatch.setattr("jounce.study.document.MAX_VALUES", 100)
    assert "more than the limit" in faults(server.call("start", padding=[0] * 1000))
    monkeypatch.setattr(guard, "MAX_BYTES", 1000)
    assert server.http.post("api/check", json={"study": {"notes": "x" * 1000}}).status_code == 413


@pytest.mark.parametrize("call", ["vet", "analyze"])
def test_a_sweep_too_large_to_hold_is_sent_to_the_command_line(server, call):
    axis = {"from": 1000, "to": 5000, "points": 6000}
    sweep = {"vary": {"damping_front": axis, "damping_rear": axis}, "metrics": ["peak.heave", "peak.pitch"]}
    said = faults(server.call(call, analysis="explore", study={"model": "half_car", "explore": sweep}))
    assert "72,000,000 values, past the Studio's limit" in said
    assert "jounce explore" in said


def test_files_are_read_only_inside_the_opened_studys_folder(serve, folder):
    server, outside = serve(folder / "car.yaml"), folder.parent / "outside.csv"
    (folder / "link.csv").symlink_to(outside)
    (far := folder.parent / "far.yaml").write_text("model: oscillator")
    (folder / "link.yaml").symlink_to(far)
    (folder / "companion.yaml").write_text(
        "{model: half_car, road: {profile: {kind: file, path: ../outside.csv}}}"
    )
    assert server.call("check", study=on_road("road.csv"))["faults"] == []
    for study in (on_road("../outside.csv"), on_road(outside), on_road("link.csv"), {"model": "../own.yaml"}):
        assert "outside the study's folder" in faults(server.call("check", study=study))
    for analysis, section in (
        ("verify", {"verify": {"also": ["companion.yaml"]}}),
        *(("verify", {"verify": {"also": [name]}}) for name in ("../far.yaml", str(far), "link.yaml")),
        ("explore", {"cases": {"far": {"road.profile.path": "../outside.csv"}}}),
    ):
        answer = server.call("analyze", analysis=analysis, study=on_road("road.csv") | section)
        assert "outside the study's folder" in faults(answer)


def test_with_no_study_opened_no_file_is_read(serve, folder, monkeypatch):
    monkeypatch.chdir(folder)
    server = serve()
    assert "cannot read 'road.csv'" in faults(server.call("check", study=on_road("road.csv")))
    content = base64.b64encode((folder / "car.yaml").read_bytes()).decode()
    assert "cannot read 'road.csv'" in faults(server.call("open", name="car.yaml", content=content))
    study = {"model": "half_car", "verify": {"also": ["oscillator", "car.yaml"]}}
    answer = server.call("analyze", analysis="verify", study=study)
    assert [fault["address"] for fault in answer["faults"]] == [["verify", "also", 1]]
    assert "cannot read 'car.yaml'" in faults(answer)


def test_a_saved_study_holds_the_road_that_it_read(serve, folder, tmp_path):
    server = serve(folder / "car.yaml")
    (tmp_path / "saved.yaml").write_text(server.call("save", study=server.call("start")["study"])["text"])
    saved = jounce.load(tmp_path / "saved.yaml")
    assert saved.fingerprint == jounce.load(folder / "car.yaml").fingerprint
    assert saved.files == [tmp_path / "saved.yaml"]


def test_a_draft_does_not_hide_a_change_to_the_file(serve, folder):
    server = serve(folder / "car.yaml")
    draft = {"study": {"model": "drop"}, "edited": 1}
    server.call("draft", workspace=server.call("start")["workspace"], draft=draft)
    assert serve(folder / "car.yaml").call("start")["draft"] == draft
    (folder / "car.yaml").write_text("model: slider")
    assert serve(folder / "car.yaml").call("start")["draft"] is None


def test_a_taken_default_port_is_passed_over_and_a_chosen_one_refused(serve, cli, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        taken = holder.getsockname()[1]
        monkeypatch.setattr("jounce.studio.server.DEFAULT_PORT", taken)
        server = serve(port=None)
        assert server.port != taken
        assert server.http.get("/").status_code == 200
        outcome = cli("studio", "--port", taken, "--no-browser")
    assert outcome.status == 2
    assert f"port {taken}" in outcome.err


def test_the_command_refuses_a_study_that_is_not_there(cli):
    outcome = cli("studio", "half_cr", "--no-browser")
    assert outcome.status == 2
    assert "Did you mean 'half_car'?" in outcome.err


def test_the_shelf_forgets_the_oldest_results_but_not_those_on_screen():
    def result():
        rows = np.zeros((10, 1000))
        return CachedResult("run", "", SimpleNamespace(record={"a": rows[0], "b": rows[1]}), None)

    for cache in (ResultCache(most_results=3), ResultCache(most_bytes=250_000)):
        on_screen = cache.add(result())
        others = [cache.add(result(), keep=[on_screen]) for _ in range(3)]
        assert all(cache[name] for name in (on_screen, *others[1:]))
        with pytest.raises(jounce.InputError, match="no longer holds"):
            cache[others[0]]


@pytest.mark.parametrize("analysis", ["frequency", "explore", "compare", "compare_frequency"])
def test_each_analysis_exports_and_scripts_what_the_library_gives(server, analysis, tmp_path):
    study = {"model": "half_car", "explore": {"vary": {"damping_rear": [2000, 3000]}}}
    shown = server.call("analyze", analysis=analysis, study=study)
    request = {"result": shown["id"], "format": "csv", "study": study | {"title": "Retitled"}}
    names = {}
    exec(server.call("script", analysis=analysis, study=study)["text"].partition("result.plot")[0], names)
    names["result"].save(tmp_path / "script.csv")
    assert server.http.post("api/export", json=request).content == (tmp_path / "script.csv").read_bytes()
