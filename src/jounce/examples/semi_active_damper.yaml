title: A semi-active damper with lag
notes: Skyhook asks for a force. The valve gives as much of it as a damper can, and takes time to move.
model:
  extends: quarter_car
  name: semi_active_car
  parameters: {most_damping: 4000 N*s/m, lag: 15 ms, creep: 0.02 m/s}
  inputs: {request: N}
  define:                                 # `creep` keeps it finite where the damper stands still
    wanted: min(max(-request*travel_rate/(travel_rate^2 + creep^2), 0), most_damping)
  states:
    setting: {unit: N*s/m, rate: (wanted - setting)/lag}
  elements: [{kind: damper, name: valve, along: travel, damping: setting}]
parameters: {damping: 700 N*s/m}          # with the valve open
controllers:
  skyhook: {measures: [heave_velocity], drives: [request], D: [[-3000]], sample: 2 ms}
solver: {method: adaptive}
variants:
  passive: {controllers.skyhook.limit: 0, damping: 1500 N*s/m}
  slow valve: {lag: 60 ms}
