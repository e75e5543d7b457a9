"""What the server says of results that are partly failed, planted or picked."""


def test_a_failed_design_leaves_the_others_drawn_and_gives_its_cause(server):
    study = {"model": "half_car", "duration": 2, "explore": {"vary": {"damping_front": [2000, 9e8, 3000]}}}
    result = server.call("analyze", analysis="explore", study=study)["id"]
    shown = server.call("responses", result=result, designs=[0, 1, 2])
    assert [curve["label"][0] for curve in shown["figure"]["plots"][0]["curves"]] == ["0", "2"]
    (warning,) = shown["warnings"]
    assert warning["message"].startswith("Design 1 is not drawn") and "stability limit" in warning["message"]
    assert "Design 1" in server.call("responses", result=result, designs=[1])["faults"][0]["message"]


def test_a_planted_fault_is_on_offer_for_the_arm_and_its_catch_comes_first(server):
    study = {"model": "two_link_arm", "duration": 0.5, "verify": {"methods": ["rk4"]}}
    fields = (field for group in server.call("check", study=study)["groups"] for field in group["fields"])
    menu = next(field for field in fields if field["address"] == ["verify", "demonstrate"])
    study["verify"]["demonstrate"] = menu["choices"][-1]["value"]
    shown = server.call("analyze", analysis="verify", study=study)
    assert shown["figure"]["subtitle"].startswith("The planted fault no_coriolis was caught by")
    assert "with the fault" in shown["figure"]["plots"][0]["title"]
    assert "CAUGHT IT" in next(block for block in shown["blocks"] if block["type"] == "grid")["rows"][0]
