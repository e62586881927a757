"""The settings pages, and remapping the controls."""
