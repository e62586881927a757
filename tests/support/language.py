"""A made-up language with no Latin letters, whose catalogue holds just what Babel extracts from the game."""

import json
import re
import string
from functools import cache
from gettext import NullTranslations
from importlib.resources import files
from pathlib import Path

from babel.messages.extract import extract_from_file

import game

_LETTERS = "абцдефгхижклмнопщрстувшчыз"
_CIPHER = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


def sources():
    """The modules that have text to translate."""
    modules = Path(game.__file__).parent.rglob("*.py")
    return [path for path in modules if "from game.language import" in path.read_text(encoding="utf-8")]


@cache
def messages():
    found = set()
    for path in sources():
        for _line, message, _comments, _context in extract_from_file("python", path):
            found.update([message] if isinstance(message, str) else filter(None, message))
    return found | pack_messages()


def pack_messages():
    """The titles and hints of the packs that come with the game."""
    packs = [json.loads(path.read_bytes()) for path in (files("labyrun_assets") / "packs").iterdir()]
    levels = [each for pack in packs for each in pack["levels"]]
    titles = [holder["title"] for holder in (*packs, *(each["level"] for each in levels))]
    return {*titles, *(each["hint"] for each in levels if "hint" in each)}


class PseudoLanguage(NullTranslations):
    def gettext(self, message):
        if message not in messages():
            return message
        parts = re.split(r"(\{.*?\})", message)
        return "".join(part if part.startswith("{") else part.translate(_CIPHER) for part in parts)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)
