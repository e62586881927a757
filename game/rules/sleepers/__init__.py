"""An arena's sleepers: their queue behind the flame, and the blaze that burns it."""
