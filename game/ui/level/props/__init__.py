"""What stands on the floor: loot, the exit, doors and lanterns."""
