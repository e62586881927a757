"""Descent's wordless opening."""
