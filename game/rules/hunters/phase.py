"""The hunters' part of a tick: each changes activity if it is time to, chooses a way, and moves."""

from game.rules.events import Returned, Woke
from game.rules.hunters.choosing import choose
from game.rules.hunters.kinds import behaviour_of
from game.rules.hunters.moving import advance, must_give_way
from game.rules.hunters.rhythm import keep_rhythm
from game.rules.hunters.tactics import Pursuit, Searcher
from game.rules.returning import kept_away
from game.rules.space import locate, nearest_cell
from game.rules.state import FLEEING, HUNTING, Activity, Hunter
from game.rules.tick import Tick


def run_hunters(tick: Tick, search: Searcher) -> None:
    level, tuning = tick.level, tick.tuning
    pursuits, awake_activity = _pursuits(tick, search)
    if not pursuits:
        return
    is_frozen = tick.clock < tick.world.frozen_until
    keep_rhythm(tick)
    earlier: list[Hunter] = []
    for place, hunter in enumerate(tick.hunters):
        behaviour = behaviour_of(level, hunter)
        if behaviour.on_tick:
            hunter = behaviour.on_tick(tick, pursuits, hunter)
            for pursuit in pursuits:  # it may have broken a wall
                pursuit.maze = tick.world.maze
        if hunter.activity is not awake_activity:
            hunter = changed_activity(tick, pursuits, hunter, awake_activity)
        if hunter.activity is awake_activity:
            tactic = behaviour.tactic_now(tick, pursuits, hunter)
            searched, way = choose(pursuits, hunter, tactic, tick.clock)
            tick.events.append(searched)
            gives_way = earlier and must_give_way(tick.world.maze, hunter, earlier, tuning.spacing_units)
            if not is_frozen and not gives_way:
                is_slowed = awake_activity is FLEEING and not hunter.kind.is_nimble
                speed = hunter.speed_units * tuning.flee_percent // 100 if is_slowed else hunter.speed_units
                hunter = advance(hunter, way, speed)
            earlier.append(hunter)
        tick.hunters[place] = hunter


def _pursuits(tick: Tick, search: Searcher) -> tuple[list[Pursuit], Activity]:
    """The flames that the hunters heed, the highest score first, and whether they hunt or flee them.

    Any blaze makes every hunter flee, and so harmless to all. A safe flame is left alone.
    """
    maze, tuning = tick.world.maze, tick.tuning
    blazing: list[Pursuit] = []
    exposed: list[Pursuit] = []
    safe: list[Pursuit] = []
    for seat in tick.seats[::-1]:
        player = tick.players[seat]
        if not player.is_out:
            runner, moths = player.runner, player.train.moths if tick.level.rules.has_rivals else 0
            pursuit = Pursuit(maze, tuning, locate(runner.at)[0], runner.heading, search, moths)
            (blazing if player.blaze.ticks_left else safe if tick.is_safe(seat) else exposed).append(pursuit)
    if exposed and tick.queen and tick.queen.is_following:  # the Minotaur goes for her, as for a train
        runner = tick.queen.runner
        exposed.append(Pursuit(maze, tuning, locate(runner.at)[0], runner.heading, search, 1))
    return (exposed, HUNTING) if exposed and not blazing else (blazing or safe, FLEEING)


def changed_activity(tick: Tick, pursuits: list[Pursuit], hunter: Hunter, awake_activity: Activity) -> Hunter:
    """A sleeper cries out when it hears a player, as a warning. The others cry out as they set off."""
    tuning = tick.tuning
    match hunter.activity:
        case Activity.ASLEEP:
            cell = nearest_cell(hunter.at)
            if not tick.clock or not any(
                pursuit.is_within(cell, tuning.sentry_hearing_cells) for pursuit in pursuits
            ):
                return hunter
            tick.events.append(Woke(hunter.id))
            until = max(hunter.until, tick.clock + tuning.sentry_rouse_ticks)
            return hunter._replace(activity=Activity.WAKING, until=until)
        case Activity.WAKING:
            if tick.clock <= hunter.until:
                return hunter
            if not hunter.kind.sleeps:
                tick.events.append(Woke(hunter.id))
        case Activity.BURNT:
            hunter = kept_away(tick, hunter)
            if tick.clock <= hunter.until:
                return hunter
            tick.events.append(Returned(hunter.id))
            return hunter._replace(activity=Activity.WAKING, until=tick.clock + tuning.return_pause_ticks)
        case Activity.DAZED if tick.clock <= hunter.until:
            return hunter
        case Activity.GONE | Activity.PAWING | Activity.CHARGING | Activity.STUNNED | Activity.STANDING:
            return hunter
    return hunter._replace(activity=awake_activity)
