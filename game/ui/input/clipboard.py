"""Pasting."""

import pygame

from game.errors import InputError
from game.language import _
from game.ui.input.actions import Input, Press


def asks_to_paste(received: Input) -> bool:
    return isinstance(received, Press) and received.shortcut in ("Ctrl+V", "Ctrl+Shift+V", "Shift+INSERT")


def clipboard_text() -> str:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        raise InputError(_("The clipboard cannot be read.")) from None
    if not text.strip():
        raise InputError(_("There is no text on the clipboard."))
    return text
