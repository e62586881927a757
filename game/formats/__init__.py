"""Files to and from mazes, levels and replays, one module a format."""
