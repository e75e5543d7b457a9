# On the way up it stays on the large motion, until that ends with a jump. On the way down it jumps back much later.
title: The jump of a Duffing oscillator
model:
  name: duffing
  coordinates: {x: m}
  parameters: {m: 1 kg, c: 0.1 N*s/m, k: 1 N/m, hardening: 0.2 N/m^3}
  inputs: {force: N}
  kinetic: m*x_rate^2/2
  potential: k*x^2/2 + hardening*x^4/4
  elements:
    - {kind: damper, along: x, damping: c}
    - {kind: force, name: drive, along: x, value: force}
inputs:
  force: {kind: sine, amplitude: 0.5 N, frequency: 1.4 rad/s}
duration: 300 s
window: {from: 270 s}
solver: {sample: 50 ms}
figures: {xy: [{x: x, y: x_rate}]}
explore:
  vary:
    inputs.force.frequency: {from: 0.8 rad/s, to: 1.8 rad/s, points: 26}
  continue: both
  metrics: [peak.x]
