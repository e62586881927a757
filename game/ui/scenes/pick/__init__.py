"""The pick of three charms, for a run or for a party."""
