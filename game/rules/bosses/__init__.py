"""The five fights, a file each. `fight.py` has what they share, and `kinds.py` lists them."""
