"""Descent as a run: its session, the choices between levels, feats, and what they unlock."""
