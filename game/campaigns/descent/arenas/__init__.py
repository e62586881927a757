"""Each boss's arena, a file each. `kinds.py` lists them."""
