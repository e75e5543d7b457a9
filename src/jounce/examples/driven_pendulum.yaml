# As the drive grows, the swing repeats after one period, then two, then four, and at last never.
title: A driven pendulum's route to chaos
model:
  name: driven_pendulum
  coordinates: {angle: rad}
  parameters: {J: 1 kg*m^2, c: 0.5 N*m*s/rad, weight_moment: 1 N*m}
  inputs: {torque: N*m}
  kinetic: J*angle_rate^2/2
  potential: -weight_moment*cos(angle)
  elements:
    - {kind: damper, name: pivot, along: angle, damping: c}
    - {kind: force, name: drive, along: angle, value: torque}
inputs:
  torque: {kind: sine, amplitude: 1.075 N*m, frequency: 0.6666667 rad/s}
duration: 600 s
window: {from: 300 s}
solver: {sample: 0.1 s}
figures:
  xy: [{x: angle, y: angle_rate, strobe: torque}]
explore:
  vary:
    inputs.torque.amplitude: {from: 1.06 N*m, to: 1.09 N*m, points: 61}
  continue: true
  metrics: [peak.angle_rate]
