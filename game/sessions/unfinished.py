"""Putting an attempt aside in a saved game, and taking it up again at the very tick where it stopped."""

from dataclasses import replace

from game.errors import InputError
from game.formats.level_file import fingerprint
from game.formats.replay_file import parse_commands, spell_commands
from game.rules.level import Level
from game.sessions.attempt import Attempt
from game.storage.saved_games import Unfinished
from game.work import Work


def put_aside(attempt: Attempt) -> Unfinished:
    commands = attempt.replay().last(attempt.state.clock).seats[0]
    return Unfinished(fingerprint(attempt.level), spell_commands(commands), attempt.is_assisted)


def take_up(unfinished: Unfinished, dealt: Level) -> Work[Attempt | None]:
    """None if it was played on another level, as after a change of edition, or cannot be read."""
    levels = dealt, replace(dealt, hunters=())  # the second is calm mode's
    level = next((each for each in levels if fingerprint(each) == unfinished.level), None)
    try:
        commands = parse_commands(unfinished.commands)
    except InputError:
        return None
    if not level:
        return None
    attempt = Attempt(level, lives=None)  # the saved game has already paid for its catches
    attempt.is_assisted = unfinished.assisted
    for command in commands:
        attempt.advance(command)
        yield
    return attempt if attempt.is_under_way else None
