"""The goals that have a part of their own in each tick. `goals.py` says when any goal is met."""
