"""A pack: an ordered set of levels in one file."""

from dataclasses import dataclass
from typing import Any

from game.errors import InputError
from game.formats import document
from game.formats.document import Fields, check_names, field, typed
from game.formats.replay_file import parse_commands, serialise_commands
from game.formats.sharing.parts import check_size, embed_level, embedded_level, one_line
from game.language import _
from game.rules.level import Level
from game.rules.limits import MAX_NAME_CHARACTERS
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command
from game.work import Work

VERSION = 1
EXTENSION = ".pack"
MAX_BYTES = 2 * 2**20
MAX_LEVELS = 100
MAX_HINT_CHARACTERS = 100
MAX_PROOF_TICKS = 10 * 60 * TICKS_PER_SECOND


@dataclass(frozen=True)
class PackLevel:
    level: Level
    hint: str = ""
    proof: tuple[Command, ...] = ()  # said to win it with no catch, and believed only once it is played


@dataclass(frozen=True)
class Pack:
    title: str
    author: str
    levels: tuple[PackLevel, ...]


def dump_pack(pack: Pack) -> bytes:
    """Raises InputError if it would be past the limits of its file."""
    _check_count(len(pack.levels))
    levels = list(map(_level_to_fields, pack.levels))
    data = document.dump("pack", VERSION, {"title": pack.title, "author": pack.author, "levels": levels})
    check_size(len(data), MAX_BYTES)
    return data


def load_pack(data: bytes) -> Work[Pack]:
    """It yields the share of the levels that have been read."""
    check_size(len(data), MAX_BYTES)
    fields = document.load(data, "pack", VERSION)
    check_names(fields, ("format", "version", "title", "author", "levels"), _("a pack"))
    title, author = (one_line(fields, name, MAX_NAME_CHARACTERS) for name in ("title", "author"))
    listed, levels = field(fields, "levels", list), list[PackLevel]()
    _check_count(len(listed))
    for number, entry in enumerate(listed, 1):
        yield len(levels) / len(listed)
        try:
            levels.append(_level_from_fields(typed(entry, dict, _('each of "levels"'))))
        except InputError as error:
            raise type(error)(_("level {number}: {cause}").format(number=number, cause=error)) from None
    return Pack(title, author, tuple(levels))


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_LEVELS:
        cause = _("a pack holds from 1 to {most} levels, and this has {count:,}")
        raise InputError(cause.format(most=MAX_LEVELS, count=count))


def _level_to_fields(each: PackLevel) -> dict[str, Any]:
    fields = {"hint": each.hint, "level": embed_level(each.level), "proof": serialise_commands(each.proof)}
    return {name: value for name, value in fields.items() if value}


def _level_from_fields(fields: Fields) -> PackLevel:
    check_names(fields, ("level", "hint", "proof"), _('each of "levels"'))
    hint = one_line(fields, "hint", MAX_HINT_CHARACTERS)
    proof = parse_commands(field(fields, "proof", str, ""), MAX_PROOF_TICKS)
    return PackLevel(embedded_level(field(fields, "level", dict)), hint, proof)
