"""What controls are called: in the settings file, and on the player's own keyboard."""

import re
from enum import auto
from functools import cache

import pygame

from game.quick_enum import QuickEnum
from game.ui.input.actions import Control, Device

SCANCODES = {
    name.removeprefix("KSCAN_"): getattr(pygame, name) for name in dir(pygame) if name.startswith("KSCAN_")
}
_KEY_NAMES = {scancode: name for name, scancode in sorted(SCANCODES.items(), reverse=True)}
_SCANCODE_COUNT = 512
_ALPHABETS = (range(0x21, 0x180), range(0x370, 0x700), range(0xE00, 0xE60), range(0x10D0, 0x1100))
_KEY_LABELS = {
    "RETURN": "Enter",
    "ESCAPE": "Esc",
    "KP_ENTER": "Num Enter",
    "LSHIFT": "Left Shift",
    "RSHIFT": "Right Shift",
    "PAGEUP": "Page Up",
    "PAGEDOWN": "Page Down",
}
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_KEY_LABELS |= {way.upper(): arrow for way, arrow in _ARROWS.items()}

PAD_LABELS = {
    **{name: name.upper() for name in ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "l3", "r3")},
    **{name: name.title() for name in ("start", "select")},
    **{f"dpad-{way}": f"Pad {arrow}" for way, arrow in _ARROWS.items()},
    **{f"button-{number}": f"Button {number + 1}" for number in range(10, 32)},
}


class PadFamily(QuickEnum):
    """Whose marks are on a pad's buttons. Most makers copy the first."""

    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


_VENDORS = {"4c05": PadFamily.PLAYSTATION, "7e05": PadFamily.NINTENDO}  # as a GUID spells their USB ids
_FAMILY_WORDS = {
    PadFamily.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    PadFamily.NINTENDO: ("nintendo", "switch", "joy-con"),
}
# SDL reports Nintendo's face buttons by their letters, wherever they sit, so those need no row.
_FAMILY_LABELS: dict[PadFamily, dict[str, str]] = {
    PadFamily.XBOX: {},
    PadFamily.PLAYSTATION: {
        **{"a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle"},
        **{"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "start": "Options", "select": "Share"},
    },
    PadFamily.NINTENDO: {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "start": "Plus", "select": "Minus"},
}


def family_of(guid: str, name: str) -> PadFamily:
    named = (family for family, words in _FAMILY_WORDS.items() if any(word in name.lower() for word in words))
    return _VENDORS.get(guid[8:12]) or next(named, PadFamily.XBOX)


def key_name(scancode: int) -> str:
    return _KEY_NAMES.get(scancode, f"KEY_{scancode}")


def is_known(control: Control) -> bool:
    device, name = control
    if device is Device.PAD:
        return name in PAD_LABELS
    return name in SCANCODES or (name.startswith("KEY_") and name[4:].isdigit())


def label(control: Control, family: PadFamily = PadFamily.XBOX) -> str:
    device, name = control
    if device is Device.PAD:
        return _FAMILY_LABELS[family].get(name) or PAD_LABELS[name]
    words = re.sub("^KP_?", "NUM ", name).replace("_", " ").title()
    return _KEY_LABELS.get(name) or printed_on_keys().get(SCANCODES.get(name, 0)) or words


@cache
def printed_on_keys() -> dict[int, str]:
    """The character on each key, by scancode. Clear the cache when the layout changes."""
    # pygame cannot look up a scancode's character, but the type behind `get_pressed` looks up the reverse.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    characters = {scancode_of[code]: chr(code) for alphabet in _ALPHABETS for code in alphabet}
    return {
        scancode: character.upper() if len(character.upper()) == 1 else character
        for scancode, character in characters.items()
        if scancode and character.isprintable()
    }
