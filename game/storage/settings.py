"""The player's settings and their file. One bad value costs only that value."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from game.errors import InputError
from game.formats import document
from game.storage.stored import PartlyReadError

VERSION = 1
RANGES = {
    "music_percent": (0, 100),
    "effects_percent": (0, 100),
    "dead_zone_percent": (10, 80),
    "speed_percent": (50, 100),
    "window_width": (0, 16384),
    "window_height": (0, 16384),
}


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = False
    window_width: int = 0  # 0 fits the desktop
    window_height: int = 0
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
    enemy_routes: bool = True
    ghost: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False

    @property
    def assisted(self) -> bool:
        """Whether an assist makes the game easier, as opposed to easier to see."""
        return self.speed_percent < 100 or self.endless_lives or self.calm or self.route_hint


def dump_settings(settings: Settings) -> bytes:
    return document.dump("settings", VERSION, asdict(settings))


def load_settings(data: bytes) -> Settings:
    found = document.load(data, "settings", VERSION)
    defaults, values, bad = Settings(), dict[str, Any](), list[str]()
    for name in (setting.name for setting in fields(Settings) if setting.name in found):
        try:
            if name in RANGES:
                values[name] = document.number(found, name, *RANGES[name])
            elif isinstance(getattr(defaults, name), bool):
                values[name] = document.field(found, name, bool)
            else:
                values[name] = _bindings(document.field(found, name, dict), name, bad)
        except InputError:
            bad.append(name)
    settings = replace(defaults, **values)
    if bad:
        raise PartlyReadError(
            f"{', '.join(bad[:5])} could not be read, and went back to the default.", settings
        )
    return settings


def _bindings(found: document.Fields, name: str, bad: list[str]) -> dict[str, tuple[str, ...]]:
    bindings = {}
    for action, controls in found.items():
        if isinstance(controls, list) and all(isinstance(control, str) for control in controls):
            in_case = str.upper if name == "keys" else str.lower
            bindings[action] = tuple(in_case(control.strip()) for control in controls)
        else:
            bad.append(f"{name} for {document.shown(action)}")
    return bindings
