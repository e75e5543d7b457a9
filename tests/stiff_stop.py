"""The sections of a quarter car that strikes a bump stop too stiff for the default step."""

STIFF_STOP = {
    "options": {"lift_off": True},
    "payload": [{"mass": 20}],
    "aero": {"downforce_area": 0.1},
    "duration": 3,
    "hardware": {
        "motion_ratio": 0.9,
        "spring": {"rate": "25 N/mm"},
        "damper": {"bump": [2000, 800], "rebound": [3500, 1500], "knee": 0.05},
        "bump_stop": {"gap": "55 mm", "stiffness": 2e7},
        "rebound_stop": {"gap": 0.1, "stiffness": 2e5},
    },
    "road": {
        "speed": 2 + 38 * 5 / 13,
        "profile": {"kind": "bump", "height": 0.05, "length": 1, "start": 0.3},
    },
}
