"""The parts of the ending."""
