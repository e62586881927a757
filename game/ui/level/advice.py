"""What to do now, in a few words, for the goals whose next step is not plain from the maze."""

from game.rules.goals import is_exit_open
from game.rules.level import Level
from game.rules.state import Activity, State
from game.ui.level.arena.last_seconds import seconds_left
from game.ui.level.boss_state import boss_in, is_stirring
from game.ui.level.seats import most_charged, steps_to_water

_GATHER = "Gather sparks"
_LEAVE = "The exit is open"


def against_thief(level: Level, state: State) -> str:
    if is_exit_open(level, state.tally):
        return "Run for the exit"
    if _is_blazing(state):
        return "Touch the thief"
    return "Corner the thief, then blaze" if most_charged(state).has_full_meter else _GATHER


def against_flood(level: Level, state: State) -> str:
    if steps_to_water(state, 1) == 0:
        return "Get out of the water!"
    return "Outrun the water to the exit" if is_exit_open(level, state.tally) else "Take the keys"


def against_boss(level: Level, state: State) -> str:
    boss = boss_in(state)
    if not boss or is_exit_open(level, state.tally):
        return _LEAVE if state.tally.exit_announced else "It falls!"
    is_blazing, is_charged = _is_blazing(state), most_charged(state).has_full_meter
    match boss.activity:
        case Activity.PAWING | Activity.CHARGING:
            return "Get out of its lane!"
        case Activity.STUNNED if is_blazing:
            return "Touch it now!"
        case Activity.STUNNED if is_stirring(state, boss):
            return "It stirs: get clear!"
        case Activity.STUNNED if is_charged:
            return "Stunned: blaze now, and touch it!"
        case Activity.STUNNED:
            return "Stunned, but you need more sparks"
        case Activity.BURNT:
            return "It will be back. " + ("Be ready" if is_charged else _GATHER)
    if is_blazing:
        return "It burns only while it is stunned"
    return "Let it see you down a straight corridor" if is_charged else _GATHER


def against_time(level: Level, state: State) -> str:
    if not seconds_left(level, state):
        return ""
    is_laden = any(player.train.moths for player in state.players)
    return "Last seconds: get to a lantern!" if is_laden else "Last seconds: one more moth!"


def _is_blazing(state: State) -> bool:
    return most_charged(state).blaze.ticks_left > 0
