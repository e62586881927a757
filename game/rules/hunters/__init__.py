"""The hunters: `kinds` has a row for each, `tactics` says what each searches for, and `phase` runs them."""
