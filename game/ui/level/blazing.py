"""What the picture and the sound both ask about a blaze, and about the safety after a catch."""

from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Blaze, Outcome, Player, State

GUTTER_TICKS = TICKS_PER_SECOND
SAFETY_WARNING_TICKS = 40


def longest_blaze(state: State) -> Blaze | None:
    """Of any seat, since the hunters flee until the last goes out."""
    longest = None
    for player in state.players:  # `max` with a key is four times as slow, and many ask in every frame
        if player.blaze.ticks_left > (longest.ticks_left if longest else 0):
            longest = player.blaze
    return longest if longest and state.outcome is Outcome.UNFINISHED else None


def is_guttering(blaze: Blaze) -> bool:
    return 0 < blaze.ticks_left <= GUTTER_TICKS


def is_safety_ending(state: State) -> bool:
    return 0 < state.lives.safe_until - state.clock <= SAFETY_WARNING_TICKS


def meter_share(player: Player) -> float:
    """What is left of a blaze, or else how full the meter is."""
    return player.blaze.ticks_left / player.stats.blaze_ticks or player.charge
