"""Keys, pads and the mouse, turned into actions."""
