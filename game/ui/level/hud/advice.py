"""What to do now, in a few words, for parties and for goals whose next step is not plain from the maze."""

from game.language import _
from game.rules.goals import is_exit_open
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import State
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.input.actions import Action
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.queries import (
    embers,
    hunted_seat,
    most_charged,
    seconds_left,
    steps_to_water,
)

_OPENING_TICKS = 5 * TICKS_PER_SECOND
_WORTH_NAMING_MOTHS = 6  # shorter trains pass each other too often for the words to be read


def against_thief(level: Level, state: State) -> str:
    if is_exit_open(level, state.tally):
        return _("Run for the exit")
    if _is_blazing(state):
        return _("Touch the thief")
    return _("Corner the thief, then blaze") if most_charged(state).has_full_meter else _("Gather sparks")


def against_flood(level: Level, state: State) -> str:
    if steps_to_water(state, 1) == 0:
        return _("Get out of the water!")
    return _("Outrun the water to the exit") if is_exit_open(level, state.tally) else _("Take the keys")


def against_time(level: Level, state: State) -> str:
    if not seconds_left(level, state):
        return ""
    is_laden = any(player.train.moths for player in state.players)
    return _("Last seconds: get to a lantern!") if is_laden else _("Last seconds: one more moth!")


def _is_blazing(state: State) -> bool:
    return most_charged(state).blaze.ticks_left > 0


def rescue(level: Level, state: State) -> str:
    names = [_(SEAT_LOOKS[seat].name) for seat in embers(level, state)]
    if len(names) > 1:
        words = _("{names} and {last} are embers: touch them to bring them back")
        return words.format(names=", ".join(names[:-1]), last=names[-1])
    return _("{name} is an ember: touch it to bring it back").format(name=names[0]) if names else ""


def in_scramble(level: Level, state: State) -> str:
    if last_seconds := against_time(level, state):
        return last_seconds
    seat = hunted_seat(level, state)
    if seat is not None and state.players[seat].train.moths >= _WORTH_NAMING_MOTHS:
        return _("The Minotaur is after {name}'s long train").format(name=_(SEAT_LOOKS[seat].name))
    return _("Cross a rival's train to steal it") if state.clock < _OPENING_TICKS else ""


def in_hunt(level: Level, state: State) -> str:
    opening = _("Flames: deliver moths, and blaze to burn the Minotaur")
    return against_time(level, state) or (opening if state.clock < _OPENING_TICKS else "")


def offers(level: Level, state: State, seat: int) -> list[tuple[Action, str]]:
    """What a seat's buttons would do now, the most urgent first."""
    player = state.players[seat]
    if seat == level.minotaur_seat:
        return [(Action.BLAZE, _("lunge"))]
    if player.is_out:
        return []
    found = [(Action.BLAZE, _("blaze"))] * player.has_full_meter
    return found + ([(Action.ITEM, _(LOOT_LOOKS[player.item].prompt))] if player.item else [])
