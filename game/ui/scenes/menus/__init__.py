"""The scenes outside a level."""
