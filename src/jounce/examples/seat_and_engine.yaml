# Run it with: jounce run seat_and_engine -o seat.png
title: A car with a seat and an engine on mounts
notes: The values are generic, and not those of any real car.
model:
  extends: half_car
  name: seat_and_engine
  coordinates: {seat: mm, engine: mm}
  parameters:
    seat_mass: 75 kg
    seat_x: -0.2 m                        # ahead of the center of mass
    cushion: 22 kN/m
    cushion_damping: 700 N*s/m
    engine_mass: 160 kg
    engine_x: 1 m
    mounts: 450 kN/m
    mount_damping: 1500 N*s/m
  define:
    squash: seat - (heave + seat_x*pitch)
    shake: engine - (heave + engine_x*pitch)
  kinetic: seat_mass*seat_rate^2/2 + engine_mass*engine_rate^2/2
  potential: gravity*(seat_mass*seat + engine_mass*engine)
  elements:
    - {kind: spring, along: squash, stiffness: cushion}
    - {kind: damper, along: squash, damping: cushion_damping}
    - {kind: spring, along: shake, stiffness: mounts}
    - {kind: damper, along: shake, damping: mount_damping}
  comfort: {seat: seat_acceleration}
parameters: {sprung_mass: 1040 kg}        # without the engine
road:
  speed: 72 km/h
  profile: {kind: iso8608, class: B, length: 100 m, seed: 1}
