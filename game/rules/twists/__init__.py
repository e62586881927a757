"""Each zone's twist on the rules, a file each. None can shut a flame in for good."""
