"""Renders text. Any string is safe, including ones typed by a player or read from a file."""

from functools import lru_cache

import font_manrope
import pygame
from pygame import Surface

from game.rules.space import TICKS_PER_SECOND
from game.ui.draw.cache import cached
from game.ui.draw.theme import WHITE, Colour

_LONGEST_TEXT = 400
_APART = "\N{ZERO WIDTH NON-JOINER}"
_FAINTEST_INK = 40  # of 255
_SMALL_PIXELS = 16


@lru_cache(64)  # each holds a file open
def font(pixels: int, bold: bool) -> pygame.font.Font:
    return pygame.font.Font(
        font_manrope.font_files["ManropeExtraBold" if bold else "ManropeMedium"], max(4, pixels)
    )


@cached
def render_line(text: str, pixels: int, colour: Colour, bold: bool = False, max_width: int = 0) -> Surface:
    """One line. To fit `max_width` its spaces narrow, and failing that it ends in an ellipsis."""
    face = font(pixels, bold)
    text = _drawable(text)
    if not max_width or face.size(spaced(text, pixels))[0] <= max_width:
        text = spaced(text, pixels)
    elif face.size(text)[0] > max_width:
        while text and face.size(text + "…")[0] > max_width:
            text = text[:-1]
        text += "…"
    if not face.size(text)[0]:  # rendering would raise
        return Surface((0, face.get_height()), pygame.SRCALPHA)
    return face.render(text, True, colour)


@cached
def render_digits(text: str, pixels: int, colour: Colour) -> Surface:
    """Bold, with all digits equally wide, so that a changing number does not jitter."""
    pitch = _digit_pitch(pixels)
    glyphs = [_glyph(character, pixels, colour) for character in text]
    # A space between thousands must be wider than the gaps beside a narrow 1.
    widths = [
        pitch if character.isdigit() else pitch // 2 if character == " " else glyph.width
        for character, glyph in zip(text, glyphs, strict=True)
    ]
    line = Surface((sum(widths) + 2, font(pixels, True).get_height()), pygame.SRCALPHA)
    left = 1
    for glyph, width in zip(glyphs, widths, strict=True):
        line.blit(glyph, (left + (width - glyph.width) // 2, 0), special_flags=pygame.BLEND_RGBA_MAX)
        left += width
    return line


@cached
def _glyph(character: str, pixels: int, colour: Colour) -> Surface:
    """A digit is cut to the width of its ink, so that it can be centred."""
    image = render_line(character, pixels, colour, True)
    ink = image.get_bounding_rect(_FAINTEST_INK)
    return image.subsurface(ink.left, 0, ink.width, image.height) if character.isdigit() else image


@cached
def _digit_pitch(pixels: int) -> int:
    """Room for the widest digit and a gap, so that no two touch."""
    return max(_glyph(digit, pixels, WHITE).width for digit in "0123456789") + max(1, pixels // 20)


@cached
def wrapped(text: str, pixels: int, max_width: int) -> tuple[str, ...]:
    """Lines that fit. A word too long for a line, such as a path, is broken rather than cut short."""
    face = font(pixels, False)
    lines = [""]
    for word in _drawable(text).split():
        joined = f"{lines[-1]} {word}".lstrip()
        if face.size(spaced(joined, pixels))[0] <= max_width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and face.size(lines[-1] + character)[0] > max_width:
                lines.append("")
            lines[-1] += character
    return tuple(lines)


def spaced(text: str, pixels: int) -> str:
    """The font's own space is a fifth of an em, so narrow that small words run together."""
    return text.replace(" ", "\N{THREE-PER-EM SPACE}" if pixels < _SMALL_PIXELS else "\N{FOUR-PER-EM SPACE}")


def clock_text(ticks: int) -> str:
    tenths = ticks * 10 // TICKS_PER_SECOND
    return f"{tenths // 600}:{tenths // 10 % 60:02}.{tenths % 10}"


def score_text(points: int) -> str:
    return f"{points:,}".replace(",", " ")


def _drawable(text: str) -> str:
    plain = "".join(each if each.isprintable() or each == _APART else " " for each in text[:_LONGEST_TEXT])
    return plain.replace("--", f"-{_APART}-")  # or the font would join a flag's hyphens into one dash
