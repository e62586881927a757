"""How a boss looks: its card, its body, its wounds and its death."""
