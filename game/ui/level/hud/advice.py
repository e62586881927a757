"""What to do now, in a few words, for parties and for goals whose next step is not plain from the maze."""

from game.language import _, listed
from game.rules.goals import is_exit_open
from game.rules.level import Level
from game.rules.state import State
from game.ui.draw.seat_looks import seat_name
from game.ui.input.actions import Action
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.queries import (
    embers,
    hunted_seat,
    is_night_stalled,
    is_queen_lost,
    is_running_out,
    most_charged,
    most_laden,
    seconds_left,
    steps_to_water,
)

_WORTH_NAMING_MOTHS = 6  # shorter trains pass each other too often for the words to be read


def against_thief(level: Level, state: State) -> str:
    if is_exit_open(level, state.tally):
        return _("Run for the exit")
    if _is_blazing(state):
        return _("Touch the thief for its key")
    if most_charged(state).has_full_meter:
        return _("Corner the thief, then blaze")
    return _("Only a blaze stops a thief: gather sparks")


def against_flood(level: Level, state: State) -> str:
    if steps_to_water(state, 1) == 0:
        return _("Get out of the water!")
    if is_exit_open(level, state.tally):
        return _("Outrun the water to the exit")
    if not any(state.tally.needs):
        return _("Take the keys")
    return (
        _("Light the lantern to open the exit")
        if not _moths_short(state)
        else _("Gather moths for the lantern")
    )


def for_queen(level: Level, state: State) -> str:
    if not state.queen:
        return _("She is out. Follow her!")
    if not state.queen.is_following:
        return _("Touch the queen to wake her")
    return (
        _("She has lost you: go back for her") if is_queen_lost(level, state) else _("Lead her to the exit")
    )


def in_vigil(level: Level, state: State) -> str:
    if is_exit_open(level, state.tally):
        return _("Dawn! Run for the exit")
    if is_night_stalled(level, state):
        return _("The dawn waits until every lantern is alight")
    is_low = any(is_running_out(level, state, number) for number in range(len(level.lanterns)))
    return _("A lantern is running out: feed it") if is_low else ""


def for_beacon(level: Level, state: State) -> str:
    if is_exit_open(level, state.tally):
        return _("Run for the exit")
    return "" if _moths_short(state) else _("Your train is long enough: light the beacon")


def _moths_short(state: State) -> bool:
    """Whether no train would light any lantern."""
    return most_laden(state).train.moths < min(filter(None, state.tally.needs))


def against_time(level: Level, state: State) -> str:
    if not seconds_left(level, state):
        return ""
    is_laden = any(player.train.moths for player in state.players)
    return _("Last seconds: get to a lantern!") if is_laden else _("Last seconds: one more moth!")


def _is_blazing(state: State) -> bool:
    return most_charged(state).blaze.ticks_left > 0


def rescue(level: Level, state: State) -> str:
    names = [seat_name(level, seat) for seat in embers(level, state)]
    if len(names) > 1:
        words = _("{names} and {last} are embers: touch them to bring them back")
        return words.format(names=listed(names[:-1]), last=names[-1])
    return _("{name} is an ember: touch it to bring it back").format(name=names[0]) if names else ""


def in_scramble(level: Level, state: State) -> str:
    if last_seconds := against_time(level, state):
        return last_seconds
    seat = hunted_seat(level, state)
    if seat is not None and state.players[seat].train.moths >= _WORTH_NAMING_MOTHS:
        return _("The Minotaur is after {name}'s long train").format(name=seat_name(level, seat))
    return ""


def offers(level: Level, state: State, seat: int) -> list[tuple[Action, str]]:
    """What a seat's buttons would do now, the most urgent first."""
    player = state.players[seat]
    if seat == level.minotaur_seat:
        # Translators: a verb: the Minotaur's short rush forward.
        return [(Action.BLAZE, _("lunge"))]
    if player.is_out:
        return []
    found = [(Action.BLAZE, _("blaze"))] * player.can_blaze
    if player.item:
        return [*found, (Action.ITEM, _(LOOT_LOOKS[player.item].prompt))]
    is_still = not state.clock or state.lives.is_waiting  # in play, the flame's wings say when it can dash
    return found + [(Action.ITEM, _("dash"))] * bool(player.stats.dash_moths and is_still)
