"""What to do now, in a few words, for parties and for goals whose next step is not plain from the maze."""

from game.rules.goals import is_exit_open
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Activity, State
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.input.actions import Action
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.queries import (
    boss_in,
    embers,
    hunted_seat,
    is_stirring,
    most_charged,
    seconds_left,
    steps_to_water,
)

_GATHER = "Gather sparks"
_LEAVE = "The exit is open"

_OPENING_TICKS = 5 * TICKS_PER_SECOND
_WORTH_NAMING_MOTHS = 6  # shorter trains pass each other too often for the words to be read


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


def rescue(level: Level, state: State) -> str:
    names = [SEAT_LOOKS[seat].name for seat in embers(level, state)]
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} are embers: touch them to bring them back"
    return f"{names[0]} is an ember: touch it to bring it back" if names else ""


def in_scramble(level: Level, state: State) -> str:
    if last_seconds := against_time(level, state):
        return last_seconds
    seat = hunted_seat(level, state)
    if seat is not None and state.players[seat].train.moths >= _WORTH_NAMING_MOTHS:
        return f"The Minotaur is after {SEAT_LOOKS[seat].name}'s long train"
    return "Cross a rival's train to steal it" if state.clock < _OPENING_TICKS else ""


def in_hunt(level: Level, state: State) -> str:
    opening = "Flames: deliver moths, and blaze to burn the Minotaur"
    return against_time(level, state) or (opening if state.clock < _OPENING_TICKS else "")


def offers(level: Level, state: State, seat: int) -> list[tuple[Action, str]]:
    """What a seat's buttons would do now, the most urgent first."""
    player = state.players[seat]
    if seat == level.minotaur_seat:
        return [(Action.BLAZE, "lunge")]
    if player.is_out:
        return []
    found = [(Action.BLAZE, "blaze")] * player.has_full_meter
    return found + ([(Action.ITEM, LOOT_LOOKS[player.item].prompt)] if player.item else [])
