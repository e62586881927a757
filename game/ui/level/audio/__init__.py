"""How a level sounds and rumbles."""
