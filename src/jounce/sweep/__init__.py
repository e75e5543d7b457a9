"""Tables of designs, and how they are scored on threads or a cluster."""
