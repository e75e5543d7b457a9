"""`result.animate()`, in Chromium with no network."""

import pytest
from playwright.sync_api import expect

import jounce

TITLE = "</script><b id='typed'>\"&amp;"


def test_a_notebook_plays_motion_with_no_server(browser):
    result = jounce.run(jounce.Study("half_car", title=TITLE))
    page, requests = browser.new_page(offline=True, reduced_motion="reduce"), []
    page.on("request", lambda request: request.url.startswith("http") and requests.append(request.url))
    page.set_content(result.animate()._repr_html_())
    player = page.frame_locator("iframe")
    expect(player.get_by_label(TITLE, exact=True)).to_be_visible()
    player.get_by_label("Time").fill("0.75")
    heave = 1000 * result["heave"][750]
    expect(player.get_by_label("Readouts")).to_contain_text(f"heave: {heave:.2f} mm", ignore_case=True)
    player.get_by_role("button", name="Play").click()
    expect(player.get_by_role("timer")).not_to_contain_text("0.750 /")
    assert not requests and not player.locator("#typed").count()
    page.close()


def test_a_result_without_motion_says_so():
    with pytest.raises(jounce.InputError, match="only a run or a comparison"):
        jounce.setup("half_car").animate()
