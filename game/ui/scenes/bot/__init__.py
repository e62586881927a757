"""The window of `labyrun bot --watch`."""
