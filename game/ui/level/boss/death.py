"""A boss's fall: light breaks out of it, it swells, and it bursts. The age alone gives each picture."""

import math

from pygame import BLEND_RGB_ADD, Rect, Surface, draw

from game.language import _, ngettext
from game.rules.bosses.fight import wound_worth
from game.rules.level import Level
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import render_tile, shine, sprite, stamp
from game.ui.draw.text import score_text
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.boss.body import boss_picture
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.looks.bosses import aura, boss_look
from game.work import Work

FALL_SECONDS = 3.2
PRIZE_SECONDS = 1.5  # more, for the prize to be read
BURST_SECONDS = 1.5
PRIZE_FROM_SECONDS = 2.2
_SWELL_STEPS = 8
_SWOLLEN_SHARE = 4.6  # of a cell
_LIGHT_CELLS = 3
_SHADES = 5
_RAYS = 13
_SHARDS_ACROSS = 9
_EMBERS = 70
_GOLDEN_ANGLE = 2.39996  # spreads any number of things evenly round a circle


def draw_fall(frame: Frame, spot: Spot, age: float) -> None:
    surface, level, lively, at = frame.surface, frame.level, frame.lively, frame.camera.to_screen(spot)
    if age < BURST_SECONDS:
        share = age / BURST_SECONDS
        step = int(share * _SWELL_STEPS) * lively
        shine(surface, theme.dimmed(theme.GOLD, 0.25 + step / 40), frame.cell * _LIGHT_CELLS, at)
        if lively:
            _draw_rays(surface, frame.cell, at, share)
        tremble = round(frame.cell * 0.12 * share * math.sin(age * 55)) * lively
        stamp(surface, _swollen(level, frame.cell, step), (at[0] + tremble, at[1]))
        return
    share = (age - BURST_SECONDS) / (FALL_SECONDS - BURST_SECONDS)
    if lively and share < 1:
        _draw_burst(surface, frame.cell, level, at, share)
    epitaph = _("{name} has fallen").format(name=_(boss_look(level).name))
    put_label(frame, outlined(epitaph, label_pixels(frame.camera) * 2, theme.GOLD), spot, 2.2)


def extra_lives_text(count: int) -> str:
    return ngettext("Extra life!", "{count} extra lives!", count).format(count=count)


