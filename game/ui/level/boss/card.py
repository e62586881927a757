"""The card that presents a boss, or its next phase: eyes in the dark, and then all of it, with its name.

It lies across the maze, so it shows only while the game stands still.
"""

import math
from dataclasses import dataclass
from functools import partial

from pygame import BLEND_ADD, FRect, Rect, Surface, draw

from game.language import _, ngettext
from game.rules.level import Level
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas, ease_out
from game.ui.draw.sprites import Pose, halo, shine, sprite, stamp
from game.ui.draw.theme import Colour
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.boss.kinds import fight_look
from game.ui.level.ground.chunks import fill_around
from game.ui.level.looks.bosses import aura, boss_look, marks, power_look
from game.ui.level.queries import has_phases
from game.ui.sound.effects import Effect
from game.ui.sound.speaker import Speaker
from game.work import Work

_HEIGHT = 300
_PORTRAIT = 270
_PORTRAIT_LEFT, _WORDS_LEFT = -250, -80  # of the middle
_WORDS_WIDTH = 520
_RAYS = 14
_GROUND_GLOW = 230
_GLOW_STEPS = 4
_OPENING_SECONDS = 0.22
_ROAR_SECONDS = 0.6

_FIRST_SECONDS = (0.9, 3.6)  # until the reveal, and in all
_RETRY_SECONDS = (0.0, 1.2)


@dataclass(frozen=True)
class Card:
    sprite: str
    marks: Pose
    aura: Colour
    heading: str
    title: str
    warning: str
    pip: str  # a sprite
    pips: tuple[int, int]  # wounds that it can still take, of how many


def card_for(level: Level, wounds: int) -> Card:
    boss, power, total = boss_look(level), power_look(level, wounds), len(level.boss_phases)
    heading, title, warning = _(boss.epithet), _(boss.name), _(power.warning)
    if level.boss:
        warning = fight_look(level).aim_in(level)
    if wounds:
        heading = _("{name}: phase {number} of {total}").format(
            name=_(boss.name), number=wounds + 1, total=total
        )
        title = _(power.title)
    elif has_phases(level):
        warning = ngettext(
            "It has {count} shape, which must burn", "It has {count} shapes, and each must burn", total
        ).format(count=total)
    pip, pips = boss.sprite if level.boss else "boss_pip", (total - wounds, total)
    return Card(boss.sprite, marks(level, wounds), aura(level, wounds), heading, title, warning, pip, pips)


def draw_card(canvas: Canvas, card: Card, age: float, reveal_at: float, seconds: float, lively: bool) -> None:
    """It opens, shows only eyes until `reveal_at`, and has shut again after `seconds`."""
    surface, is_revealed = canvas.surface, age >= reveal_at
    opened = ease_out(min(age, seconds - age) / _OPENING_SECONDS) if lively else 1
    box = Rect((0, 0), _size(canvas)).move_to(center=surface.get_rect().center)
    shown = Rect(0, 0, box.width, round(box.height * opened)).move_to(center=box.center)
    surface.set_clip(shown)
    x, y, pixels = box.centerx + canvas.pixels(_PORTRAIT_LEFT), box.centery, canvas.pixels(_PORTRAIT)
    if is_revealed:
        surface.blit(_ground(card.aura, box.size, canvas.unit), box)
        _draw_words(canvas, card, box.top / canvas.unit)
        force = max(0.0, 1 - (age - reveal_at) / _ROAR_SECONDS) * canvas.pixels(12) * lively
        at = x + round(force * math.sin(age * 60)), y + round(force * math.cos(age * 47))
        stamp(surface, _portrait(card, pixels), at)
    else:
        fill_around(surface, box, Rect(), theme.BLACK)
        glow = theme.dimmed(card.aura, math.ceil(_GLOW_STEPS * age / reveal_at) / 12)
        shine(surface, glow, pixels // 3, (x, y))
        stamp(surface, sprite("glare", pixels * 2 // 3, (), card.aura), (x, y))
    surface.set_clip(None)
    line = max(1, canvas.pixels(3))
    for edge in (shown.top, shown.bottom - line):
        surface.fill(card.aura, (0, edge, box.width, line))


def preload_card(canvas: Canvas, card: Card) -> Work[None]:
    yield
    _ground(card.aura, _size(canvas), canvas.unit)
    yield
    _portrait(card, canvas.pixels(_PORTRAIT))


def _size(canvas: Canvas) -> tuple[int, int]:
    return round(canvas.width * canvas.unit), max(1, canvas.pixels(_HEIGHT))


def _portrait(card: Card, pixels: int) -> Surface:
    return actor(card.sprite, pixels, None, False, Mood.ALARMED, 0, card.marks)


@cached
def _ground(colour: Colour, size: tuple[int, int], unit: float) -> Surface:
    """Rays from behind the portrait."""
    ground, (width, height) = Surface(size), size
    x, y = round(width / 2 + _PORTRAIT_LEFT * unit), height // 2
    ground.fill(theme.dimmed(colour, 0.05))
    for ray in range(_RAYS):
        angles = (math.tau * (ray + edge) / _RAYS for edge in (0.3, 0.7))
        ends = [(x + width * math.cos(angle), y + width * math.sin(angle)) for angle in angles]
        draw.polygon(ground, theme.dimmed(colour, 0.11), [(x, y), *ends])
    stamp(ground, halo(theme.dimmed(colour, 0.55), round(_GROUND_GLOW * unit)), (x, y), BLEND_ADD)
    return ground


def _draw_words(canvas: Canvas, card: Card, top: float) -> None:
    left, write = canvas.width / 2 + _WORDS_LEFT, partial(canvas.text, max_width=_WORDS_WIDTH)
    write(card.heading.upper(), (left, top + 66), theme.BODY, card.aura, bold=True)
    write(card.title, (left - 4, top + 124), theme.HUGE * 1.35, theme.WHITE, bold=True)
    canvas.panel(FRect(left, top + 178, 120, 3), card.aura, None)
    write(card.warning, (left, top + 206), theme.BODY)
    for pip in range(card.pips[1]):
        name = card.pip if pip < card.pips[0] else "boss_pip_lost"
        canvas.sprite(name, (left + 18 + 42 * pip, top + 252), 38)


class Entrance:
    """The card at the start of a level. It plays before the first move, so it costs the player no time."""

    def __init__(self, run: Run, speaker: Speaker, is_first: bool) -> None:
        self._run, self._speaker = run, speaker
        self._reveal_at, self._seconds = _FIRST_SECONDS if is_first else _RETRY_SECONDS
        self._age = 0.0

    @property
    def is_on(self) -> bool:
        return bool(self._run.level.boss_phases) and not self._run.state.clock and self._age < self._seconds

    def skip(self) -> None:
        self._age = self._seconds

    def update(self, seconds: float) -> None:
        if self.is_on:
            before, self._age = self._age, self._age + seconds
            if before <= self._reveal_at < self._age:
                self._speaker.play(Effect.BOSS_ROAR)

    def draw(self, canvas: Canvas, lively: bool) -> None:
        if self.is_on:
            card = card_for(self._run.level, 0)
            draw_card(canvas, card, self._age, self._reveal_at, self._seconds, lively)
