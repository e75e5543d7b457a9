title: A motor driving a load through a soft coupling
model:
  name: motor
  coordinates: {rotor: rad, load: rad}
  states:
    current: {unit: A, rate: (volts - R*current - K*rotor_rate)/L}
  parameters: {R: 1.2 ohm, L: 8 mH, K: 0.08 N*m/A, J_rotor: 60e-6 kg*m^2, J_load: 400e-6 kg*m^2}
  inputs: {volts: V}
  kinetic: J_rotor*rotor_rate^2/2 + J_load*load_rate^2/2
  elements:
    - {kind: force, name: motor, along: rotor, value: K*current}
    - {kind: spring, name: coupling, along: load - rotor, stiffness: 1.5 N*m/rad}
    - {kind: damper, name: fan, along: load, damping: 0.001 N*m*s/rad}
  channels: {twist: rotor - load}
inputs:
  volts: {kind: step, height: 24 V, start: 20 ms}
duration: 0.5 s
frequency: {from: 1 Hz, to: 100 Hz}
