"""Rush's arenas for tests: dealt once, and with flames put where a test wants them."""

from dataclasses import replace
from functools import cache

from game.campaigns.rush.arenas import ARENAS_BY_ZONE, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.rules.space import centre
from game.rules.state import Runner, Train
from game.work import finish

ZONES = tuple(ARENAS_BY_ZONE)


@cache
def _dealt(zone, seed):
    return finish(deal_arena(rush_origin(ARENAS_BY_ZONE[zone], seed)))


def arena(zone="cistern", seed=1, calm=False, **tuning):
    level = _dealt(zone, seed)
    return replace(level, hunters=() if calm else level.hunters, tuning=replace(level.tuning, **tuning))


def put(run, cell, moths=0, seat=0):
    """Also starts the clock."""
    players, at = list(run.state.players), centre(cell)
    players[seat] = players[seat]._replace(runner=Runner(at), train=Train(moths, (at,)))
    run.state = run.state._replace(players=tuple(players), clock=max(1, run.state.clock))
    return run
