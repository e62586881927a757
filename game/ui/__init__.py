"""The window, the loop, and all that is seen, heard and pressed."""
