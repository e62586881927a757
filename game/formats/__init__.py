"""The game's own files: levels, replays and the trace, and the safe reading and writing of any file."""
