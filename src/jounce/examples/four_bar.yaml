title: A four-bar linkage, cranked from rest
model:
  name: four_bar
  # The coupler has an angle of its own, and two constraints pin its far end to the rocker.
  coordinates: {crank: rad, coupler: rad, rocker: rad}
  parameters: {a: 0.1 m, b: 0.35 m, c: 0.25 m, d: 0.3 m, rho: 2 kg/m, g: 9.81 m/s^2, torque: 0.9 N*m}
  define:
    ax: a*cos(crank)
    ay: a*sin(crank)
    mx: ax + b*cos(coupler)/2
    my: ay + b*sin(coupler)/2
    bx: d - c*sin(rocker)   # The rocker's angle counts from upright, so the loop closes above the ground.
    by: c*cos(rocker)
  kinetic: rho*(a^3*crank_rate^2/3 + b*(mx_rate^2 + my_rate^2) + b^3*coupler_rate^2/12 + c^3*rocker_rate^2/3)/2
  potential: rho*g*(a*ay/2 + b*my + c*by/2)
  elements:
    - {kind: constraint, name: pin_x, along: 2*mx - ax - bx}
    - {kind: constraint, name: pin_y, along: 2*my - ay - by}
    - {kind: force, name: motor, along: crank, value: torque}
    - {kind: damper, name: bearing, along: crank, damping: 0.1 N*m*s/rad}
  shapes:
    - {kind: ground, from: [-0.15 m, 0], to: [0.45 m, 0]}
    - {kind: circle, at: [0, 0], size: 2*a}
    - {kind: trail, at: [mx, my]}
    - {kind: link, from: [0, 0], to: [ax, ay]}
    - {kind: link, from: [ax, ay], to: [bx, by]}
    - {kind: link, from: [d, 0], to: [bx, by]}
    - {kind: pivot, at: [0, 0]}
    - {kind: pivot, at: [d, 0]}
initial: {crank: 60 deg}
duration: 3 s
