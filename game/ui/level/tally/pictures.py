"""The pieces of a tally: two plates, a bonus, and the total, which grows and catches fire with its heat."""

import math

import pygame
from pygame import SRCALPHA, Surface

from game.language import N_, _, number_text
from game.rules.charm import Bonus, Charm
from game.rules.player.counting import FEVER, PACE, WHOLE
from game.ui.draw import fonts, text, theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import render_svg, sprite
from game.ui.draw.theme import Colour, css, mix
from game.ui.level.labels import in_a_row, outlined
from game.ui.widgets.charms import charm_icon

MOTHS_COLOUR = (176, 160, 255)
MULTIPLIER_COLOUR = theme.FIRE
FIRE_FRAMES = 6
LEAST_BURNING_HEAT = 3

# Of the bonuses that are not a charm's.
_CAUSES = {WHOLE: N_("No dash"), PACE: N_("Pace"), FEVER: N_("Fever")}
_TOTAL_SIZES = (1.35, 1.5, 1.8, 2.2, 2.5, 2.8)  # by heat, in labels' heights
_TOTAL_WARMTHS = (0, 0.4, 1, 0.7, 0.4, 0.15)  # by heat: past orange, it is white-hot again
_TONGUE = "M0 0C-1.7 0-.9 .5-.4 .68Q-.05 .84 .1 1Q.5 .82 .5 .66C.9 .45 1.6 0 0 0z"  # one high, with y upwards
_FIRE_COLOURS = ((226, 72, 20), theme.FIRE, (255, 190, 140))  # from the back; none is gold or danger's red


def figures(number: float) -> str:
    """A level's file may make a moth worth a half."""
    return text.score_text(int(number)) + (number_text(0.5)[1:] if number % 1 else "")


@cached
def plate(words: str, pixels: int, colour: Colour, is_struck: bool) -> Surface:
    """It lights up for a moment as a bonus changes it."""
    digits = text.render_digits(words, pixels, theme.NIGHT if is_struck else theme.WHITE)
    image = Surface((max(digits.width + pixels * 2 // 3, 2 * pixels), pixels * 3 // 2), SRCALPHA)
    canvas = Canvas(image, pixels / 16)
    fill = mix(colour, theme.WHITE, 0.5) if is_struck else mix(theme.NIGHT, colour, 0.36)
    canvas.panel(pygame.FRect(0, 0, canvas.width, canvas.height), fill, colour, 6)
    image.blit(digits, digits.get_rect(center=image.get_rect().center))
    return image


@cached
def moths_picture(words: str, pixels: int) -> Surface:
    return in_a_row(
        [outlined(words, pixels, mix(MOTHS_COLOUR, theme.WHITE, 0.5)), sprite("moth_resting", pixels)], 0
    )


@cached
def bonus_picture(bonus: Bonus, charm: Charm | None, pixels: int) -> Surface:
    """Its charm's icon or its cause's name, over what it does, in the colour of the plate it changes."""
    parts = []
    if bonus.moths:
        parts.append(moths_picture(f"+{bonus.moths}", pixels))
    if bonus.plus:
        parts.append(outlined(f"+{bonus.plus}", pixels, mix(MULTIPLIER_COLOUR, theme.WHITE, 0.6)))
    if bonus.times > 1:
        parts.append(outlined(f"×{bonus.times}", pixels * 6 // 5, mix(MULTIPLIER_COLOUR, theme.WHITE, 0.2)))
    effect = in_a_row(parts, 0)
    if charm:
        cause = charm_icon(charm, pixels * 7 // 4)
    else:
        cause = outlined(_(_CAUSES[bonus.cause]), pixels * 4 // 5, theme.INK)
    image = Surface((max(cause.width, effect.width), cause.height + pixels * 5 // 4), SRCALPHA)
    image.blit(cause, cause.get_rect(centerx=image.width // 2))
    image.blit(effect, effect.get_rect(center=(image.width // 2, image.height - pixels * 2 // 3)))
    return image


@cached
def total_picture(points: int, heat: int, pixels: int, most_width: int, ink: Colour | None) -> Surface:
    """`ink` is a seat's, in a party."""
    words, size = "+" + text.score_text(points), round(pixels * _TOTAL_SIZES[heat])
    size = min(size, size * most_width // fonts.width_of(words, size, True))
    image = outlined(words, size, ink or theme.WHITE)
    image = image.subsurface(image.get_bounding_rect()).copy()
    if heat and not ink:
        ends = Surface((1, 2), SRCALPHA)
        ends.fill(mix(theme.WHITE, theme.FIRE, _TOTAL_WARMTHS[heat]))
        ends.set_at((0, 0), theme.WHITE)
        image.blit(pygame.transform.smoothscale(ends, image.size), (0, 0), None, pygame.BLEND_MULT)
    return image


@cached
def fire_picture(width: int, height: int, frame: int) -> Surface:
    """Tongues that stand behind a hot total."""
    count, layers = max(3, round(3.4 * width / height)), []
    pitch = width / (count + 1)
    for layer, colour in enumerate(_FIRE_COLOURS):
        tongues = ""
        for tongue in range(1, count + 1):
            beat = math.tau * frame / FIRE_FRAMES + 2.4 * tongue
            tall = math.sin(math.pi * tongue / (count + 1)) ** 0.4 * (0.84 + 0.16 * math.sin(beat))
            place = f"translate({pitch * tongue:.1f} {height}) skewX({5 * math.cos(beat):.0f})"
            size = f"scale({pitch * (1 - 0.2 * layer):.1f} {-height * tall * (1 - 0.18 * layer):.1f})"
            tongues += f'<path d="{_TONGUE}" transform="{place} {size}"/>'
        layers.append(f'<g fill="{css(colour)}">{tongues}</g>')
    return render_svg(f'<svg width="{width}" height="{height}">{"".join(layers)}</svg>', width, height)
