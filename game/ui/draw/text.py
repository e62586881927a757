"""Renders text. Any string is safe, including ones typed by a player or read from a file."""

import re
from collections.abc import Iterator

import pygame
from pygame import Surface

from game.language import LANGUAGES, spoken
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import fonts, theme
from game.ui.draw.cache import cached
from game.ui.draw.fonts import WIDE, font, width_of
from game.ui.draw.theme import WHITE, Colour

LARGER = 1.3
_LONGEST_TEXT = 400
_APART = "\N{ZERO WIDTH NON-JOINER}"
_TIE = "\N{NO-BREAK SPACE}"
_FAINTEST_INK = 40  # of 255
_SMALL_PIXELS = 16

# A line may break after a space, or on either side of a Chinese character, unless a mark forbids it.
_NEVER_FIRST = "，。、；：？！）》〉」』】〕．％～々ー・”’»…—·×%,.;:?!)"  # noqa: RUF001
_NEVER_LAST = "（《〈「『【〔“‘«¿¡("  # noqa: RUF001
_ORPHAN = f"[{WIDE}]?[×+0-9%]*[。！？]?$"  # too little for a last line  # noqa: RUF001
_BREAK = re.compile(
    rf"(?<= )(?![—·%])|(?:(?<=[{WIDE}])|(?=[{WIDE}]))"
    rf"(?<![ {_TIE}{_NEVER_LAST}])(?![ {_TIE}{_NEVER_FIRST}]|{_ORPHAN})"
)
_AFTER_SLASH = re.compile(r"(?<=[/\\])")

_is_larger = False


def is_larger() -> bool:
    return _is_larger


def set_larger(larger: bool) -> None:
    global _is_larger
    _is_larger = larger


def preferred(size: float) -> float:
    """The size, in units, that the player's setting asks for. A heading is large enough already."""
    return max(size, min(size * LARGER, theme.LARGE)) if _is_larger else size


@cached
def render_line(
    text: str,
    pixels: int,
    colour: Colour,
    bold: bool = False,
    max_width: int = 0,
    least_pixels: int = 0,
    may_cut: bool = True,
) -> Surface:
    """One line. To fit `max_width` it shrinks as far as `least_pixels`, and then it is cut short."""
    text = _drawable(text).replace(_TIE, " ")
    while max_width and 0 < least_pixels < pixels and (width := width_of(text, pixels, bold)) > max_width:
        pixels = max(least_pixels, min(pixels - 1, pixels * max_width // width + 1))
    if not max_width or width_of(_spaced(text, pixels), pixels, bold) <= max_width:
        text = _spaced(text, pixels)
    elif may_cut and width_of(text, pixels, bold) > max_width:
        while text and width_of(text + "…", pixels, bold) > max_width:
            text = text[:-1]
        text += "…"
    return fonts.render(text, pixels, colour, bold)


@cached
def render_digits(text: str, pixels: int, colour: Colour) -> Surface:
    """Bold, with all digits equally wide, so that a changing number does not jitter."""
    pitch = _digit_pitch(pixels)
    glyphs = [_glyph(character, pixels, colour) for character in text]
    # A space between thousands must be wider than the gaps beside a narrow 1.
    widths = [
        pitch if character.isdigit() else pitch // 2 if character.isspace() else glyph.width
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

    def fits(line: str) -> bool:
        return width_of(_spaced(line.rstrip(), pixels), pixels, False) <= max_width

    def pieces_of(word: str) -> Iterator[str]:
        """The whole word if it fits, or else a path's names, or else letters."""
        for part in [word] if fits(word) else _AFTER_SLASH.split(word):
            yield from [part] if fits(part) else part

    text = re.sub(" +", " ", _drawable(text)).strip()
    if fits(text):
        return (text,)
    lines = [""]
    for word in filter(None, _BREAK.split(text)):
        if fits(lines[-1] + word):
            lines[-1] += word
            continue
        if lines[-1]:
            lines.append("")
        for piece in pieces_of(word):
            if lines[-1] and not fits(lines[-1] + piece):
                lines.append("")
            lines[-1] += piece
    return tuple(line.rstrip() for line in lines if line.strip())


def clock_text(ticks: int) -> str:
    tenths = ticks * 10 // TICKS_PER_SECOND
    return f"{tenths // 600}:{tenths // 10 % 60:02}{LANGUAGES[spoken()].decimal}{tenths % 10}"


def score_text(points: int) -> str:
    """A space between thousands is right in every language, and is not taken for a decimal mark."""
    return f"{points:,}".replace(",", " ")


def _spaced(text: str, pixels: int) -> str:
    """The font's own space is a fifth of an em, so narrow that small words run together."""
    space = "\N{THREE-PER-EM SPACE}" if pixels < _SMALL_PIXELS else "\N{FOUR-PER-EM SPACE}"
    return text.replace(" ", space).replace(_TIE, space)


def _drawable(text: str) -> str:
    kept = (_APART, _TIE)
    plain = "".join(each if each.isprintable() or each in kept else " " for each in text[:_LONGEST_TEXT])
    return plain.replace("--", f"-{_APART}-")  # or the font would join a flag's hyphens into one dash
