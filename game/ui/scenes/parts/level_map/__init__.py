"""The parts of the Levels screen."""
