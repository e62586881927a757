"""The tally: a delivery counted out beside its lantern. `moths/delivery.py` has its timing and its sums."""
