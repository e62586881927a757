"""Which key an event is about. Letters go by position, so that WASD keeps its shape on every layout."""

import pygame

SCANCODES = {
    name.removeprefix("KSCAN_"): getattr(pygame, name) for name in dir(pygame) if name.startswith("KSCAN_")
}
_BY_POSITION = {scancode: name for name, scancode in sorted(SCANCODES.items(), reverse=True)}
# People move these about, as by swapping Esc and Caps Lock, and expect them to follow.
_BY_MEANING = {
    getattr(pygame, f"K_{name}"): name
    for name in ("ESCAPE", "CAPSLOCK", "BACKSPACE", "DELETE", "RETURN", "TAB", "INSERT")
}
_LATIN = range(0x21, 0x370)


def key_of(event: pygame.Event) -> str:
    return _BY_MEANING.get(event.key) or _BY_POSITION.get(event.scancode, f"KEY_{event.scancode}")


def shortcut_of(event: pygame.Event) -> str:
    """Such as "Ctrl+V" or "Shift+INSERT", by the letter on the key. Cmd counts as Ctrl.

    A layout with no Latin letters has them where a US keyboard does, as in other programs.
    """
    if event.mod & pygame.KMOD_ALT:  # AltGr, which types letters, may come as Ctrl and Alt
        return ""
    ctrl = "Ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) else ""
    shift = "Shift+" if event.mod & pygame.KMOD_SHIFT else ""
    key = chr(event.key).upper() if event.key in _LATIN else key_of(event)
    return ctrl + shift + key if ctrl or shift else ""
