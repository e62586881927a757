"""A computer player for any seat. It reads a Level and a State, and gives a Command like anyone else."""
