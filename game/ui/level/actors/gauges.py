"""What can be read without looking away from the flame: the meter, the train's worth, and safety.

All of it is drawn before the hunters, so that it cannot hide one.
"""

import math
from itertools import product

from pygame import SRCALPHA, Rect, Surface, draw, transform

from game.rules.level import Level
from game.rules.player.trains import worth
from game.rules.rush.pace import pace_multiplier
from game.rules.state import Player, State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, shine, sprite, stamp
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera, Spot
from game.ui.level.labels import box_round, hunter_boxes, label_pixels, outlined
from game.ui.level.moths.sprites import ALARM_COLOUR
from game.ui.level.queries import GUTTER_TICKS, SAFETY_WARNING_TICKS, good_train, is_guttering, meter_share

_RING_CELLS = 1.4  # across
RING_STEPS = 40
_RAYS = 12
_RAY_FRAMES = 6
_TAG_OFFSETS_CELLS = 0.4, 1.0, 1.7  # up or down, and to the side; the further ones only to clear a goal
_LANTERN_CELLS = 1.2  # across, with its badge


def draw_rings(
    surface: Surface,
    camera: Camera,
    level: Level,
    state: State,
    player: Player,
    spot: Spot,
    seconds: float,
    colour: Colour = theme.EMBER,
) -> None:
    safe_ticks = max(state.lives.safe_until, player.safe_until) - state.clock
    if safe_ticks > 0 and not player.blaze.ticks_left:
        _draw_safety(surface, camera, level, safe_ticks, spot)
    if player.stats.blaze_sparks:
        _draw_meter(surface, camera, player, spot, colour, seconds)


def draw_tag(
    surface: Surface, camera: Camera, level: Level, state: State, player: Player, spot: Spot, in_danger: bool
) -> Rect:
    moths = player.train.moths
    points = worth(player.stats, moths) * pace_multiplier(level.tuning, state.rush.pace)
    is_star_won = level.rules.has_exit and state.tally.longest_train >= level.star_train
    tag = _tag(moths, 0 if is_star_won else good_train(level), points, in_danger, label_pixels(camera))
    goals, hunters = _goal_boxes(level, state, camera.cell), hunter_boxes(state, camera.cell)
    place = _beside(camera, spot, tag.get_rect(), goals, hunters)
    return surface.blit(tag, place) if place else Rect()


