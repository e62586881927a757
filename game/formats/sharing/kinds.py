"""Tells which of the game's own files a file is, from its beginning and never from its name."""

import re
from contextlib import suppress
from enum import Enum
from pathlib import Path

from game.formats.sharing.text_line import has_line

GIF_COMMENT = b"Labyrun clip"
_HEAD_BYTES = 2**17
_FORMAT = re.compile(r'"format"\s*:\s*"labyrun-(level|replay|pack|challenge)"')


class Kind(Enum):
    LEVEL = "level"
    REPLAY = "replay"
    PACK = "pack"
    CHALLENGE = "challenge"
    PRINTED = "printed"  # by `labyrun level`
    TEXT_LINE = "text line"
    GIF = "gif"
    OTHER = "other"  # perhaps a maze


def kind_of_text(text: str) -> Kind:
    head = text[:_HEAD_BYTES]
    if found := _FORMAT.search(head):
        return Kind(found[1])
    if '"proof_ticks"' in head:
        return Kind.PRINTED
    return Kind.TEXT_LINE if has_line(head) else Kind.OTHER


def kind_of_data(data: bytes) -> Kind:
    head = data[:_HEAD_BYTES]
    if head.startswith(b"GIF") and GIF_COMMENT in head:
        return Kind.GIF
    return kind_of_text(head.replace(b"\0", b"").decode("latin-1"))  # the signs are all ASCII


def kind_of_file(path: Path) -> Kind:
    """What cannot be read is OTHER, and whoever opens it says why."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return kind_of_data(file.read(_HEAD_BYTES))
    return Kind.OTHER
