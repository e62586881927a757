"""Which language the window speaks, and how large its text is."""

import os
import re

import pygame

from game import language
from game.storage.settings import Settings
from game.ui.draw import text
from game.ui.draw.cache import PICTURES


def apply_language(settings: Settings) -> None:
    """A language that this release lacks is passed over, and stays in the settings."""
    code = _known(settings.language) or desktop_language()
    if (code, settings.larger_text) != (language.spoken(), text.is_larger()):
        language.speak(code)
        text.set_larger(settings.larger_text)
        PICTURES.clear()


def desktop_language() -> str:
    """SDL ignores LC_ALL and puts LANG before LANGUAGE, so it is asked only where none is set."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    if not any(wanted):
        wanted = [each["language"] for each in pygame.system.get_pref_locales()]
    return next(filter(None, map(_known, wanted)), language.ENGLISH)


def _known(locale: str) -> str | None:
    """Any country's form of a language gets the one catalogue: "es_MX.UTF-8" gives "es"."""
    return next((code for code in language.LANGUAGES if _root(code) == _root(locale)), None)


def _root(locale: str) -> str:
    return re.split(r"[-_.@]", locale.strip().lower())[0]
