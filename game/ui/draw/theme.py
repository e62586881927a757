"""Shared colours and text sizes, and each zone's theme. A scene keeps its own layout's measurements."""

from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from game.campaigns.names import zone_name

Colour = tuple[int, int, int]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
NIGHT = (6, 9, 20)
PANEL = (14, 20, 42)
RAISED = (30, 42, 80)
RULE = (58, 74, 122)
INK = (240, 246, 255)
QUIET = (158, 174, 212)
FAINT = (104, 118, 158)
GOLD = (255, 214, 68)  # in a level, only for what advances it now
EMBER = (255, 160, 44)
FIRE = (255, 122, 36)  # the flame, its sparks and its blaze
MINT = (76, 240, 176)
ICE = (170, 230, 255)
DASH = (120, 236, 255)
DANGER = (255, 92, 120)
RED = (255, 64, 76)  # on the floor, where danger will be

# Text sizes, in the units of a Canvas.
HUGE, TITLE, LARGE, BODY, SMALL, TINY = 60, 44, 30, 22, 18, 14


@dataclass(frozen=True)
class Theme:
    """A zone's look, from assets/themes.toml."""

    key: str
    void: Colour
    ground: Colour
    edge: Colour
    core: Colour
    glow: Colour
    litter: Colour
    top: Colour
    accent: Colour
    material: str
    ambience: str

    @property
    def name(self) -> str:
        return zone_name(self.key)


def theme_named(key: str, high_contrast: bool = False) -> Theme:
    """A level from a file may name any theme; an unknown one gets the first."""
    themes = _themes()
    theme = themes[key] if key in themes and key != "contrast" else next(iter(themes.values()))
    return replace(themes["contrast"], key=theme.key) if high_contrast else theme


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def dimmed(colour: Colour, share: float) -> Colour:
    return int(colour[0] * share), int(colour[1] * share), int(colour[2] * share)


def css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


@cache
def _themes() -> dict[str, Theme]:
    import tomllib  # not needed until a maze is drawn

    tables = tomllib.loads((files("labyrun_assets") / "themes.toml").read_text(encoding="utf-8"))
    for table in tables.values():
        for name in ("void", "ground", "edge", "core", "glow", "litter", "top", "accent"):
            table[name] = tuple(bytes.fromhex(table[name][1:]))
    return {key: Theme(key, **table) for key, table in tables.items()}
