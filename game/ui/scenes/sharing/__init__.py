"""My levels and packs, and all that is sent or received: challenges, GIFs and dropped files."""
