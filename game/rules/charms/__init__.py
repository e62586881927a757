"""Charms: a file for each family, with a short function and a row for each charm."""
