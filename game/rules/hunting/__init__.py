"""What hunters do in a tick. `phase` is the order of it."""
