"""How any screen starts a level: choosing the way on, and waiting for the level to be dealt."""
