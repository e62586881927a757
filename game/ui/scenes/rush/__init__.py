"""The screens round a run of Rush: its arenas, the Daily Rush, the high scores and the result."""
