"""What a hunter can be: `kinds` has a row for each, and `tactics` says what each searches for."""
