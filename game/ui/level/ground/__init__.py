"""The walls and the floor, and the light on them."""
