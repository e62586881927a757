"""The hunters: `kinds` lists them, `tactics` says what each searches for, and `hunting` runs their tick."""
