"""Pasting."""

import pygame

from game.errors import InputError
from game.ui.input.actions import Device, Input, Press


def asks_to_paste(received: Input) -> bool:
    match received:
        case Press(_, (Device.KEYBOARD, "V")):
            return bool(pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_META))
        case Press(_, (Device.KEYBOARD, "INSERT")):
            return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
    return False


def clipboard_text() -> str:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        raise InputError("The clipboard cannot be read.") from None
    if not text.strip():
        raise InputError("There is no text on the clipboard.")
    return text
