"""How the twists and the flood look. All is drawn from `state.world`, which may change at any tick."""
