"""A draft for each study, kept outside the cache."""

import shutil

import pytest

from jounce.errors import InputError
from jounce.studio import drafts
from jounce.studio.wire.messages import Nothing, WholeDraft
from jounce.studio.workspace import Workspace, start

# As the first release wrote it, for a Studio opened with no study.
OLD_NAME = "734ee36bcbc0ee3221f61b3cf2e33094.json"
OLD_DRAFT = '{"study":{"model":"half_car","parameters":{"sprung_mass":"1350 kg"}},"edited":1700000000000.0}'


def keep(workspace, number, study=None, **more):
    name = f"{number:032x}"
    more = {"study": study or {"model": "drop"}, "edited": number, "workspace": workspace.name} | more
    workspace.keep(WholeDraft(id=name, **more))
    return name


def listed(workspace):
    return [head.id for head in workspace.recent().drafts]


def test_the_first_release_s_drafts_move_out_of_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("JOUNCE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("JOUNCE_DATA_DIR", str(tmp_path / "data"))
    (old := tmp_path / "cache" / "drafts").mkdir(parents=True)
    (old / OLD_NAME).write_text(OLD_DRAFT)
    (old / f"{'a' * 32}.json").write_text('{"study":{"model":"slider","title":"Of a file"},"edited":5.0}')
    (old / f"{'b' * 32}.json").write_text("{damaged")
    Workspace.opened()
    assert [path.name for path in old.iterdir()] == [f"{'b' * 32}.json"]

    shutil.rmtree(tmp_path / "cache")
    workspace = Workspace.opened()
    assert start(workspace, Nothing()).draft.model_dump_json() == OLD_DRAFT
    assert [head.title for head in workspace.recent().drafts] == ["Half Car · 4 DOF", "Of a file"]


def test_a_draft_that_another_goes_on_from_is_kept_but_not_listed(tmp_path):
    workspace = Workspace.opened(None, tmp_path)
    first = keep(workspace, 1)
    second = keep(workspace, 2, parent=first, parent_edited=1)
    assert listed(workspace) == [second]
    assert workspace.drafts.read(first).edited == 1
    keep(workspace, 1, edited=3)  # Its own tab has gone on too.
    keep(workspace, 1, edited=2)  # A write that comes late changes nothing.
    assert listed(workspace) == [first, second]
    assert workspace.drafts.read(first).edited == 3


def test_looking_through_the_examples_pushes_out_no_work(tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_UNLISTED", 2)
    monkeypatch.setattr(drafts, "MOST_LISTED", 2)
    workspace = Workspace.opened(None, tmp_path)
    work = [keep(workspace, number) for number in (1, 2, 3)]
    for number in range(4, 9):
        keep(workspace, number, is_edited=False)
    assert listed(workspace) == [work[2], work[1]]
    assert len(list(tmp_path.iterdir())) == 4


def test_a_named_study_starts_from_its_own_draft(tmp_path):
    (tmp_path / "car.yaml").write_text("model: half_car")
    workspace = Workspace.opened(str(tmp_path / "car.yaml"), tmp_path / "drafts")
    own = keep(workspace, 1)
    on_a_file = keep(
        workspace, 2, {"model": "half_car", "road": {"profile": {"path": "a.csv"}}}, is_first=False
    )
    assert (workspace.recent().last, listed(workspace)) == (own, [on_a_file, own])
    # Elsewhere its path would name another file.
    assert listed(Workspace.opened(None, tmp_path / "drafts")) == [own]


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="JOUNCE_DATA_DIR"):
        keep(Workspace.opened(None, tmp_path / "file" / "drafts"), 1)
