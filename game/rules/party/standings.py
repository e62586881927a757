"""Who is ahead."""

from collections.abc import Sequence

from game.rules.level import Level
from game.rules.modes import Team
from game.rules.state import Player


def team_points(team: Team, players: Sequence[Player]) -> int:
    return sum(players[seat].score.points for seat in team)


def leading_team(level: Level, players: Sequence[Player]) -> Team:
    """The rivals with the most points, and so a finished round's winners. In a dead heat there are none."""
    if not (level.party and level.rules.has_rivals):
        return ()
    (most, team), (next_most, _), *_ = sorted(
        ((team_points(team, players), team) for team in level.party.rivals), reverse=True
    )
    return team if most > next_most else ()
