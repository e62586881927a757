"""What can be read without looking away from the flame: the meter, the train's worth, and safety.

All of it is drawn before the hunters, so that it cannot hide one.
"""

import math

from pygame import SRCALPHA, Rect, Surface, draw, transform

from game.rules.level import Level
from game.rules.player.trains import worth
from game.rules.rush.pace import pace_multiplier
from game.rules.state import Player, State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, sprite
from game.ui.draw.theme import Colour
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import box_round, diagonals, hunter_boxes, label_pixels, outlined
from game.ui.level.moths.sprites import ALARM_COLOUR
from game.ui.level.queries import GUTTER_TICKS, SAFETY_WARNING_TICKS, good_train, is_guttering, meter_share

_RING_CELLS = 1.4  # across
RING_STEPS = 40
_RAYS = 12
_RAY_FRAMES = 6
_TAG_OFFSETS_CELLS = 0.4, 1.0, 1.7  # up or down, and to the side; the further ones only to clear a goal
_LANTERN_CELLS = 1.2  # across, with its badge


def draw_rings(frame: Frame, seat: int, colour: Colour) -> None:
    """The meter charges with sparks, and runs down during the blaze."""
    player, spot, pixels = frame.state.players[seat], frame.flames[seat], round(frame.cell * _RING_CELLS)
    if is_guttering(player.blaze):  # the last second has a whole ring to itself, thick and red
        last = ring(
            pixels * 3 // 2, math.ceil(RING_STEPS * player.blaze.ticks_left / GUTTER_TICKS), theme.DANGER, 12
        )
        frame.stamp(transform.flip(last, True, False), spot)  # so that its end is not under the tag
    elif player.blaze.ticks_left:
        frame.stamp(ring(pixels * 5 // 4, math.ceil(meter_share(player) * RING_STEPS), theme.WHITE, 6), spot)
    else:
        if (safe_ticks := frame.state.safe_until(seat) - frame.state.clock) > 0:
            _draw_safety(frame, safe_ticks, spot)
        draw_charge(frame, spot, player.charge, colour)


def draw_tag(frame: Frame, player: Player, spot: Spot, in_danger: bool) -> None:
    """On a diagonal of the flame, clear of the hunters if it can be, and never on a goal."""
    camera, level, state, moths = frame.camera, frame.level, frame.state, player.train.moths
    points = worth(player.stats, moths) * pace_multiplier(level.tuning, state.rush.pace)
    is_star_won = level.rules.has_exit and state.tally.longest_train >= level.star_train
    tag = _tag(moths, 0 if is_star_won else good_train(level), points, in_danger, label_pixels(frame.camera))
    goals, hunters = _goal_boxes(level, state, frame.cell), hunter_boxes(state, frame.cell)

    def covers(place: Rect, boxes: list[Rect]) -> bool:
        return place.move(-camera.x, -camera.y).collidelist(boxes) >= 0

    for offset in _TAG_OFFSETS_CELLS:
        places = diagonals(camera.to_screen(spot), tag.size, round(frame.cell * offset))
        if free := [each for each in places if camera.viewport.contains(each) and not covers(each, goals)]:
            frame.labels.append(frame.surface.blit(tag, min(free, key=lambda place: covers(place, hunters))))
            return


def draw_charge(frame: Frame, spot: Spot, share: float, colour: Colour) -> None:
    """A ring that fills clockwise, and grows rays when full."""
    pixels = round(frame.cell * _RING_CELLS)
    if share == 1:
        frame.shine(theme.dimmed(theme.GOLD, 0.3), pixels * 7 // 10, spot)
        frame.stamp(_corona(pixels, int(frame.seconds * 14) % _RAY_FRAMES), spot)
    elif share:
        frame.stamp(ring(pixels, max(1, int(share * RING_STEPS)), colour, 5), spot)


def _goal_boxes(level: Level, state: State, cell: int) -> list[Rect]:
    goals = [key for key in level.keys if key in state.loot] + [level.exit] * level.rules.has_exit
    lanterns = [box_round(lantern.cell, cell, _LANTERN_CELLS) for lantern in level.lanterns]
    return lanterns + [box_round(goal, cell) for goal in goals]


def _draw_safety(frame: Frame, ticks_left: int, spot: Spot) -> None:
    """A cold bubble, unlike anything in a blaze. It closes in on the flame, and breaks up before it goes."""
    share = ticks_left / frame.level.tuning.safe_ticks
    pixels = round(frame.cell * (1.25 + math.ceil(min(1.0, share) * 16) / 16))
    frame.stamp(_bubble(pixels, ticks_left <= SAFETY_WARNING_TICKS), spot)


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
