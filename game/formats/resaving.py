"""Saves an edited level over the text that it was opened from."""

import json
from contextlib import suppress
from dataclasses import replace

from game.errors import InputError
from game.formats.detail_fields import CREDITS, stated_credits
from game.formats.document import Fields, field, load_object
from game.formats.files import decode_text
from game.formats.json_text import changed, find_document
from game.formats.level_file import VERSION, level_to_fields, load_level
from game.formats.tuning_fields import rules_from_fields
from game.language import _
from game.rules.level import Level
from game.rules.limits import check_draft, check_level
from game.rules.tuning import RANGES

_KEPT_AS_COMMENTS = ("origin", "party", "boss_phases", *CREDITS)


def resave_level(original: bytes, level: Level) -> bytes:
    """A level file after an edit. All else in it stays: notes, comments, layout, encoding and any prose.

    Raises InputError if the result would not read back as the level.
    """
    text, encoding = decode_text(original)
    found = find_document(text)
    opened = load_level(found.alone, check_draft)
    with suppress(InputError):  # the workshop leaves a party out, and an edit may leave its starts no room
        level = check_level(replace(level, party=opened.party))
    if level == opened:
        return original
    old, new = json.loads(json.dumps(_before_and_after(load_object(found.alone, "level"), opened, level)))
    edited = found._replace(document=changed(found.document, old, new, precious=_KEPT_AS_COMMENTS))
    if level_to_fields(load_level(edited.alone, check_draft)) != level_to_fields(level):
        raise InputError(_("the edit does not fit the file’s own text"))
    return "".join(edited).replace("\n", "\r\n" if b"\r" in original else "\n").encode(encoding)


def _before_and_after(stated: Fields, opened: Level, level: Level) -> tuple[Fields, Fields]:
    """The file keeps the rules that it had, which an older version did not need to name."""
    rules = rules_from_fields(stated, stated["version"])
    old, new = level_to_fields(opened, rules), {"version": VERSION, **level_to_fields(level, rules)}
    if "rules" not in stated:
        old.pop("rules", None)
    # A value that the file spells out follows the level, even where the rules would now give it.
    for name in RANGES.keys() & field(stated, "tuning", dict, {}).keys():
        old["tuning"][name], new["tuning"][name] = getattr(opened.tuning, name), getattr(level.tuning, name)
    # An older version's title was a note, and one that is too long for a title must become a comment.
    unfit = {name: note for name, note in stated_credits(stated).items() if note and name not in old}
    return old | unfit, new
