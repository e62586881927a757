"""The draft and what can be done to it."""
