"""The moths: at rest, in a train, in the air, and being delivered."""
