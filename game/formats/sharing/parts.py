"""What packs and challenges both hold: a level of any version, and a line of a player's text."""

import unicodedata
from dataclasses import replace
from typing import Any

from game.errors import InputError
from game.formats import level_file
from game.formats.document import Fields, NewerVersionError, field, shown
from game.language import _
from game.rules.level import Level


def embed_level(level: Level) -> dict[str, Any]:
    """It names its own version, so that a new version of levels needs none of what holds them."""
    return {"version": level_file.VERSION, **level_file.level_to_fields(level)}


def embedded_level(fields: Fields) -> Level:
    """For one player, whatever party the level was made for."""
    version = field(fields, "version", int)
    if version > level_file.VERSION:
        raise NewerVersionError(
            _("its level is of version {version}, from a newer Labyrun").format(version=shown(version))
        )
    if version < 1:
        raise InputError(_("there is no level version {version}").format(version=shown(version)))
    return replace(level_file.level_from_fields(fields, version), party=None)


def one_line(fields: Fields, name: str, most_characters: int) -> str:
    """Line breaks and control characters become spaces, so the text is safe to show or print."""
    text = unicodedata.normalize("NFC", field(fields, name, str, "").strip())
    if len(text) > most_characters:
        raise InputError(
            _('"{name}" can have at most {most} characters, not {count:,}').format(
                name=name, most=most_characters, count=len(text)
            )
        )
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def check_size(size_bytes: int, most_bytes: int) -> None:
    if size_bytes > most_bytes:
        raise InputError(_("it is larger than the limit of {limit} MB").format(limit=most_bytes // 2**20))
