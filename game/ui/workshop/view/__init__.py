"""How the workshop is drawn."""
