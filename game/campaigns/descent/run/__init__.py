"""A whole Descent as a run: what it starts from, and the choices between its levels."""
