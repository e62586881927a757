"""Everything that needs pygame: the window, input, sound, drawing and the scenes."""
