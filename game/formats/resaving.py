"""Saves an edited level over the text that it was opened from."""

import json
from contextlib import suppress
from dataclasses import replace

from game.errors import InputError
from game.formats.files import decode_text
from game.formats.json_text import changed, find_document
from game.formats.level_file import VERSION, level_to_fields, load_level
from game.language import _
from game.rules.level import Level
from game.rules.limits import check_level

_FIELDS_WITH_NO_TOOL = ("origin", "party", "boss", "boss_phases", "star_train")


def resave_level(original: bytes, level: Level) -> bytes:
    """A level file after an edit. All else in it stays: notes, comments, layout, encoding and any prose.

    Raises InputError if the result would not read back as the level.
    """
    text, encoding = decode_text(original)
    found = find_document(text)
    opened = load_level(found.alone)
    with suppress(InputError):  # the workshop leaves a party out, and an edit may leave its starts no room
        level = check_level(replace(level, party=opened.party))
    if level == opened:
        return original
    old, new = json.loads(
        json.dumps([level_to_fields(opened), {"version": VERSION, **level_to_fields(level)}])
    )
    edited = found._replace(document=changed(found.document, old, new, precious=_FIELDS_WITH_NO_TOOL))
    if level_to_fields(load_level(edited.alone)) != level_to_fields(level):
        raise InputError(_("the edit does not fit the file’s own text"))
    return "".join(edited).replace("\n", "\r\n" if b"\r" in original else "\n").encode(encoding)
