"""What controls are called: in the settings file, and on the player's own keyboard."""

from enum import auto
from functools import cache

import pygame

from game.language import NC_, _
from game.quick_enum import QuickEnum
from game.ui.input.actions import Control, Device
from game.ui.input.keys import SCANCODES

_SCANCODE_COUNT = 512
_ALPHABETS = (range(0x21, 0x180), range(0x370, 0x700), range(0xE00, 0xE60), range(0x10D0, 0x1100))
_KEY_LABELS = {  # a translation keeps what is printed on the keyboards of that language
    "RETURN": NC_("key", "Enter"),
    "KP_ENTER": NC_("key", "Num Enter"),
    "ESCAPE": NC_("key", "Esc"),
    "SPACE": NC_("key", "Space"),
    "TAB": NC_("key", "Tab"),
    "BACKSPACE": NC_("key", "Backspace"),
    "CAPSLOCK": NC_("key", "Caps Lock"),
    "INSERT": NC_("key", "Ins"),
    "DELETE": NC_("key", "Del"),
    "HOME": NC_("key", "Home"),
    "END": NC_("key", "End"),
    "PAGEUP": NC_("key", "Page Up"),
    "PAGEDOWN": NC_("key", "Page Down"),
    "LSHIFT": NC_("key", "Left Shift"),
    "RSHIFT": NC_("key", "Right Shift"),
    "LCTRL": NC_("key", "Left Ctrl"),
    "RCTRL": NC_("key", "Right Ctrl"),
    "LALT": NC_("key", "Left Alt"),
    "RALT": NC_("key", "Right Alt"),
    "LGUI": NC_("key", "Left System"),
    "RGUI": NC_("key", "Right System"),
    "APPLICATION": NC_("key", "Menu"),
    "PRINTSCREEN": NC_("key", "Print Screen"),
    "SCROLLLOCK": NC_("key", "Scroll Lock"),
    "NUMLOCKCLEAR": NC_("key", "Num Lock"),
    "PAUSE": NC_("key", "Pause"),
}
_NUMBER_PAD_SIGNS = {"PLUS": "+", "MINUS": "-", "MULTIPLY": "*", "DIVIDE": "/", "PERIOD": ".", "EQUALS": "="}
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_PLAIN_LABELS = {"start": NC_("pad button", "Start"), "select": NC_("pad button", "Select")}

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
        **{
            "a": NC_("pad button", "Cross"),
            "b": NC_("pad button", "Circle"),
            "x": NC_("pad button", "Square"),
            "y": NC_("pad button", "Triangle"),
        },
        **{"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2"},
        **{"start": NC_("pad button", "Options"), "select": NC_("pad button", "Share")},
    },
    PadFamily.NINTENDO: {
        **{"a": "B", "b": "A", "x": "Y", "y": "X"},
        **{
            "lb": "L",
            "rb": "R",
            "lt": "ZL",
            "rt": "ZR",
            "start": NC_("pad button", "Plus"),
            "select": NC_("pad button", "Minus"),
        },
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
    return _(_FAMILY_LABELS[family].get(name, "")) or _(_PLAIN_LABELS.get(name, "")) or name.upper()


def _key_label(name: str) -> str:
    if name in _KEY_LABELS:
        return _(_KEY_LABELS[name])
    if name.startswith("KP"):
        key = name.removeprefix("KP").removeprefix("_")
        return _("Num {key}").format(key=_NUMBER_PAD_SIGNS.get(key, key))
    printed = _ARROWS.get(name.lower()) or printed_on_keys().get(SCANCODES.get(name, 0))
    if not printed and name.startswith("KEY_"):
        return _("Key {number}").format(number=name.removeprefix("KEY_"))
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
