# Run it with: jounce conflict conflict_diagram -o conflict.png
title: Comfort against grip on all roads of a class
notes: The car's values are generic.
model: quarter_car
road:
  speed: 20 m/s
  profile: {kind: iso8608, class: B}
conflict: {travel_limit: 18 mm}
