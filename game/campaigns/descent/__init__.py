"""Descent: gather moths, light the lanterns, and run. A change to its levels raises its edition."""
