"""The parts of the maze workshop."""
