"""Rush: a timed run in an arena, with its renewals, its pace and its sleepers."""
