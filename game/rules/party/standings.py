"""Who is ahead."""

from collections.abc import Sequence

from game.rules.state import Player


def leaders(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats with the most points, and so a finished round's winners. Nobody leads without a point."""
    most = max(player.score.points for player in players)
    return tuple(seat for seat, player in enumerate(players) if 0 < player.score.points == most)
