"""Rush: a timed run in an arena whose halves renew. None of it acts on a level without `halves`."""
