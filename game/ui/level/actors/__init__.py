"""The flames and the hunters."""
