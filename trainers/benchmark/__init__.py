"""`bench` with no recipe: every built-in recipe and every interface, timed on this machine."""
