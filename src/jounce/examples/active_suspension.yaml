title: An active suspension with LQR
notes: The gains come from the guide to controllers. Compare sets the car beside the passive one.
model:
  extends: quarter_car
  name: active_car
  inputs: {u: N}
  elements: [{kind: force, name: actuator, along: travel, value: u}]
hardware: {bump_stop: {gap: 35 mm, stiffness: 200 N/mm}}
duration: 2 s
controllers:
  lqr:
    measures: [travel, heave_velocity, tire_deflection, wheel_velocity]
    drives: [u]
    D: [[4765, -621.6, -471.5, -421.4]]
    sample: 5 ms
    delay: 2 ms
    limit: 400 N
variants:
  passive: {controllers.lqr.limit: 0}
