"""The Levels screen: a map of the way down."""
