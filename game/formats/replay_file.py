"""A replay as JSON: its whole level, and its commands as text such as "12R 3. 24DR 1D!"."""

import re
from itertools import groupby
from pathlib import Path

from game.errors import InputError
from game.formats import document
from game.formats.document import field, shown
from game.formats.files import read_bytes
from game.formats.level_file import MAX_BYTES, level_from_fields, level_to_fields
from game.maze.grid import Direction
from game.rules.limits import MAX_RUN_TICKS
from game.rules.replay import Replay
from game.rules.state import Command

VERSION = 1
_DIRECTIONS = {direction.name[0]: direction for direction in Direction}
_STRETCH = re.compile(r"([1-9][0-9]{0,8})(\.|([UDLR])(?!\3)[UDLR]?)(!?)(>?)")


def dump_replay(replay: Replay) -> bytes:
    stretches = (f"{sum(1 for _ in same)}{_spelled(command)}" for command, same in groupby(replay.commands))
    return document.dump(
        "replay", VERSION, {"level": level_to_fields(replay.level), "commands": " ".join(stretches)}
    )


def load_replay(data: bytes) -> Replay:
    fields = document.load(data, "replay", VERSION)
    return Replay.solo(
        level_from_fields(field(fields, "level", dict)), parse_commands(field(fields, "commands", str))
    )


def read_replay(path: Path) -> Replay:
    data = read_bytes(path, MAX_BYTES)
    try:
        return load_replay(data)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None


def _spelled(command: Command) -> str:
    held = "".join(direction.name[0] for direction in command.held) or "."
    return held + "!" * command.use_item + ">" * command.keep_running


def parse_commands(text: str) -> tuple[Command, ...]:
    commands: list[Command] = []
    for stretch in text.split():
        if not (match := _STRETCH.fullmatch(stretch)):
            raise InputError(f'{shown(stretch)} in "commands" is not a count of ticks and a command')
        ticks, held, _, use_item, keep_running = match.groups()
        if len(commands) + int(ticks) > MAX_RUN_TICKS:
            raise InputError(f"the replay is longer than the limit of {MAX_RUN_TICKS:,} ticks (one hour)")
        directions = tuple(_DIRECTIONS[letter] for letter in held.strip("."))
        commands += [Command(directions, bool(use_item), bool(keep_running))] * int(ticks)
    return tuple(commands)
