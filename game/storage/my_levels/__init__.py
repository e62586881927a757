"""Levels from outside the campaigns: their files, and the records on them."""
