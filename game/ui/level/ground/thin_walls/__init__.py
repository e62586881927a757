"""The ground of a maze with thin walls or plain blocks, as in Classic and Rush."""
