# Run it with: jounce run tractor_and_trailer -o ride.png
title: A tractor and trailer on a rough road
notes: A farm tractor rides on its tires alone. Heights are counted from rest, and the values are illustrative.
model:
  name: tractor_and_trailer
  coordinates: {heave: mm, pitch: rad, trailer_pitch: rad}
  parameters:
    {m: 5500 kg, J: 7000 kg*m^2, a: 1.6 m, b: 1.1 m, h: 1.9 m,  # center of mass to front axle, rear axle and hitch
     m_t: 8000 kg, J_t: 18000 kg*m^2, d: 3.6 m, l: 4.4 m,       # hitch to the trailer's center of mass and axle
     k_f: 700 kN/m, k_r: 1000 kN/m, k_t: 1600 kN/m, c: 9 kN*s/m}
  roads: {front: {}, rear: {behind: a + b}, trailer: {behind: a + h + l}}
  define:
    hitch: heave - h*pitch
    load: hitch - d*trailer_pitch
    front_tire: heave + a*pitch - front
    rear_tire: heave - b*pitch - rear
    trailer_tire: hitch - l*trailer_pitch - trailer
  kinetic: (m*heave_rate^2 + J*pitch_rate^2 + m_t*load_rate^2 + J_t*trailer_pitch_rate^2)/2
  potential: (k_f*front_tire^2 + k_r*rear_tire^2 + k_t*trailer_tire^2)/2
  elements:
    - {kind: damper, along: front_tire, damping: c}
    - {kind: damper, along: rear_tire, damping: c}
    - {kind: damper, along: trailer_tire, damping: c}
  comfort:
    driver: heave_acceleration - b*pitch_acceleration
    load: heave_acceleration - h*pitch_acceleration - d*trailer_pitch_acceleration
  shapes:
    - {kind: link, from: [-h - l, 1.1, trailer_tire + trailer], to: [-h, 1.1, hitch]}
    - {kind: mass, at: [-h - d, 1.7, load], size: 2.4, label: Load}
    - {kind: body, from: [-b, 1.1, rear_tire + rear], to: [a, 1.1, front_tire + front], size: 0.7, label: Tractor}
    - {kind: tire, from: [a, 0.5, front_tire + front], to: [a, 0, front]}
    - {kind: tire, from: [-b, 0.8, rear_tire + rear], to: [-b, 0, rear]}
    - {kind: tire, from: [-h - l, 0.55, trailer_tire + trailer], to: [-h - l, 0, trailer]}
    - {kind: pivot, at: [-h, 1.1, hitch]}
road:
  speed: 25 km/h
  profile: {kind: iso8608, class: C, length: 100 m, seed: 1}
