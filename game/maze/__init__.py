"""The Maze, the seeded random source, generators and searches."""
