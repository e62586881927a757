"""What players send each other: packs, challenges, and either of those or a level as a line of text."""
