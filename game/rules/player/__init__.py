"""What a flame does in a tick: steering, gathering, its train, its blaze, and what a catch costs."""
