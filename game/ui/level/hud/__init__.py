"""What is shown round the maze: the top bar, the side panel, edge markers, advice and lessons."""
