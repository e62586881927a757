"""Reads whatever the game writes, from a file or from pasted text. Each step is short, and has its limit."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.campaigns.catalogue import CAMPAIGNS, CLIMB
from game.campaigns.loadout import Loadout
from game.errors import InputError
from game.formats import document, level_file
from game.formats.document import field, shown, typed
from game.formats.files import decode_text, printable, read_bytes
from game.formats.json_text import Embedded, find_document, find_documents
from game.formats.printed_level import printed_fields
from game.formats.replay_file import load_replay
from game.formats.sharing import challenge_file, pack_file
from game.formats.sharing.challenge_file import Challenge
from game.formats.sharing.kinds import Kind, kind_of_data, kind_of_file, kind_of_text
from game.formats.sharing.pack_file import Pack, PackLevel
from game.formats.sharing.parts import check_size
from game.formats.sharing.text_line import from_line
from game.language import _
from game.rules.charms.catalogue import build_named
from game.rules.level import Level
from game.rules.replay import Replay
from game.work import Work, finish

Received = PackLevel | Pack | Challenge | Replay
_MOST_BYTES = {
    Kind.LEVEL: level_file.MAX_BYTES,
    Kind.REPLAY: level_file.MAX_BYTES,
    Kind.PACK: pack_file.MAX_BYTES,
    Kind.PRINTED: pack_file.MAX_BYTES,
    Kind.CHALLENGE: challenge_file.MAX_BYTES,
}
_MOST_OTHER_BYTES = 2**20


class OnlyMazeError(InputError):
    """A printed level that this game would not deal. Its maze can still be opened."""


def read_file(path: Path) -> Work[Received]:
    kind = kind_of_file(path)
    if kind is Kind.GIF:
        raise InputError(_("That is a GIF of a run. It plays in a browser or a chat program."))
    data = read_bytes(path, _MOST_BYTES.get(kind, _MOST_OTHER_BYTES))
    try:
        return (yield from read_text(decode_text(data).text))
    except InputError as error:
        raise type(error)(f"{printable(path)}: {error}") from None


def read_text(text: str) -> Work[Received]:
    if (kind := kind_of_text(text)) is Kind.TEXT_LINE:
        text = from_line(text).decode(errors="replace")
        kind = kind_of_text(text)
    if kind not in _MOST_BYTES:
        raise InputError(_("there is no level, pack, challenge or replay in it"))
    check_size(len(text), _MOST_BYTES[kind])
    text = text.encode(errors="replace").decode()  # a clipboard can hold half of a surrogate pair
    yield
    if kind is Kind.PRINTED:
        return (yield from _printed_levels(text))
    data = find_document(text).alone
    yield
    match kind:
        case Kind.PACK:
            return (yield from pack_file.load_pack(data))
        case Kind.CHALLENGE:
            return challenge_file.load_challenge(data)
        case Kind.REPLAY:
            return load_replay(data)
    return PackLevel(replace(level_file.load_level(data), party=None))


def printed_level(data: bytes) -> Level | None:
    """The whole level, if a maze file is one line of `labyrun level` and this game would print the same."""
    with suppress(InputError):
        if kind_of_data(data) is Kind.PRINTED and len(data) <= _MOST_BYTES[Kind.PRINTED]:
            return finish(_deal_again(find_document(decode_text(data).text))).level
    return None


def read_pack(path: Path) -> Work[Pack]:
    """A level by itself is a pack of one."""
    found = yield from read_file(path)
    if isinstance(found, PackLevel):
        return Pack(found.level.title, found.level.author, (found,))
    if not isinstance(found, Pack):
        raise InputError(
            _("{path} is a {kind}, and not a pack").format(
                path=printable(path), kind=type(found).__name__.lower()
            )
        )
    return found


def _printed_levels(text: str) -> Work[PackLevel | Pack]:
    """Several lines make a pack."""
    lines = find_documents(text, pack_file.MAX_LEVELS)
    levels = list[PackLevel]()
    for line in lines:
        yield len(levels) / len(lines)
        levels.append((yield from _deal_again(line)))
    return levels[0] if len(levels) == 1 else Pack("", "", tuple(levels))


def _deal_again(printed: Embedded) -> Work[PackLevel]:
    line = document.load_object(printed.alone, "level")
    origin = level_file.origin_from_fields(line)
    campaign = (CAMPAIGNS | {CLIMB.key: CLIMB}).get(origin.campaign)
    if not campaign or origin.edition != campaign.edition or origin.number > campaign.last_level:
        raise OnlyMazeError(_("another release of Labyrun printed this level"))
    build = build_named(typed(name, str, _('each of "charms"')) for name in field(line, "charms", list, []))
    deal = yield from campaign.deal_with(origin, Loadout((build,)))
    proof = deal.proof or ()
    dealt = json.loads(json.dumps(printed_fields(origin, deal.level, len(proof))))
    for name in dealt:
        if line.get(name, dealt[name]) != dealt[name]:
            raise OnlyMazeError(_("{name} is not what this level’s seed gives").format(name=shown(name)))
    return PackLevel(deal.level, proof=proof if len(proof) <= pack_file.MAX_PROOF_TICKS else ())
