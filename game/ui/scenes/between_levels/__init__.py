"""The way down the shaft from one level to the next, and the cards for what is new there."""
