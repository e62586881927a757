"""The screens round a run of Descent: its start, its end, past runs, and the charms found."""
