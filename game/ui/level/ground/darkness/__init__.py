"""A dark level: what is lit, and what has been explored."""
