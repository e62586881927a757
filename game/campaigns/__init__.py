"""From a level number and a seed to a proven Level."""
