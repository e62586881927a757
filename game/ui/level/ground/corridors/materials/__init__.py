"""What each zone's blocks are made of, as SVG."""
