"""A model's equations of motion, tidied for people to read."""
