"""The hunters' part of a tick: each changes mode if it is time to, chooses a way, and moves."""

from game.rules.events import Woke
from game.rules.hunters.choosing import choose
from game.rules.hunters.moving import advance, must_give_way
from game.rules.hunters.tactics import Hunt, Searcher
from game.rules.space import nearest_cell
from game.rules.state import Hunter, Mode
from game.rules.tick import Tick


def run_hunters(tick: Tick, search: Searcher) -> None:
    maze, tuning = tick.world.maze, tick.tuning
    hunts = [
        Hunt(maze, tuning, nearest_cell(player.runner.at), player.runner.heading, search)
        for player in tick.players
        if not player.is_out
    ]
    is_frozen = tick.clock < tick.world.frozen_until
    earlier: list[Hunter] = []
    for place, hunter in enumerate(tick.hunters):
        if hunter.mode is not Mode.HUNTING:
            hunter = _stirred(tick, hunts, hunter)
        if hunter.mode is Mode.HUNTING:
            searched, way = choose(hunts, hunter, tick.clock)
            tick.events.append(searched)
            if not is_frozen and not must_give_way(maze, hunter, earlier, tuning.spacing_units):
                hunter = advance(hunter, way, hunter.speed_units)
            earlier.append(hunter)
        tick.hunters[place] = hunter


def _stirred(tick: Tick, hunts: list[Hunt], hunter: Hunter) -> Hunter:
    """A sleeper cries out when it hears a player, as a warning. The others cry out as they set off."""
    tuning = tick.tuning
    if hunter.mode is Mode.ASLEEP:
        cell = nearest_cell(hunter.at)
        if tick.clock and any(hunt.is_within(cell, tuning.sentry_hearing_cells) for hunt in hunts):
            tick.events.append(Woke(hunter.id))
            until = max(hunter.until, tick.clock + tuning.sentry_rouse_ticks)
            return hunter._replace(mode=Mode.WAKING, until=until)
    elif tick.clock > hunter.until:
        if not hunter.kind.sleeps:
            tick.events.append(Woke(hunter.id))
        return hunter._replace(mode=Mode.HUNTING)
    return hunter
