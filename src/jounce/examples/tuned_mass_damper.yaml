title: A building with a tuned mass damper, after a gust
model:
  name: building
  coordinates: {roof: m, block: m}
  parameters: {M: 2000 t, sway: 20 MN/m, share: 0.02}
  inputs: {wind: kN}
  define:                           # Den Hartog's tuning
    m: share*M
    omega: sqrt(sway/M)/(1 + share)
    zeta: sqrt(3*share/(8*(1 + share)))
    stroke: block - roof
  kinetic: M*roof_rate^2/2 + m*block_rate^2/2
  elements:
    - {kind: force, along: roof, value: wind}
    - {kind: spring, along: roof, stiffness: sway}
    - {kind: damper, along: roof, damping: 0.02*sqrt(sway*M)}
    - {kind: spring, along: stroke, stiffness: m*omega^2}
    - {kind: damper, name: viscous, along: stroke, damping: 2*zeta*m*omega, series_stiffness: 5 MN/m}
inputs:
  wind: {kind: table, time: [1 s, 1.5 s, 2 s], height: [0 kN, 400 kN, 0 kN]}
duration: 40 s
frequency: {from: 0.2 Hz, to: 1 Hz}
