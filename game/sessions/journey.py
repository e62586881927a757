"""How attempts and wins add to a saved game's journey."""

from dataclasses import replace

from game.rules.scoring import Stars
from game.rules.state import State
from game.storage.journey import Journey, Won


def after_attempt(journey: Journey, last: State) -> Journey:
    """Call once for each attempt, when it is won, lost or given up."""
    return replace(
        journey,
        longest_train=max(journey.longest_train, last.tally.longest_train),
        burns=journey.burns + last.tally.burns,
        catches=journey.catches + last.lives.lost,
        ticks=journey.ticks + last.clock,
    )


def after_win(journey: Journey, number: int, moths: int, stars: Stars) -> Journey:
    """A level that is won again adds its stars, but cannot rescue the same moths twice."""
    first = journey.won.get(number, Won(moths, stars))
    return replace(journey, won={**journey.won, number: Won(first.moths, first.stars | stars)})
