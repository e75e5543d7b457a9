"""The Studio is Jounce's local web app."""
