"""The player's settings and their file. One bad value costs only that value."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any

from game.errors import InputError
from game.formats import document
from game.language import _
from game.storage.disk.stored_file import PartlyReadError

VERSION = 1  # a new setting needs no new version; a changed meaning does
_MAX_NESTING = 32
RANGES = {
    "music_percent": (0, 100),
    "effects_percent": (0, 100),
    "dead_zone_percent": (10, 80),
    "speed_percent": (50, 100),
    "window_width": (0, 16384),
    "window_height": (0, 16384),
    "window_x": (-(10**6), 10**6),
    "window_y": (-(10**6), 10**6),
    "window_display": (0, 1000),
}


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = field(default_factory=lambda: os.environ.get("SteamDeck") == "1")  # noqa: SIM112
    window_width: int = 0  # 0 fits the desktop
    window_height: int = 0
    window_x: int = 0
    window_y: int = 0
    window_display: int = 0  # from 1; 0 until the window has been moved
    maximised: bool = False
    vsync: bool = True  # where the graphics card is quick enough
    language: str = ""  # such as "ru"; with none, the desktop's
    larger_text: bool = False
    music_percent: int = 70
    effects_percent: int = 100
    muted: bool = False

    keep_running: bool = False
    dead_zone_percent: int = 35
    rumble: bool = True
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by action, where not the default
    buttons: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    speed_percent: int = 100
    endless_lives: bool = False
    calm: bool = False
    route_hint: bool = False
    enemy_routes: bool = True  # the next few steps of a near hunter
    whole_routes: bool = False  # with `enemy_routes`: all of every hunter's, and its search
    ghost: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    player_name: str = ""  # on a challenge or a pack
    look: str = "ember"  # of the flame and its train

    # Keys that a later release or the player added to the file. They are written back as found.
    unknown: document.Fields = field(default_factory=dict, compare=False)
    # The file as it was read, so that a change leaves the player's comments and layout alone.
    text: str = field(default="", compare=False, repr=False)

    @property
    def assisted(self) -> bool:
        """Whether an assist makes the game easier, as opposed to easier to see."""
        return self.speed_percent < 100 or self.endless_lives or self.calm or self.route_hint


_NAMES = tuple(setting.name for setting in fields(Settings) if setting.compare)


def dump_settings(settings: Settings) -> bytes:
    known = {name: getattr(settings, name) for name in _NAMES}
    with suppress(InputError):  # there is no text yet, or it cannot take the change
        data = _edited(settings.text, json.loads(json.dumps(known))).encode()
        if load_settings(data) == settings:
            return data
    return document.dump("settings", VERSION, {**known, **settings.unknown})


def _edited(text: str, known: document.Fields) -> str:
    from game.formats.json_text import changed, find_document  # not needed at launch

    parts = find_document(text)
    found = document.load_object(parts.alone, "settings")
    old = {name: found[name] if _is_readable(found, name) else None for name in _NAMES if name in found}
    return "".join(parts._replace(document=changed(parts.document, old, known)))


def load_settings(data: bytes) -> Settings:
    found = document.load(data, "settings", VERSION)
    unknown = {name: value for name, value in found.items() if name not in (*_NAMES, "format", "version")}
    if _is_too_deep(unknown, _MAX_NESTING):
        raise InputError(_("the nesting is too deep"))
    bad = [name for name in _NAMES if name in found and not _is_readable(found, name)]
    values = {name: _setting(found, name) for name in _NAMES if name in found and name not in bad}
    text = data.decode(json.detect_encoding(data)).replace("\r\n", "\n")
    settings = Settings(**values, unknown=unknown, text=text)
    if bad:
        words = _("Some settings could not be read, and are as they were before: {names}.")
        raise PartlyReadError(
            words.format(names=", ".join(bad[:5])), partial(_salvaged, settings, found, bad)
        )
    return settings


def _is_readable(found: document.Fields, name: str) -> bool:
    try:
        _setting(found, name)
    except InputError:
        return False
    return True


def _setting(found: document.Fields, name: str) -> Any:
    if name in RANGES:
        return document.number(found, name, *RANGES[name])
    if isinstance(default := getattr(Settings(), name), bool | str):
        return document.field(found, name, type(default))
    bindings = _readable_bindings(found, name)
    if len(bindings) < len(document.field(found, name, dict)):
        raise InputError("an action's controls are not a list of names")
    return bindings


def _readable_bindings(found: document.Fields, name: str) -> dict[str, tuple[str, ...]]:
    in_case = str.upper if name == "keys" else str.lower
    return {
        action: tuple(in_case(control.strip()) for control in controls)
        for action, controls in document.field(found, name, dict).items()
        if isinstance(controls, list) and all(isinstance(control, str) for control in controls)
    }


def _salvaged(settings: Settings, found: document.Fields, bad: list[str], last_good: Settings) -> Settings:
    values = {name: getattr(last_good, name) for name in bad}
    for name in ("keys", "buttons"):
        if name in bad and isinstance(found[name], dict):
            former = {action: each for action, each in values[name].items() if action in found[name]}
            values[name] = former | _readable_bindings(found, name)
    return replace(settings, **values)


def _is_too_deep(value: object, room: int) -> bool:
    """Writing JSON takes more of the stack than reading it, so not all that was read can be written back."""
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room < 0 or any(_is_too_deep(each, room - 1) for each in inside)
