"""These letters stand for the catalog's names in an equation."""

import re

from jounce.models.car.parts import PARTS

# The catalog's names are words, too long for an equation. The first of these that a name holds gives
# its letter, and its other words the index: `tire_stiffness_front` is k with the index tf.
LETTERS = {
    "mass": "m", "inertia": "I", "stiffness": "k", "damping": "c", "dissipation": "α", "friction": "μ",
    "restitution": "e", "anti": "K", "gravity": "g", "torque": "τ", "moment": "M",
    "force": "F", "length": "ℓ", "distance": "ℓ",
    "height": "h", "position": "x", "angle": "θ", "heave": "z", "pitch": "θ", "roll": "φ", "wheel": "w",
    "road": "r", "table": "f", "ratio": "ρ", "downforce": "D", "track": "t",
    **{word: letter for part in PARTS.values() for word, letter in part.letters.items()},
    "travel": "d", "deflection": "e", "twist": "ψ", "load": "W", "density": "ρ", "share": "σ", "x": "x", "y": "y",
    "longitudinal": "X", "lateral": "Y", "speed": "v", "area": "A",
}  # fmt: skip
COMPONENT = re.compile(r"([qw])([wxyz])")  # of a quaternion or an angular velocity
