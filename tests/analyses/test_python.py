"""What every study and result can do in Python."""

import copy
import gc
import json
import multiprocessing
import pickle
import threading
import weakref
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import jounce
from jounce.analyses import PACKAGES

SHORT_SEARCH = {"optimize.population": 8, "optimize.generations": 2, "optimize.limits": None}
COMMANDS = {
    "run": "half_car",
    "frequency": "half_car",
    "compare": "half_car",
    "explore": "loading_cases",
    "optimize": "search.yaml",
    "conflict": "conflict_diagram",
    "fit": "fit.yaml",
    "verify": "pendulum",
    "derive": "pendulum",
    "setup": "half_car",
    "road": "road.csv",
    "comfort": "log.csv",
}
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.fixture
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wave = np.column_stack([np.arange(900) / 200, np.sin(np.arange(900) / 7)])
    np.savetxt("log.csv", wave, header="time [s],az [m/s^2]", delimiter=",")
    np.savetxt("road.csv", wave * [50, 5], header="distance [m],height [mm]", delimiter=",")
    Path("dyno.csv").write_text("velocity [m/s],force [N]\n-1,-1500\n-0.1,-400\n0,0\n0.1,700\n1,3000\n")
    jounce.load("damper_search").replace(SHORT_SEARCH).save("search.yaml")
    log = {"time": wave[::9, 0].tolist(), "channels": {"position": (wave[::9, 1] / 100).tolist()}}
    jounce.Study("oscillator", measured={"rig": log}, fit={"vary": {"damping": {}}}).save("fit.yaml")


def untimed(summary):
    return {key: value for key, value in summary.items() if key != "seconds"}


@pytest.mark.parametrize("name", PACKAGES)
def test_a_result_has_what_its_command_prints_and_so_have_its_copies(name, inputs, cli):
    result = getattr(jounce, name)(COMMANDS.get(name, "half_car"))
    assert untimed(result.summary) == untimed(cli(name, COMMANDS.get(name, "half_car"), "--json").json)
    assert set(result.keys()) >= set(result.to_pandas().columns)
    json.dumps(getattr(result, "metrics", None))
    for copier in COPIERS:
        again = copier(result)
        assert again.summary == result.summary and repr(again) == repr(result)
        assert again._repr_html_() == result._repr_html_()
        np.testing.assert_equal(dict(again), dict(result))


def measured_car():
    road = {"profile": {"kind": "file", "path": "road.csv"}}
    return jounce.Study("quarter_car", hardware={"damper": {"path": "dyno.csv"}}, road=road, duration=1)


def test_a_copy_of_a_study_needs_neither_the_original_nor_its_files(inputs):
    study = measured_car()
    expected, fingerprint = jounce.run(study).metrics, study.fingerprint
    copies = [copier(study) for copier in COPIERS[1:]]
    tables = {curve.handle for curve in study.setup.model.curves.values()}
    assert tables and all(tables.isdisjoint(again.setup.values.values()) for again in copies)
    del study
    Path("dyno.csv").unlink(), Path("road.csv").unlink(), gc.collect()
    for again in copies:
        assert (jounce.run(again).metrics, again.fingerprint) == (expected, fingerprint)


def test_studies_go_to_a_new_process_and_results_come_back(inputs):
    studies = [measured_car(), jounce.load("cart_pole")]
    expected = [jounce.run(study) for study in studies]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        results = list(pool.map(jounce.run, studies))
        compared = pool.submit(jounce.compare, studies[0]).result()
        swept = pool.submit(jounce.explore, jounce.load("loading_cases")).result()
    for result, own in zip(results, expected, strict=True):
        assert result.summary == own.summary == jounce.run(result.study).summary
    variant = compared.variants["A"]
    assert jounce.run(variant.result.study).metrics == variant.metrics != expected[0].metrics
    metric = next(name for name in swept if name.startswith(("peak", "rms")))
    assert jounce.run(swept.promote(1)).metrics[metric] == pytest.approx(swept[metric][1], rel=1e-9)


def test_a_copy_of_a_tolerance_study_has_the_same_samples():
    result = jounce.explore(jounce.load("build_tolerances").replace({"explore.samples": 64}))
    again = copy.deepcopy(result)
    np.testing.assert_equal(dict(again), dict(result))
    assert again.promote(5).fingerprint == result.promote(5).fingerprint


def test_a_result_does_not_take_the_progress_callback_along():
    lock = threading.Lock()
    assert pickle.loads(pickle.dumps(jounce.verify("pendulum", progress=lambda *_: lock))).passed


def test_a_kept_column_lets_the_run_go():
    result = jounce.run("half_car")
    samples, kept = weakref.ref(result.record.channels["heave"].base), [result["heave"], result.time]
    assert result["heave"] is kept[0] and not kept[0].flags.writeable
    del result
    gc.collect()
    assert samples() is None and kept[1][-1] > 0


def test_data_files_take_the_commands_options_and_are_not_written_over(inputs, cli):
    road = jounce.road("road.csv", segment="50 m", columns=[1, 2], units=("m", "mm"))
    assert road.summary == cli("road", "road.csv", "--segment", "50", "--columns", "1,2", "--json").json
    comfort = jounce.comfort("log.csv", columns={"z": 2}, rate=100)
    assert comfort.summary["duration"] == 9 and comfort.study is None
    for result, file in ((road, "road.csv"), (comfort, "log.csv")):
        with pytest.raises(jounce.InputError, match="one of the input files"):
            result.save(file)
    with pytest.raises(jounce.InputError, match="speed: a study gives this itself"):
        jounce.road(measured_car(), speed=10)
