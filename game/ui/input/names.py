"""What controls are called: in the settings file, and on the player's own keyboard."""

from enum import auto
from functools import cache

import pygame

from game.language import N_, _
from game.quick_enum import QuickEnum
from game.ui.input.actions import Control, Device
from game.ui.input.keys import SCANCODES

_SCANCODE_COUNT = 512
_ALPHABETS = (range(0x21, 0x180), range(0x370, 0x700), range(0xE00, 0xE60), range(0x10D0, 0x1100))
_KEY_LABELS = {
    "RETURN": N_("Enter"),
    "KP_ENTER": N_("Num Enter"),
    "ESCAPE": N_("Esc"),
    "SPACE": N_("Space"),
    "TAB": N_("Tab"),
    "BACKSPACE": N_("Backspace"),
    "CAPSLOCK": N_("Caps Lock"),
    "INSERT": N_("Ins"),
    "DELETE": N_("Del"),
    "HOME": N_("Home"),
    "END": N_("End"),
    "PAGEUP": N_("Page Up"),
    "PAGEDOWN": N_("Page Down"),
    "LSHIFT": N_("Left Shift"),
    "RSHIFT": N_("Right Shift"),
    "LCTRL": N_("Left Ctrl"),
    "RCTRL": N_("Right Ctrl"),
    "LALT": N_("Left Alt"),
    "RALT": N_("Right Alt"),
}
_NUMBER_PAD_SIGNS = {"PLUS": "+", "MINUS": "-", "MULTIPLY": "*", "DIVIDE": "/", "PERIOD": ".", "EQUALS": "="}
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}

PAD_BUTTONS = (
    *("a", "b", "x", "y", "lb", "rb", "lt", "rt", "l3", "r3", "start", "select"),
    *(f"dpad-{way}" for way in _ARROWS),
    *(f"button-{number}" for number in range(10, 32)),
)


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
# Buttons are named by their place on an Xbox pad. Nintendo has the same letters in other places.
_FAMILY_LABELS: dict[PadFamily, dict[str, str]] = {
    PadFamily.XBOX: {},
    PadFamily.PLAYSTATION: {
        **{"a": N_("Cross"), "b": N_("Circle"), "x": N_("Square"), "y": N_("Triangle")},
        **{"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "start": "Options", "select": "Share"},
    },
    PadFamily.NINTENDO: {
        **{"a": "B", "b": "A", "x": "Y", "y": "X"},
        **{"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "start": N_("Plus"), "select": N_("Minus")},
    },
}


def family_of(guid: str, name: str) -> PadFamily:
    named = (family for family, words in _FAMILY_WORDS.items() if any(word in name.lower() for word in words))
    return _VENDORS.get(guid[8:12]) or next(named, PadFamily.XBOX)


def is_known(control: Control) -> bool:
    device, name = control
    if device is Device.PAD:
        return name in PAD_BUTTONS
    return name in SCANCODES or (name.startswith("KEY_") and name[4:].isdigit())


def label(control: Control, family: PadFamily = PadFamily.XBOX) -> str:
    device, name = control
    return _button_label(name, family) if device is Device.PAD else _key_label(name)


def _button_label(name: str, family: PadFamily) -> str:
    kind, _dash, which = name.partition("-")
    if kind == "dpad":
        return _("Pad {arrow}").format(arrow=_ARROWS[which])
    if kind == "button":
        return _("Button {number}").format(number=int(which) + 1)
    return _(_FAMILY_LABELS[family].get(name, "")) or (name.upper() if len(name) <= 2 else name.title())


def _key_label(name: str) -> str:
    if name in _KEY_LABELS:
        return _(_KEY_LABELS[name])
    if name.startswith("KP"):
        key = name.removeprefix("KP").removeprefix("_")
        return _("Num {key}").format(key=_NUMBER_PAD_SIGNS.get(key, key))
    printed = _ARROWS.get(name.lower()) or printed_on_keys().get(SCANCODES.get(name, 0))
    return printed or name.replace("_", " ").title()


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
