"""A level's details in a file: its title, author, lives and medal times."""

from typing import Any

from game.errors import InputError
from game.formats.document import Fields, field, typed
from game.language import _
from game.rules.level import STARTING_LIVES, Level
from game.rules.limits import check_name

CREDITS = ("title", "author")
DETAIL_NAMES = (*CREDITS, "lives", "medal_ticks")
_FIRST_VERSION_WITH_CREDITS = 3


def details_to_fields(level: Level) -> dict[str, Any]:
    """Those that it has."""
    fields = {
        "title": level.title,
        "author": level.author,
        "lives": level.lives != STARTING_LIVES and level.lives,
        "medal_ticks": level.medal_ticks,
    }
    return {name: value for name, value in fields.items() if value}


def details_from_fields(fields: Fields, version: int) -> dict[str, Any]:
    """As keyword arguments for a Level."""
    medals = field(fields, "medal_ticks", list, [])
    return {name: _credit(fields, name, version) for name in CREDITS} | {
        "lives": field(fields, "lives", int, STARTING_LIVES),
        "medal_ticks": tuple(typed(ticks, int, _('each of "medal_ticks"')) for ticks in medals),
    }


def stated_credits(fields: Fields) -> dict[str, object]:
    """As the file has them. Their names may be in any case, like those of notes."""
    return {name.lower(): value for name, value in fields.items() if name.lower() in CREDITS}


def _credit(fields: Fields, name: str, version: int) -> str:
    try:
        text = typed(stated_credits(fields).get(name, ""), str, f'"{name}"')
        return check_name(f'"{name}"', " ".join(text.split()))
    except InputError:
        if version >= _FIRST_VERSION_WITH_CREDITS:
            raise
        return ""  # it was only a note then, and could hold anything
