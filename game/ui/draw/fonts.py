"""The two typefaces: Manrope, and a part of Noto Sans CJK for what Manrope lacks.

SDL has no fallback between fonts, and cannot say whether a font has a character. So the choice is by range.
"""

import re
from functools import lru_cache
from importlib.resources import files

import font_manrope
import pygame
from pygame import Surface

from game.ui.draw.theme import Colour

WIDE = "\u2032\u2033\u203b\u2103\u2460-\u27bf\u2e80-\u9fff\ufe30-\ufe4f\uff00-\uffef"  # signs, kana and hanzi
_WIDE_RUN = re.compile(f"([{WIDE}]+)")


def font_file(bold: bool, is_wide: bool) -> str:
    if is_wide:
        return str(files("labyrun_assets") / "fonts" / f"cjk-{'bold' if bold else 'regular'}.otf")
    return str(font_manrope.font_files["ManropeExtraBold" if bold else "ManropeMedium"])


@lru_cache(96)  # each holds a file open
def font(pixels: int, bold: bool, is_wide: bool = False) -> pygame.font.Font:
    return pygame.font.Font(font_file(bold, is_wide), max(4, pixels))


def runs(text: str) -> list[tuple[str, bool]]:
    """Each stretch that is in one font, and whether that is the wide one."""
    return [(run, place % 2 == 1) for place, run in enumerate(_WIDE_RUN.split(text)) if run]


def width_of(text: str, pixels: int, bold: bool) -> int:
    return sum(face.size(run)[0] for run, face in _faces(text, pixels, bold))


def render(text: str, pixels: int, colour: Colour, bold: bool) -> Surface:
    """Every run stands on Manrope's baseline, so a line is in the same place whatever its script."""
    main = font(pixels, bold)
    # Rendering text of no width would raise.
    faces = [(run, face) for run, face in _faces(text, pixels, bold) if face.size(run)[0]]
    if faces == [(text, main)]:
        return main.render(text, True, colour)
    line, left = Surface((width_of(text, pixels, bold), main.get_height()), pygame.SRCALPHA), 0
    for run, face in faces:
        image = face.render(run, True, colour)
        line.blit(image, (left, main.get_ascent() - face.get_ascent()), special_flags=pygame.BLEND_RGBA_MAX)
        left += image.width
    return line


def _faces(text: str, pixels: int, bold: bool) -> list[tuple[str, pygame.font.Font]]:
    return [(run, font(pixels, bold, True) if is_wide else font(pixels, bold)) for run, is_wide in runs(text)]
