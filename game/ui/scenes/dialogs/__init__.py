"""Questions that any scene may ask."""
