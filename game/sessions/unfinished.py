"""Putting an attempt aside in a saved game, and taking it up again at the very tick where it stopped."""

from collections.abc import Callable
from contextlib import suppress

from game.errors import InputError
from game.formats.level_file import fingerprint
from game.formats.replay_file import parse_commands, serialise_commands
from game.rules.level import Level
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.twists.light import explore, flame_light
from game.sessions.attempt import Attempt
from game.storage.rows import unpack_level
from game.storage.saved_games import Unfinished
from game.work import Work


def put_aside(attempt: Attempt) -> Unfinished:
    commands = "\n".join(map(serialise_commands, attempt.replay().seats))
    return Unfinished(
        attempt.packed_level, fingerprint(attempt.level), commands, attempt.is_assisted, attempt.state.points
    )


def take_up(
    unfinished: Unfinished, dealt: Level, explored_in: Callable[[Level], bytearray | None] = lambda _: None
) -> Work[Attempt | None]:
    """In its own level, or failing that in `dealt`. None if it fits neither, or is unreadable.

    In the dark, it marks again what the flames lit on their way.
    """
    try:
        if not (level := _level_of(unfinished, dealt)):
            return None
        commands = [parse_commands(line) for line in unfinished.commands.split("\n")]
        attempt = Attempt(level, None, len(commands))  # the saved game has already paid for its catches
    except InputError:
        return None
    attempt.is_assisted, explored = unfinished.assisted, explored_in(level)
    for tick in zip(*commands, strict=False):
        attempt.advance(*tick)
        if explored:
            for seat in range(len(commands)):
                at, reach_units = flame_light(level, attempt.state, seat)
                explore(level.maze, explored, nearest_cell(at), round(reach_units / CELL_UNITS))
        yield
    return attempt if attempt.is_under_way else None


def _level_of(unfinished: Unfinished, dealt: Level) -> Level | None:
    with suppress(InputError):
        return unpack_level(unfinished.level)
    return unfinished.level_made_from(dealt)
