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
    hunts, awake_mode = _hunts(tick, search)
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
            hunter = changed_mode(tick, hunts, hunter, awake_mode)
        if hunter.mode is awake_mode:
            searched, way = choose(hunts, hunter, tick.clock)
            tick.events.append(searched)
            if not is_frozen and not must_give_way(tick.world.maze, hunter, earlier, tuning.spacing_units):
                is_slowed = awake_mode is Mode.FLEEING and not hunter.kind.is_nimble
                speed = hunter.speed_units * tuning.flee_percent // 100 if is_slowed else hunter.speed_units
                hunter = advance(hunter, way, speed)
            earlier.append(hunter)
        tick.hunters[place] = hunter


def _hunts(tick: Tick, search: Searcher) -> tuple[list[Hunt], Mode]:
    """The flames that the hunters heed, the highest score first, and whether they hunt or flee them.

    Any blaze makes every hunter flee, and so harmless to all. A safe flame is left alone.
    """
    blazing: list[Hunt] = []
    exposed: list[Hunt] = []
    safe: list[Hunt] = []
    for seat in reversed(tick.seats):
        player = tick.players[seat]
        if not player.is_out:
            runner, moths = player.runner, player.train.moths if tick.level.has_rivals else 0
            hunt = Hunt(tick.world.maze, tick.tuning, nearest_cell(runner.at), runner.heading, search, moths)
            (blazing if player.blaze.ticks_left else safe if tick.is_safe(seat) else exposed).append(hunt)
    return (exposed, Mode.HUNTING) if exposed and not blazing else (blazing or safe, Mode.FLEEING)


def changed_mode(tick: Tick, hunts: list[Hunt], hunter: Hunter, awake_mode: Mode) -> Hunter:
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
