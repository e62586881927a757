"""The game itself: pure, integer, sixty ticks a second. Start reading at `step.py`."""
