"""A baseline beside its variants."""
