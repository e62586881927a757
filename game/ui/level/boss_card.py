"""The card that presents a boss, or its next phase: eyes in the dark, and then all of it, with its name.

It lies across the maze, so it shows only while the game stands still.
"""

import math
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise

from pygame import BLEND_ADD, FRect, Rect, Surface

from game.rules.level import Level
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, ease_out
from game.ui.draw.mural import Mural
from game.ui.draw.sprites import Pose, halo, halo_rows, sprite
from game.ui.draw.theme import Colour
from game.ui.draw.warming import breakable, rehearse
from game.ui.level.actors import Mood, actor, shine, stamp
from game.ui.level.boss_looks import aura, boss_look, marks, power_look
from game.ui.level.boss_state import has_phases
from game.ui.level.walls import fill_around
from game.work import Work

_HEIGHT = 300
_PORTRAIT = 270
_PORTRAIT_LEFT, _WORDS_LEFT = -250, -80  # of the middle
_WORDS_WIDTH = 520
_RAYS = 14
_GROUND_GLOW, _GROUND_BANDS = 230, 6
_GLOW_STEPS = 4
_OPENING_SECONDS = 0.22
_ROAR_SECONDS = 0.6


@dataclass(frozen=True)
class Card:
    sprite: str
    marks: Pose
    aura: Colour
    heading: str
    title: str
    warning: str
    pips: tuple[int, int]  # wounds that it can still take, of how many


def card_for(level: Level, wounds: int) -> Card:
    boss, power, total = boss_look(level), power_look(level, wounds), len(level.boss_phases)
    heading, title, warning = boss.epithet, boss.name, power.warning
    if wounds:
        heading, title = f"{boss.name}: phase {wounds + 1} of {total}", power.title
    elif has_phases(level):
        warning = f"It has {total} shapes, and each must burn"
    return Card(
        boss.sprite,
        marks(level, wounds),
        aura(level, wounds),
        heading,
        title,
        warning,
        (total - wounds, total),
    )


def draw_card(canvas: Canvas, card: Card, age: float, reveal_at: float, seconds: float, lively: bool) -> None:
    """It opens, shows only eyes until `reveal_at`, and has shut again after `seconds`."""
    surface, is_revealed = canvas.surface, age >= reveal_at
    opened = ease_out(min(age, seconds - age) / _OPENING_SECONDS) if lively else 1
    box = Rect(0, 0, surface.width, max(1, canvas.pixels(_HEIGHT))).move_to(center=surface.get_rect().center)
    canvas.cover(box)
    shown = Rect(0, 0, box.width, round(box.height * opened)).move_to(center=box.center)
    surface.set_clip(shown)
    x, y, pixels = box.centerx + canvas.pixels(_PORTRAIT_LEFT), box.centery, canvas.pixels(_PORTRAIT)
    if is_revealed:
        _ground(card.aura, canvas).draw(surface, box.topleft)
        _draw_words(canvas, card, box.top / canvas.unit)
        force = max(0.0, 1 - (age - reveal_at) / _ROAR_SECONDS) * canvas.pixels(12) * lively
        at = x + round(force * math.sin(age * 60)), y + round(force * math.cos(age * 47))
        stamp(surface, _portrait(card, pixels), at)
    else:
        fill_around(surface, box, Rect(), theme.BLACK)
        shine(surface, _glow(card, math.ceil(_GLOW_STEPS * age / reveal_at)), pixels // 3, (x, y))
        stamp(surface, _glare(card, pixels), (x, y))
    surface.set_clip(None)
    line = max(1, canvas.pixels(3))
    for edge in (shown.top, shown.bottom - line):
        surface.fill(card.aura, (0, edge, box.width, line))


def prepare_card(canvas: Canvas, card: Card) -> Work[None]:
    """It draws on the canvas."""
    yield from rehearse(partial(_ground, card.aura, canvas))
    yield from rehearse(partial(_prepare_parts, canvas, card))


def _prepare_parts(canvas: Canvas, card: Card) -> None:
    pixels = canvas.pixels(_PORTRAIT)
    _portrait(card, pixels)
    _draw_words(canvas, card, 0)
    if card.pips[0] == card.pips[1]:  # only an unhurt boss enters as eyes in the dark
        _glare(card, pixels)
        for step in range(_GLOW_STEPS + 1):
            halo(_glow(card, step), pixels // 3)


def _glare(card: Card, pixels: int) -> Surface:
    return sprite("glare", pixels * 2 // 3, (), card.aura)


def _glow(card: Card, step: int) -> Colour:
    return theme.dimmed(card.aura, step / 12)


@lru_cache(6)
def _portrait(card: Card, pixels: int) -> Surface:
    return actor(card.sprite, pixels, None, False, Mood.ALARMED, 0, card.marks)


def _ground(colour: Colour, canvas: Canvas) -> Mural:
    width, height = canvas.surface.width, max(1, canvas.pixels(_HEIGHT))
    tops = [height * band // _GROUND_BANDS for band in range(_GROUND_BANDS + 1)]
    bands = [(_ground_band(colour, width, canvas.unit, top, bottom), top) for top, bottom in pairwise(tops)]
    return Mural(width, height, bands)


@lru_cache(6 * _GROUND_BANDS)
@breakable
def _ground_band(colour: Colour, width: int, unit: float, top: int, bottom: int) -> Surface:
    """Rays from behind the portrait."""
    band = Surface((width, bottom - top))
    ground = Mural(width, round(_HEIGHT * unit), [(band, top)])
    x, y = round(width / 2 + _PORTRAIT_LEFT * unit), ground.height // 2
    band.fill(theme.dimmed(colour, 0.05))
    for ray in range(_RAYS):
        angles = (math.tau * (ray + edge) / _RAYS for edge in (0.3, 0.7))
        ends = [(x + width * math.cos(angle), y + width * math.sin(angle)) for angle in angles]
        ground.polygon(theme.dimmed(colour, 0.11), [(x, y), *ends])
    radius = round(_GROUND_GLOW * unit)  # it reaches past the card's top and bottom
    glow = halo_rows(theme.dimmed(colour, 0.55), radius, range(top - y + radius, bottom - y + radius))
    band.blit(glow, (x - radius, 0), None, BLEND_ADD)
    return band


def _draw_words(canvas: Canvas, card: Card, top: float) -> None:
    left, write = canvas.width / 2 + _WORDS_LEFT, partial(canvas.text, max_width=_WORDS_WIDTH)
    write(card.heading.upper(), (left, top + 66), theme.BODY, card.aura, bold=True)
    write(card.title, (left - 4, top + 124), theme.HUGE * 1.35, theme.WHITE, bold=True)
    canvas.panel(FRect(left, top + 178, 120, 3), card.aura, None)
    write(card.warning, (left, top + 206), theme.BODY)
    for pip in range(card.pips[1]):
        name = "boss_pip" if pip < card.pips[0] else "boss_pip_lost"
        canvas.sprite(name, (left + 18 + 42 * pip, top + 252), 38)
