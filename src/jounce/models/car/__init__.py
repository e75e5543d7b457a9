"""This package holds what the three cars share: a rigid body on corners, the corners' parts, and the loads."""
