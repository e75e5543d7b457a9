"""A skyhook loop in Python on a quarter car: `step` with one input and four channels read, against MuJoCo."""

import mujoco
import numpy as np
from timing import best_times, report

import jounce

STEPS, DT = 20_000, 0.001
CAR = {
    "extends": "quarter_car",
    "inputs": {"u": "N"},
    "elements": [{"kind": "force", "along": "travel", "value": "u"}],
}
# The same car. Its coordinates are the wheel's height and the travel.
MUJOCO_CAR = f"""
<mujoco>
  <option timestep="{DT}" integrator="RK4" gravity="0 0 0"><flag contact="disable"/></option>
  <worldbody>
    <body>
      <joint type="slide" stiffness="200000"/><geom size="0.1" mass="40"/>
      <body><joint name="travel" type="slide" stiffness="20000" damping="1500"/><geom size="0.1" mass="300"/></body>
    </body>
  </worldbody>
  <actuator><motor joint="travel"/></actuator>
</mujoco>
"""


def main():
    study = jounce.Study(CAR, road={"profile": "flat"}, initial={"heave": 0.05}, duration=STEPS * DT)
    simulation = jounce.start(study)
    model, euler = (mujoco.MjModel.from_xml_string(MUJOCO_CAR.replace("RK4", m)) for m in ("RK4", "Euler"))
    data = mujoco.MjData(model)

    def ours(steps=STEPS):
        simulation.reset()
        velocity = 0.0
        for _ in range(steps):
            simulation.step(DT, {"u": -3000 * velocity})
            heave, velocity = simulation["heave"], simulation["heave_velocity"]
            wheel, wheel_velocity = simulation["wheel"], simulation["wheel_velocity"]
        return heave, velocity, wheel, wheel_velocity

    def restart():
        mujoco.mj_resetData(model, data)
        data.qpos[1] = 0.05

    def theirs(steps=STEPS):
        restart()
        velocity, control, positions, velocities = 0.0, data.ctrl, data.qpos, data.qvel
        for _ in range(steps):
            control[0] = -3000 * velocity
            mujoco.mj_step(model, data)
            wheel, wheel_velocity = positions[0], velocities[0]
            heave, velocity = wheel + positions[1], wheel_velocity + velocities[1]
        return heave, velocity, wheel, wheel_velocity

    def bare(model):
        restart()
        for _ in range(STEPS):
            mujoco.mj_step(model, data)

    apart = np.abs(np.divide(ours(300), theirs(300)) - 1).max()
    assert apart < 1e-9, apart
    times = np.array(best_times(ours, theirs, lambda: bare(model), lambda: bare(euler), rounds=7)) / STEPS
    agreement = f"both by RK4, and {apart:.0e} apart"
    report(
        "A step of a loop in Python",
        times[0],
        "the same loop in MuJoCo",
        times[1],
        as_time=True,
        note=agreement,
    )
    report("The same, against a bare mj_step", times[0], "mj_step by RK4", times[2], as_time=True)
    report(
        "The same, against its less accurate default", times[0], "mj_step by Euler", times[3], as_time=True
    )


if __name__ == "__main__":
    main()
