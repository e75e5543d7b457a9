title: A pole balanced on a cart by PID
model:
  name: balanced_pole
  coordinates: {x: m, theta: rad}         # theta is from the upright
  parameters: {M: 1 kg, m: 0.2 kg, l: 0.5 m, g: 9.81 m/s^2}
  inputs: {push: N}
  kinetic: (M + m)*x_rate^2/2 + m*l*x_rate*theta_rate*cos(theta) + m*l^2*theta_rate^2/2
  potential: m*g*l*cos(theta)
  elements: [{kind: force, along: x, value: push}]
  shapes:                                 # for the Motion view
    - {kind: ground, from: [-1 m, -0.08 m], to: [1.5 m, -0.08 m]}
    - {kind: mass, at: [x, 0], size: 0.3 m}
    - {kind: link, from: [x, 0], to: [x + l*sin(theta), l*cos(theta)]}
    - {kind: ball, at: [x + l*sin(theta), l*cos(theta)], size: 0.1 m}
initial: {theta: 15 deg}
duration: 8 s
controllers:
  pid:
    measures: [theta, theta_rate, x, x_rate]
    drives: [push]
    A: [[1]]                              # its state is the integral of theta,
    B: [[0.01, 0, 0, 0]]                  # which grows by sample × theta
    C: [[10]]                             # I
    D: [[45, 8, 3, 4]]                    # P and D; then the same for the cart, to bring it home
    sample: 10 ms
    limit: 10 N
