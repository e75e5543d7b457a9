"""The expected ride is that on all roads of a class, from their spectrum and the frequency response."""