def draw_prize(frame: Frame, spot: Spot, age: float, lives: int) -> None:
    """It is left where the boss burst: the points, and a new flame if lives were won."""
    if age < PRIZE_FROM_SECONDS:
        return
    level, pixels = frame.level, label_pixels(frame.camera) * 3 // 2
    grown = math.ceil(_SHADES * ease_out((age - PRIZE_FROM_SECONDS) / 0.3)) / _SHADES if frame.lively else 1
    x, y = frame.camera.to_screen(spot)
    stamp(frame.surface, _prize_ground(frame.cell * 5), (x, y))
    if lives:
        frame.shine(theme.dimmed(theme.EMBER, 0.6), frame.cell * 2, (spot[0] - 0.7, spot[1]))
        flame = actor("flame", round(frame.cell * 2 * grown), None, False, Mood.HAPPY, frame.lively * age)
        frame.stamp(flame, (spot[0] - 0.8, spot[1]))
    lines = [extra_lives_text(lives)] * bool(lives) + [
        "+" + score_text(wound_worth(level, len(level.boss_phases)))
    ]
    top = y + frame.cell * 7 // 10 * bool(lives)
    for number, words in enumerate(lines):
        stamp(frame.surface, outlined(words, pixels, theme.WHITE), (x, top + number * pixels * 5 // 4))


@cached
def _prize_ground(pixels: int) -> Surface:
    return render_tile(
        f'<circle cx="50" cy="50" r="43" fill="{theme.css(theme.NIGHT)}" opacity=".9"/>', pixels
    )


def draw_pack_vanishing(frame: Frame, spots: list[Spot], age: float) -> None:
    """Each has gone up in a column of embers, and left ash."""
    for row, col in spots:
        frame.stamp(sprite("ash", frame.cell * 8 // 10), (row, col))
        for ember in range(10 * (age < BURST_SECONDS)):
            rise = age / BURST_SECONDS * (0.6 + ember / 6)
            at = row - rise, col + 0.3 * math.sin(ember * _GOLDEN_ANGLE)
            frame.shine(_faded(theme.ICE, age / BURST_SECONDS), frame.cell // 5, at)


def preload_fall(level: Level, cell: int) -> Work[None]:
    for step in range(_SWELL_STEPS):
        yield
        _swollen(level, cell, step)


def _swollen(level: Level, cell: int, step: int) -> Surface:
    share = step / _SWELL_STEPS
    cells = boss_look(level).cells
    pixels = round(cell * (cells + (_SWOLLEN_SHARE - cells) * share))
    return heated(boss_picture(level, len(level.boss_phases), pixels, Mood.SCARED), share * 0.36)


@cached
def heated(image: Surface, share: float) -> Surface:
    hot, wash = image.copy(), Surface(image.size)
    wash.fill(theme.dimmed(theme.mix(theme.EMBER, theme.WHITE, share), share))
    hot.blit(wash, (0, 0), special_flags=BLEND_RGB_ADD)
    return hot


def _draw_rays(surface: Surface, cell: int, at: tuple[int, int], share: float) -> None:
    for ray in range(math.ceil(share * _RAYS)):
        grown, angle = ease_out(share * _RAYS - ray), ray * _GOLDEN_ANGLE + share * 0.5
        tip = _from(at, angle, cell * (4.5 + ray % 4 + 2 * share) * grown)
        for colour, width in ((theme.EMBER, 0.24), (theme.WHITE, 0.1)):
            sides = [_from(at, angle + turn, cell * width) for turn in (-math.pi / 2, math.pi / 2)]
            draw.polygon(surface, colour, [*sides, tip])


def _draw_burst(surface: Surface, cell: int, level: Level, at: tuple[int, int], share: float) -> None:
    colour, flown = aura(level, len(level.boss_phases)), ease_out(share)
    shine(surface, _faded(theme.GOLD, share), cell * _LIGHT_CELLS, at)
    for lag, shade in ((0, theme.WHITE), (0.12, theme.GOLD), (0.24, colour)):
        if 0 < (wave := (share - lag) / 0.7) < 1:
            draw.circle(
                surface, shade, at, cell * 11 * ease_out(wave), max(1, round(cell * 0.22 * (1 - wave)))
            )
    for ember in range(_EMBERS):
        x, y = _from(at, ember * _GOLDEN_ANGLE, cell * 8 * flown * math.sqrt((ember + 1) / _EMBERS))
        shine(surface, _faded(colour if ember % 3 else theme.EMBER, share), cell // 4, (x, y))
    image = _swollen(level, cell, _SWELL_STEPS - 1)
    side = image.width // _SHARDS_ACROSS
    left = round(side * (1 - share**2))  # of each shard, as it burns away
    for shard in range(_SHARDS_ACROSS**2):
        row, col = divmod(shard, _SHARDS_ACROSS)
        spread = 1 + flown * (1.6 + 1.0 * math.sin(shard * _GOLDEN_ANGLE))
        right, down = ((place - (_SHARDS_ACROSS - 1) / 2) * side * spread - left / 2 for place in (col, row))
        surface.blit(
            image, (at[0] + right, at[1] + down + cell * share**2), Rect(col * side, row * side, left, left)
        )


def _from(at: tuple[int, int], angle: float, pixels: float) -> tuple[int, int]:
    return at[0] + round(pixels * math.cos(angle)), at[1] + round(pixels * math.sin(angle))


def _faded(colour: theme.Colour, share: float) -> theme.Colour:
    """In few shades, so that few lights are rendered."""
    return theme.dimmed(colour, round(_SHADES * (1 - share)) / _SHADES)
