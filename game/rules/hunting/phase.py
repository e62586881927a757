"""The hunters' part of a tick: each changes mode if it is time to, chooses a way, and moves."""

from game.rules.events import Returned, Woke
from game.rules.hunters.kinds import HunterKind
from game.rules.hunters.tactics import Hunt, Searcher
from game.rules.hunting.boss import rampage
from game.rules.hunting.choosing import choose
from game.rules.hunting.moving import advance, must_give_way
from game.rules.returning import kept_away
from game.rules.space import nearest_cell
from game.rules.state import Hunter, Mode
from game.rules.tick import Tick


def run_hunters(tick: Tick, search: Searcher) -> None:
    tuning = tick.tuning
    hunts, awake_mode = [], Mode.FLEEING if tick.clock < tick.lives.safe_until else Mode.HUNTING
    for player in tick.players:
        if not player.is_out:
            hunts.append(
                Hunt(tick.world.maze, tuning, nearest_cell(player.runner.at), player.runner.heading, search)
            )
            awake_mode = Mode.FLEEING if player.blaze.ticks_left else awake_mode
    if not hunts:
        return
    is_frozen = tick.clock < tick.world.frozen_until
    earlier: list[Hunter] = []
    for place, hunter in enumerate(tick.hunters):
        if hunter.kind is HunterKind.BOSS:
            hunter = rampage(tick, hunts, hunter)
            for hunt in hunts:  # it may have broken a wall
                hunt.maze = tick.world.maze
        if hunter.mode is not awake_mode:
            hunter = _changed_mode(tick, hunts, hunter, awake_mode)
        if hunter.mode is awake_mode:
            searched, way = choose(hunts, hunter, tick.clock)
            tick.events.append(searched)
            if not is_frozen and not must_give_way(tick.world.maze, hunter, earlier, tuning.spacing_units):
                is_slowed = awake_mode is Mode.FLEEING and not hunter.kind.is_nimble
                speed = hunter.speed_units * tuning.flee_percent // 100 if is_slowed else hunter.speed_units
                hunter = advance(hunter, way, speed)
            earlier.append(hunter)
        tick.hunters[place] = hunter


def _changed_mode(tick: Tick, hunts: list[Hunt], hunter: Hunter, awake_mode: Mode) -> Hunter:
    """A sleeper cries out when it hears a player, as a warning. The others cry out as they set off."""
    tuning = tick.tuning
    match hunter.mode:
        case Mode.ASLEEP:
            cell = nearest_cell(hunter.at)
            if not tick.clock or not any(hunt.is_within(cell, tuning.sentry_hearing_cells) for hunt in hunts):
                return hunter
            tick.events.append(Woke(hunter.id))
            until = max(hunter.until, tick.clock + tuning.sentry_rouse_ticks)
            return hunter._replace(mode=Mode.WAKING, until=until)
        case Mode.WAKING:
            if tick.clock <= hunter.until:
                return hunter
            if not hunter.kind.sleeps:
                tick.events.append(Woke(hunter.id))
        case Mode.BURNT:
            hunter = kept_away(tick, hunter)
            if tick.clock <= hunter.until:
                return hunter
            tick.events.append(Returned(hunter.id))
            return hunter._replace(mode=Mode.WAKING, until=tick.clock + tuning.return_pause_ticks)
        case Mode.GONE | Mode.PAWING | Mode.CHARGING | Mode.STUNNED:
            return hunter
    return hunter._replace(mode=awake_mode)
