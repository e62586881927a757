"""A player meeting a hunter: a catch, a burn, a daze or a near miss."""

from game.rules.events import NearMiss
from game.rules.hunters.kinds import behaviour_of
from game.rules.player.blaze import charge
from game.rules.scoring import multiplier
from game.rules.space import gap
from game.rules.state import Outcome
from game.rules.tick import Tick


def meet_hunters(tick: Tick) -> None:
    for seat in tick.seats:
        if not tick.players[seat].is_out:
            _meet(tick, seat)


def _meet(tick: Tick, seat: int) -> None:
    tuning, player = tick.tuning, tick.players[seat]
    at, threat_units = player.runner.at, tuning.clear_units
    for place, hunter in enumerate(tick.hunters):
        units = gap(tick.world.maze, at, hunter.at, tuning.clear_units)
        if units < tuning.catch_units and hunter.is_present:
            behaviour = behaviour_of(tick.level, hunter)
            if player.blaze.ticks_left:
                behaviour.on_burn(tick, seat, place)
            else:
                (behaviour.on_dash if player.dash_ticks_left else behaviour.on_touch)(tick, seat, place)
            if tick.players[seat].is_out or tick.outcome is Outcome.WON:
                return
        elif units < threat_units and hunter.is_attacking and hunter.kind.catches:
            threat_units = units
    if threat_units < tuning.near_miss_units or tick.players[seat].score.in_peril:
        _note_near_miss(tick, seat, threat_units)


def _note_near_miss(tick: Tick, seat: int, threat_units: int) -> None:
    """It pays once the player is clear, if they took something since the last, so loitering never pays."""
    tuning, player = tick.tuning, tick.players[seat]
    score = player.score
    in_peril = threat_units < tuning.near_miss_units or (score.in_peril and threat_units < tuning.clear_units)
    if in_peril == score.in_peril:
        return
    score = score._replace(in_peril=in_peril)
    tick.players[seat] = player._replace(score=score)
    if (
        in_peril
        or player.blaze.ticks_left
        or not score.progressed
        or score.near_misses >= tuning.max_near_misses
    ):
        return
    points = tuning.near_miss_points * multiplier(tuning, score)
    score = score.plus(points)._replace(near_misses=score.near_misses + 1, progressed=False)
    tick.players[seat] = player._replace(score=score)
    tick.events.append(NearMiss(seat, points))
    charge(tick, seat, player.stats.near_miss_sparks)
