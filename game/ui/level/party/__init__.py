"""How a level with several seats looks."""
