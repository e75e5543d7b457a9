"""The manual's examples run, its figures are right, its links lead somewhere, and its generated pages are fresh."""

import re
import runpy
from pathlib import Path

import fmu_runs
import manual
import pytest
from manual import PAGES, ROOT

import jounce

DAMPER_GUIDE = ROOT / "docs" / "choosing-a-damper.md"
GUIDES = [page for page in PAGES if page != DAMPER_GUIDE and "```" in page.read_text("utf-8")]


@pytest.fixture
def follow(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("jounce.export.fmu.binaries.binaries", fmu_runs.local_binary)
    return manual.follow


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.stem)
def test_a_page_can_be_followed_and_gives_its_figures(page, follow):
    follow(page.read_text("utf-8"))


def test_the_damper_guide_leads_to_a_setup_that_meets_its_targets(follow):
    follow(DAMPER_GUIDE.read_text("utf-8"))
    before, after = (jounce.run(name) for name in ("car.yaml", "chosen.yaml"))
    assert (
        before["ride_height_front"].min()
        < 0.012
        <= min(after[f"ride_height_{at}"].min() for at in ("front", "rear"))
    )
    assert after.metrics["load_variation"] < before.metrics["load_variation"]
    assert all(Path(name).read_bytes().startswith(b"%PDF") for name in ("sheet.pdf", "lap.pdf"))


@pytest.mark.parametrize("form", ["```text\nPeak heave ... {}\n```\n", "It rises by **{}**.\n"])
def test_a_wrong_figure_is_caught(form, follow):
    page = '```python\nprint("Peak heave  peak.heave  21.86  mm")\n```\n' + form
    for right in ("21.86 mm", "21.9 mm", "22 mm"):
        follow(page.format(right))
    for wrong in ("21.87 mm", "21.8 mm", "-21.86 mm", "1.86 mm", "86 mm", "21", "21.86 deg"):
        with pytest.raises(AssertionError, match="The page quotes"):
            follow(page.format(wrong))


def test_the_generated_pages_are_fresh():
    pages = runpy.run_path(str(ROOT / "scripts" / "reference.py"))["pages"]()
    stale = [path.name for path, text in pages.items() if path.read_text("utf-8") != text]
    assert not stale, "run: python scripts/reference.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
