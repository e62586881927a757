"""How a tick can end for a player: an escape, a catch or a near miss."""

from game.rules.events import Caught, Escaped, NearMiss
from game.rules.goals import is_exit_open
from game.rules.scoring import multiplier, time_bonus
from game.rules.space import centre, gap
from game.rules.state import Hunter, Mode, Outcome
from game.rules.tick import Tick


def reach_exit(tick: Tick) -> bool:
    """The first player through the open exit wins the level for all. Returns whether one did."""
    level = tick.level
    doorway = centre(level.exit)
    for seat, player in enumerate(tick.players):
        if player.runner.at == doorway and not player.is_out and is_exit_open(level, tick.tally):
            points = tick.tuning.escape_points + time_bonus(level, tick.clock)
            tick.players[seat] = player._replace(score=player.score.plus(points))
            tick.events.append(Escaped(seat))
            tick.outcome = Outcome.WON
            return True
    return False


def meet_hunters(tick: Tick) -> None:
    for seat, player in enumerate(tick.players):
        if not player.is_out:
            _meet(tick, seat)


def _meet(tick: Tick, seat: int) -> None:
    tuning, at = tick.tuning, tick.players[seat].runner.at
    threat_units = tuning.clear_units
    for hunter in tick.hunters:
        units = gap(tick.world.maze, at, hunter.at, tuning.clear_units)
        if units < tuning.catch_units:
            _catch(tick, seat, hunter)
            return
        if units < threat_units and hunter.mode is Mode.HUNTING:
            threat_units = units
    _note_near_miss(tick, seat, threat_units)


def _catch(tick: Tick, seat: int, hunter: Hunter) -> None:
    tick.players[seat] = tick.players[seat]._replace(is_out=True)
    tick.events.append(Caught(seat, hunter.id))
    if all(player.is_out for player in tick.players):
        tick.outcome = Outcome.CAUGHT


def _note_near_miss(tick: Tick, seat: int, threat_units: int) -> None:
    """It pays once the player is clear, if they took something since the last, so loitering never pays."""
    tuning, player = tick.tuning, tick.players[seat]
    score = player.score
    in_peril = threat_units < tuning.near_miss_units or (score.in_peril and threat_units < tuning.clear_units)
    if in_peril == score.in_peril:
        return
    score = score._replace(in_peril=in_peril)
    if not in_peril and score.progressed and score.near_misses < tuning.max_near_misses:
        points = tuning.near_miss_points * multiplier(tuning, score)
        score = score.plus(points)._replace(near_misses=score.near_misses + 1, progressed=False)
        tick.events.append(NearMiss(seat, points))
    tick.players[seat] = player._replace(score=score)