def draw_charge(
    surface: Surface, camera: Camera, spot: Spot, share: float, colour: Colour, seconds: float
) -> None:
    """A ring that fills clockwise, and grows rays when full."""
    at, pixels = camera.to_screen(spot), round(camera.cell * _RING_CELLS)
    if share == 1:
        shine(surface, theme.dimmed(theme.GOLD, 0.3), pixels * 7 // 10, at)
        stamp(surface, _corona(pixels, int(seconds * 14) % _RAY_FRAMES), at)
    elif share:
        stamp(surface, ring(pixels, max(1, int(share * RING_STEPS)), colour, 5), at)


def _goal_boxes(level: Level, state: State, cell: int) -> list[Rect]:
    goals = [key for key in level.keys if key in state.loot] + [level.exit] * level.rules.has_exit
    lanterns = [box_round(lantern.cell, cell, _LANTERN_CELLS) for lantern in level.lanterns]
    return lanterns + [box_round(goal, cell) for goal in goals]


def _beside(camera: Camera, flame: Spot, box: Rect, goals: list[Rect], hunters: list[Rect]) -> Rect | None:
    """On a diagonal, where it covers neither the way ahead nor the train behind, and never on a goal."""
    x, y = camera.to_screen(flame)

    def covers(place: Rect, boxes: list[Rect]) -> bool:
        return place.move(-camera.x, -camera.y).collidelist(boxes) >= 0

    for offset in _TAG_OFFSETS_CELLS:
        clear = round(camera.cell * offset)
        corners = product((y - clear - box.height, y + clear), (x + clear, x - clear - box.width))
        places = (box.move(left, top) for top, left in corners)
        if free := [each for each in places if camera.viewport.contains(each) and not covers(each, goals)]:
            return min(free, key=lambda place: covers(place, hunters))
    return None


def _draw_meter(
    surface: Surface, camera: Camera, player: Player, spot: Spot, colour: Colour, seconds: float
) -> None:
    """It charges with sparks, and runs down during the blaze."""
    at, share = camera.to_screen(spot), meter_share(player)
    pixels = round(camera.cell * _RING_CELLS)
    if is_guttering(player.blaze):  # the last second has a whole ring to itself, thick and red
        steps = math.ceil(RING_STEPS * player.blaze.ticks_left / GUTTER_TICKS)
        last = ring(pixels * 3 // 2, steps, theme.DANGER, 12)
        stamp(surface, transform.flip(last, True, False), at)  # so that its end is not under the tag
    elif player.blaze.ticks_left:
        stamp(surface, ring(pixels * 5 // 4, math.ceil(share * RING_STEPS), theme.WHITE, 6), at)
    else:
        draw_charge(surface, camera, spot, share, colour, seconds)


def _draw_safety(surface: Surface, camera: Camera, level: Level, ticks_left: int, spot: Spot) -> None:
    """A cold bubble, unlike anything in a blaze. It closes in on the flame, and breaks up before it goes."""
    share = ticks_left / level.tuning.safe_ticks
    pixels = round(camera.cell * (1.25 + math.ceil(min(1.0, share) * 16) / 16))
    stamp(surface, _bubble(pixels, ticks_left <= SAFETY_WARNING_TICKS), camera.to_screen(spot))


@cached
def ring(pixels: int, steps: int, colour: Colour, width: int) -> Surface:
    angle = math.tau * min(0.999, steps / RING_STEPS)
    end = f"{50 + 39 * math.sin(angle):.2f} {50 - 39 * math.cos(angle):.2f}"
    track = (
        f'<circle cx="50" cy="50" r="39" stroke="#060914" stroke-opacity=".5" stroke-width="{width + 3}"/>'
    )
    rest = '<circle cx="50" cy="50" r="39" stroke="#fff" stroke-opacity=".22" stroke-width="2"/>'
    paint = f'stroke="{theme.css(colour)}" stroke-width="{width}" stroke-linecap="round"'
    arc = f'<path d="M50 11A39 39 0 {int(angle > math.pi)} 1 {end}" {paint}/>'
    return render_tile(f'<g fill="none">{track}{rest}{arc}</g>', pixels)


@cached
def _corona(pixels: int, frame: int) -> Surface:
    turns = (360 / _RAYS * (ray + frame / _RAY_FRAMES) for ray in range(_RAYS))
    rays = "".join(f'<path d="M44 12L50 0l6 12z" transform="rotate({turn} 50 50)"/>' for turn in turns)
    gold = theme.css(theme.GOLD)
    band = f'<circle cx="50" cy="50" r="38" fill="none" stroke="{gold}" stroke-width="6"/>'
    gleam = '<circle cx="50" cy="50" r="38" fill="none" stroke="#fff" stroke-width="2"/>'
    return render_tile(f'<g fill="{gold}">{rays}</g>{band}{gleam}', pixels)


@cached
def _bubble(pixels: int, is_breaking: bool) -> Surface:
    ice = theme.css(theme.ICE)
    skin = 'stroke-dasharray="9 9.06" fill="none"' if is_breaking else f'fill="{ice}" fill-opacity=".2"'
    gleam = '<path d="M20 38a33 33 0 0 1 18-18" fill="none" stroke="#fff" stroke-width="3"/>'
    return render_tile(
        f'<circle cx="50" cy="50" r="46" stroke="{ice}" stroke-width="{6 if is_breaking else 3.4}" {skin}/>'
        + ("" if is_breaking else gleam),
        pixels,
    )


@cached
def _tag(moths: int, star_train: int, points: int, in_danger: bool, pixels: int) -> Surface:
    """The worth, over the length against the star's. With a `star_train` of 0 it has no star."""
    value = outlined(text.score_text(points), pixels, ALARM_COLOUR if in_danger else theme.GOLD)
    small = max(13, pixels * 3 // 4)
    length = outlined(f"{moths}/{star_train}" if moths < star_train else str(moths), small, theme.INK)
    star = sprite("star" if moths >= star_train else "star_empty", small if star_train else 1)
    row_width, row_top = length.width + star.width, value.height - pixels * 2 // 5
    tag = Surface((max(value.width, row_width) + pixels // 3, row_top + length.height), SRCALPHA)
    draw.rect(tag, (*theme.NIGHT, 150), tag.get_rect().inflate(0, -pixels // 4), border_radius=pixels // 3)
    left = (tag.width - row_width) // 2
    tag.blit(length, (left, row_top))
    tag.blit(star, (left + length.width, row_top + (length.height - star.height) // 2))
    tag.blit(value, ((tag.width - value.width) // 2, 0))
    return tag
