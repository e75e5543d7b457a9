# Run it with: jounce setup race_lap, then jounce run race_lap -o lap.png
title: A race car through a corner, with an aero map (generic values)
notes: The values are generic, and not those of any real car. It brakes, turns left and accelerates away.
model: full_car
parameters:
  sprung_mass: 240 kg
  pitch_inertia: 95 kg*m^2
  roll_inertia: 25 kg*m^2
  distance_front: 0.8 m
  distance_rear: 0.75 m
  track_front: 1.2 m
  track_rear: 1.15 m
  unsprung_mass_front: 10 kg
  unsprung_mass_rear: 11 kg
  stiffness_front: 28 N/mm
  stiffness_rear: 32 N/mm
  anti_roll_front: 8000
  anti_roll_rear: 4000
  tire_stiffness_front: 100 N/mm
  tire_stiffness_rear: 100 N/mm
geometry: {cg_height: 0.3 m, hub_height: 0.23 m, roll_center_front: 40 mm, roll_center_rear: 60 mm, anti_dive: 20 %}
aero:
  ride_height: {front: 50 mm, rear: 60 mm}
  map:                            # a row for each front height
    front_height: [5 mm, 30 mm, 60 mm]
    rear_height: [20 mm, 45 mm, 75 mm]
    downforce_area: [[3.5, 3.9, 3.8], [3.2, 3.6, 3.6], [2.7, 3.1, 3.2]]
    front_share: [[0.47, 0.49, 0.51], [0.43, 0.45, 0.47], [0.39, 0.41, 0.43]]
road:
  speed: {kind: table, time: [0, 1, 2.2, 5, 7, 8], value: [25, 25, 13, 13, 23, 23], measured: true}
  profile: {kind: iso8608, class: A, length: 200 m, seed: 1}
inputs:
  longitudinal_acceleration: {kind: table, time: [0.9, 1.1, 2.1, 2.3, 4.9, 5.1, 6.9, 7.1], value: [0, -10, -10, 0, 0, 5, 5, 0]}
  lateral_acceleration: {kind: table, time: [1.9, 2.6, 4.6, 5.6], value: [0, 1.3 g, 1.3 g, 0]}
