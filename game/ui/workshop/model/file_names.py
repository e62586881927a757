"""Checks a typed file name: it may hold no path, and must be valid on every operating system."""

import re
import string

from game.errors import InputError
from game.language import _

ON_SCREEN = string.ascii_lowercase + string.digits + "-_"
LONGEST_NAME = 40
_FORBIDDEN = '<>:"/\\|?*'
_WINDOWS_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def file_name(typed: str, extension: str) -> str:
    """Raises InputError to say what is wrong with it."""
    stem = typed.strip()
    if stem.lower().endswith(extension):
        stem = stem[: -len(extension)].rstrip()
    if not stem:
        raise InputError(_("Give it a name."))
    if not all(map(_is_allowed, stem)):
        raise InputError(_("A name cannot hold any of  {signs}").format(signs=" ".join(_FORBIDDEN)))
    if stem.startswith(".") or stem.endswith("."):
        raise InputError(_("A name cannot begin or end with a dot."))
    if _WINDOWS_DEVICE.fullmatch(stem):
        raise InputError(_("Windows keeps that name for a device. Choose another."))
    return stem + extension


def suggestion(name: str) -> str:
    """The usable part of a name that came from somebody else's file."""
    return "".join(filter(_is_allowed, name))[:LONGEST_NAME].strip(". ")


def _is_allowed(character: str) -> bool:
    return character.isprintable() and character not in _FORBIDDEN
