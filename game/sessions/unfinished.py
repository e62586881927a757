"""Putting an attempt aside in a saved game, and taking it up again at the very tick where it stopped."""

from game.errors import InputError
from game.formats.level_file import fingerprint
from game.formats.replay_file import parse_commands, serialise_commands
from game.rules.calm import calmed
from game.rules.level import Level
from game.sessions.attempt import Attempt
from game.storage.saved_games import Unfinished
from game.work import Work


def put_aside(attempt: Attempt) -> Unfinished:
    seats = attempt.replay().last(attempt.state.clock).seats
    return Unfinished(
        fingerprint(attempt.level), "\n".join(map(serialise_commands, seats)), attempt.is_assisted
    )


def take_up(unfinished: Unfinished, dealt: Level, seats: int = 1) -> Work[Attempt | None]:
    """None if it was played on another level, as in an old edition, or at other seats, or is unreadable."""
    levels = dealt, calmed(dealt)
    level = next((each for each in levels if fingerprint(each) == unfinished.level), None)
    try:
        commands = [parse_commands(line) for line in unfinished.commands.split("\n")]
    except InputError:
        return None
    if not level or len(commands) != seats:
        return None
    attempt = Attempt(level, lives=None, seats=seats)  # the saved game has already paid for its catches
    attempt.is_assisted = unfinished.assisted
    for tick in zip(*commands, strict=False):
        attempt.advance(*tick)
        yield
    return attempt if attempt.is_under_way else None
