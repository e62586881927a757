"""Keys, pads and the mouse, turned into inputs for menus and into each seat's commands for the rules."""
