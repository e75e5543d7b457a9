"""What the server puts in plain view: failures, planted faults, units, starts and channels."""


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
    menu = form(server, **study)["verify.demonstrate"]
    study["verify"]["demonstrate"] = menu["choices"][-1]["value"]
    shown = server.call("analyze", analysis="verify", study=study)
    assert shown["figure"]["subtitle"].startswith("The planted fault no_coriolis was caught by")
    assert "with the fault" in shown["figure"]["plots"][0]["title"]
    assert "CAUGHT IT" in next(block for block in shown["blocks"] if block["type"] == "grid")["rows"][0]


def form(server, **study):
    """Each field by its dotted address, with whether it is under Advanced."""
    groups = server.call("check", study=study)["groups"]
    return {
        ".".join(map(str, f["address"])): f | {"advanced": g["advanced"]} for g in groups for f in g["fields"]
    }


def test_a_field_s_unit_suits_its_value(server):
    weak = form(server, model="slider")["parameters.stiffness"]
    assert (weak["unit"], weak["scale"], weak["slider"]["value"]) == ("N/m", 1, 20)
    assert (
        form(server, model="slider", parameters={"stiffness": 2e4})["parameters.stiffness"]["unit"] == "N/mm"
    )


def test_the_start_is_in_plain_view_where_nothing_else_moves_the_model(server):
    own = {"coordinates": {"x": "m"}, "parameters": {"m": "1 kg"}, "kinetic": "m*x_rate^2/2"}
    for model, state in (("pendulum", "angle"), ("slider", "position"), ("rigid_body", "wy"), (own, "x")):
        assert not form(server, model=model)[f"initial.{state}"]["advanced"]
    assert form(server, model="half_car")["initial.heave"]["advanced"]


def test_the_channels_in_frequency_start_as_those_that_are_drawn(server):
    usual = form(server, model="half_car")["frequency.channels"]["default"]
    drawn = [
        server.call("analyze", analysis="frequency", study={"model": "half_car", **keys})["figure"]["plots"]
        for keys in ({}, {"frequency": {"channels": usual}})
    ]
    assert len(usual) > 1 and drawn[0] == drawn[1]
