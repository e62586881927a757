"""What all drawing shares: text, sprites and panels, the colours, and how times and scores are written."""
