"""What a party is told: the aim of its mode, and who needs help or is in the Minotaur's sights."""

from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import State
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.input.actions import Action
from game.ui.level.advice import against_time
from game.ui.level.looks import LOOT_LOOKS
from game.ui.level.party.looks import embers, hunted_seat

_OPENING_TICKS = 5 * TICKS_PER_SECOND
_WORTH_NAMING_MOTHS = 6  # shorter trains pass each other too often for the words to be read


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
