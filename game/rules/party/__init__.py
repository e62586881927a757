"""Party's rules. None of them acts on a level with one seat, and none goes by a seat's number."""
