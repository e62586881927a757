"""Finds text and sprites in the real pixels of the window, knowing nothing of how a scene drew them."""

from collections import Counter
from functools import reduce

import numpy as np
import pygame

from game.ui.draw import sprites, text, theme
from game.ui.draw.canvas import unit_pixels

SIZE = (960, 720)  # at this size one of a Canvas's units is one pixel
_TEXT_SIZES = (theme.BODY, theme.SMALL, theme.TITLE, theme.TINY, theme.LARGE, theme.HUGE, 16, 13, 24, 20, 26)
_LEAST_CONTRAST = 25  # of 255, between text and what is behind it
_TEXT_ERROR_SHARE = 0.25  # of that contrast, at the worst pixel; it allows for a glow behind the text
_SPRITE_ERROR = 10  # of 255
_FADE_FRAMES = 14
_WHOLE_WINDOW_PAIRS = 3  # compared everywhere at once, which is quicker while many places remain


def screen_of(driver):
    """The window, once any fade between scenes is over."""
    driver.frames(_FADE_FRAMES if driver.game.stack.is_fading else 1)
    return Screen(driver.app.window.surface)


class Screen:
    """A still of a surface. Each search returns the box, in pixels, of what it found, or else None."""

    def __init__(self, surface):
        self._unit = unit_pixels(surface.size)
        self._rgb = pygame.surfarray.array3d(surface).astype(np.int16)
        self._brightness = np.ascontiguousarray(reduce(np.maximum, self._rgb.transpose(2, 0, 1)))

    def text(self, words):
        """These words on one line, in any colour and any of the game's sizes."""
        for size in _TEXT_SIZES:
            pixels = round(size * self._unit)
            images = [text.render_line(words, pixels, theme.WHITE, bold) for bold in (False, True)]
            if words[0].isdigit():
                images.append(text.render_digits(words, pixels, theme.WHITE))
            for image in images:
                if found := self._find_shape(image):
                    return found
        return None

    def missing(self, *lines):
        """Those that are not on the screen."""
        return [line for line in lines if not self.text(line)]

    def sprites(self, name, size, colour=None):
        """The box of every copy of a sprite that is drawn at this size, in units."""
        image = sprites.sprite(name, round(size * self._unit), (), colour)
        rgb, alpha = pygame.surfarray.array3d(image), pygame.surfarray.array_alpha(image)
        solid = _spread(np.argwhere(alpha == 255), 200)
        assert len(solid) >= 8, f"{name} is too faint at that size to be recognised"
        xs, ys = np.nonzero(self._near(self._shifted(self._rgb, solid[0], image.size), rgb[*solid[0]]))
        for x, y in solid[1:]:
            same = self._near(self._rgb[xs + x, ys + y], rgb[x, y])
            xs, ys = xs[same], ys[same]
        boxes = []
        for corner in zip(xs.tolist(), ys.tolist(), strict=True):
            box = pygame.Rect(corner, image.size)
            if not any(other.collidepoint(box.center) for other in boxes):
                boxes.append(box)
        return boxes

    def has_colours_of(self, name, box, pose=()):
        """Whether a sprite's commonest colours are all in the box, as they are in any pose or size."""
        image = sprites.sprite(name, 100, pose)
        solid = pygame.surfarray.array3d(image)[pygame.surfarray.array_alpha(image) == 255]
        commonest = Counter(map(tuple, solid.tolist())).most_common(3)
        return all(self.count(colour, box) >= 2 for colour, _ in commonest)

    def count(self, colour, box):
        """How many pixels in the box have this colour."""
        box = pygame.Rect(box).clip((0, 0), self._brightness.shape)
        return int(self._near(self._rgb[box.left : box.right, box.top : box.bottom], colour).sum())

    def colour_at(self, pixel):
        return tuple(self._rgb[pixel].tolist())

    def _find_shape(self, image):
        """Finds a place that is brighter, or darker, than its background in just the image's shape."""
        image = image.subsurface(image.get_bounding_rect())
        if any(side > room for side, room in zip(image.size, self._brightness.shape, strict=True)):
            return None
        alpha, bright = pygame.surfarray.array_alpha(image) / 255, self._brightness
        # A quick sieve first: each of many inked pixels must differ from the clear one nearest to it.
        ink, clear = _spread(np.argwhere(alpha > 0.7), 40), np.argwhere(alpha == 0)
        pairs = [(inked, clear[abs(clear - inked).sum(axis=1).argmin()]) for inked in ink]
        least = int(0.6 * _LEAST_CONTRAST)
        differences = (
            self._shifted(bright, inked, image.size) - self._shifted(bright, blank, image.size)
            for inked, blank in pairs[:_WHOLE_WINDOW_PAIRS]
        )
        possible = reduce(np.logical_and, (abs(each) > least for each in differences))
        xs, ys = np.divmod(np.flatnonzero(possible), possible.shape[1])
        (x, y), (clear_x, clear_y) = pairs[0]
        signs = np.sign(bright[xs + x, ys + y] - bright[xs + clear_x, ys + clear_y])
        for (x, y), (clear_x, clear_y) in pairs[1:]:
            differs = (bright[xs + x, ys + y] - bright[xs + clear_x, ys + clear_y]) * signs > least
            xs, ys, signs = xs[differs], ys[differs], signs[differs]
            if not len(xs):
                return None
        for x, y in zip(xs.tolist(), ys.tolist(), strict=True):
            patch = bright[x : x + image.width, y : y + image.height]
            contrast, background = np.polyfit(alpha.ravel(), patch.ravel(), 1)
            worst = abs(patch - background - contrast * alpha).max()
            if abs(contrast) >= _LEAST_CONTRAST and worst < _TEXT_ERROR_SHARE * abs(contrast):
                return pygame.Rect((x, y), image.size)
        return None

    @staticmethod
    def _shifted(pixels, at, size):
        """For every place that an image of this size could be, the pixel under its point `at`."""
        (x, y), (width, height) = at, pixels.shape[:2]
        return pixels[x : x + width - size[0] + 1, y : y + height - size[1] + 1]

    @staticmethod
    def _near(pixels, colour):
        red, green, blue = (abs(pixels[..., each] - int(colour[each])) <= _SPRITE_ERROR for each in range(3))
        return red & green & blue


def _spread(points, count):
    """At most `count` of them, from all over the image."""
    return np.random.default_rng(0).permutation(points)[:count]
