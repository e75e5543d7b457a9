"""This package makes a study's form from its model's description and from the schema of the study file."""
