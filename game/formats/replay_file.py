"""A replay as JSON: its whole level, and each seat's commands as text such as "12R 3. 24DR 1D!"."""

import re
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from game.errors import InputError
from game.formats import document
from game.formats.document import Fields, field, number, shown, typed
from game.formats.files import decode_text, printable, read_bytes
from game.formats.level_file import MAX_BYTES, level_from_fields, level_to_fields
from game.language import _
from game.maze.grid import Direction
from game.rules.limits import MAX_STARTING_LIVES
from game.rules.party.limits import MAX_SEATS
from game.rules.replay import Replay
from game.rules.space import TICKS_PER_SECOND
from game.rules.start import check_seats
from game.rules.state import Command
from game.rules.tuning import MAX_RUN_TICKS

VERSION = 3
_DIRECTIONS = {direction.name[0]: direction for direction in Direction}
_STRETCH = re.compile(r"([1-9][0-9]{0,8})(\.|([UDLR])(?!\3)[UDLR]?)(!?)(\*?)(>?)")


def dump_replay(replay: Replay) -> bytes:
    level, seats = level_to_fields(replay.level), [serialise_commands(commands) for commands in replay.seats]
    return document.dump("replay", VERSION, {"level": level, "lives": replay.lives, "seats": seats})


def load_replay(data: bytes) -> Replay:
    fields = document.load(data, "replay", VERSION)
    if fields["version"] == 1:
        fields = _from_version_1(fields)
    lives = None if fields.get("lives", 1) is None else number(fields, "lives", 1, MAX_STARTING_LIVES, 1)
    level = level_from_fields(field(fields, "level", dict), fields["version"])
    seats = _seats(field(fields, "seats", list))
    check_seats(level, len(seats))
    return Replay(level, seats, lives)


def _from_version_1(fields: Fields) -> Fields:
    return {**fields, "lives": 1, "seats": [field(fields, "commands", str)]}


def _seats(texts: list[object]) -> tuple[tuple[Command, ...], ...]:
    if not 1 <= len(texts) <= MAX_SEATS:
        raise InputError(
            _('"seats" must hold the commands of 1 to {most} players, not {count}').format(
                most=MAX_SEATS, count=len(texts)
            )
        )
    seats = tuple(parse_commands(typed(text, str, _('each of "seats"'))) for text in texts)
    if len({len(commands) for commands in seats}) > 1:
        lengths = ", ".join(str(len(commands)) for commands in seats)
        raise InputError(
            _('each of "seats" must last the same number of ticks, not {lengths}').format(lengths=lengths)
        )
    return seats


def read_replay(path: Path) -> Replay:
    from game.formats.json_text import find_document  # not needed at launch

    data = read_bytes(path, MAX_BYTES)
    try:
        return load_replay(find_document(decode_text(data).text).alone)
    except InputError as error:
        raise type(error)(f"{printable(path)}: {error}") from None


def serialise_commands(commands: tuple[Command, ...]) -> str:
    return " ".join(f"{len(list(same))}{_command_text(command)}" for command, same in groupby(commands))


@cache
def _command_text(command: Command) -> str:
    held = "".join(direction.name[0] for direction in command.held) or "."
    return held + "!" * command.action + "*" * command.blaze + ">" * command.keep_running


def parse_commands(text: str, most_ticks: int = MAX_RUN_TICKS) -> tuple[Command, ...]:
    commands: list[Command] = []
    for ticks, command in map(_parse_stretch, text.split()):
        if len(commands) + ticks > most_ticks:
            length = (
                _("one hour")
                if most_ticks == MAX_RUN_TICKS
                else _("{count} minutes").format(count=most_ticks // TICKS_PER_SECOND // 60)
            )
            raise InputError(
                _("the replay is longer than the limit of {most:,} ticks ({length})").format(
                    most=most_ticks, length=length
                )
            )
        commands += [command] * ticks
    return tuple(commands)


@lru_cache(1024)  # a long replay says the same few words again and again
def _parse_stretch(stretch: str) -> tuple[int, Command]:
    if not (match := _STRETCH.fullmatch(stretch)):
        cause = _("{stretch} in the commands is not a count of ticks and a command")
        raise InputError(cause.format(stretch=shown(stretch)))
    ticks, held, _way, action, blaze, keep_running = match.groups()
    directions = tuple(_DIRECTIONS[letter] for letter in held.strip("."))
    return int(ticks), Command(directions, bool(action), bool(keep_running), bool(blaze))
