"""Reduces a picture to its two main colours, and sets apart the marks, which have any other hue.

Brightness decides between the two, because JPEG and WebP keep it sharper than hue.
"""

import colorsys
import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import median
from typing import NamedTuple, cast

from PIL.Image import Image

from game.errors import InputError
from game.language import _

Colour = tuple[float, ...]
Blots = dict[str, list[int]]  # the pixels of each colour
Blends = dict[int, tuple[int, int]]

_SAMPLE_PIXELS = 20_000
_MIN_CONTRAST = 30  # as a distance between colours
_SAME_DIRECTION = 0.985  # the cosine of 10 degrees
_LUMA = 0.299, 0.587, 0.114
_CHROMA = (-0.169, -0.331, 0.5), (0.5, -0.419, -0.081)
_MARK_CHROMA, _MARK_CHROMA_AMONG_COLOURS = 20, 32
_MAX_TINTED_PIXELS, _MAX_VARIED_PIXELS = 2_000_000, 60_000
# Each name holds up to that many degrees of hue.
_HUE_NAMES = {18: "red", 42: "orange", 72: "yellow", 170: "green", 265: "blue", 335: "purple", 360: "red"}


class Shades(NamedTuple):
    """A plane in which the lighter main colour is 0 and the darker one 255."""

    width: int
    darkness: bytes
    main_colours: tuple[Colour, Colour]  # the lighter first
    marks: Blots
    blends: Blends  # how much of each main colour, lighter first, is in a tinted pixel

    @property
    def is_blurred(self) -> bool:
        """Whether the marks shade off into their surroundings."""
        return len(set(self.blends.values())) > 2 * len(self.marks)

    def walls(self, *, dark: bool) -> bytes:
        """A plane in which wall is 255, and floor and marks are 0."""
        plane = self.darkness if dark else self.darkness.translate(bytes(reversed(range(256))))
        if not self.blends:
            return plane
        unmarked = bytearray(plane)
        for at, shares in self.blends.items():
            unmarked[at] = shares[dark]
        return bytes(unmarked)


def shades(picture: Image, known: tuple[Colour, Colour] | None = None) -> Shades:
    """`known` gives the main colours, the commoner first."""
    ground, ink = known or _main_colours(picture)
    light, dark = sorted((ground, ink), key=lambda colour: -_dot(colour, _LUMA))
    axis = _LUMA if _dot(_minus(light, dark), _LUMA) > 40 else _minus(light, dark)
    plane, levels = _mixed(picture, axis)
    lightest, span = _dot(light, axis), _dot(_minus(light, dark), axis)
    darkness = plane.translate(bytes(_byte((lightest - level) / span) for level in levels))
    return Shades(picture.width, darkness, (light, dark), *_marks(picture, ground, ink, light, dark))


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _minus(one: Colour, other: Colour) -> Colour:
    return tuple(a - b for a, b in zip(one, other, strict=True))


def _cosine(one: Colour, other: Colour) -> float:
    return _dot(one, other) / (math.hypot(*one) * math.hypot(*other) or 1)


def _byte(share: float) -> int:
    return max(0, min(255, round(255 * share)))


def _middle(colours: Sequence[Colour]) -> Colour:
    return tuple(map(median, zip(*colours, strict=True)))


def _mixed(picture: Image, weights: Sequence[float]) -> tuple[bytes, list[float]]:
    """A plane of weighted sums of red, green and blue, and the value that each level stands for."""
    span, lowest = sum(map(abs, weights)), 255 * sum(weight for weight in weights if weight < 0)
    plane = picture.convert("L", (*(weight / span for weight in weights), -lowest / span))
    return plane.tobytes(), [lowest + level * span for level in range(256)]


def _colours(picture: Image, places: Sequence[int]) -> list[Colour]:
    pixels, width = cast("dict[tuple[int, int], Colour]", picture.load()), picture.width
    return [pixels[at % width, at // width] for at in places]


def _main_colours(picture: Image) -> tuple[Colour, Colour]:
    """The commonest colour, and the one spread most widely over it. A mark may be larger, but is local."""
    area, width = picture.width * picture.height, picture.width
    places = range(area) if area <= _SAMPLE_PIXELS else Random(0).sample(range(area), _SAMPLE_PIXELS)
    bins: dict[Colour, list[int]] = defaultdict(list)
    for at, (red, green, blue) in zip(places, _colours(picture, places), strict=True):
        bins[red // 8, green // 8, blue // 8].append(at)
    found = {_middle(_colours(picture, members[:9])): members for members in bins.values()}
    coarse: Counter[Colour] = Counter()
    for colour, members in found.items():
        coarse[tuple((level + 16) // 32 for level in colour)] += len(members)
    commonest = tuple(32 * level for level in coarse.most_common(1)[0][0])
    ground = max(
        (colour for colour in found if math.dist(colour, commonest) < 32), key=lambda c: len(found[c])
    )
    distances = {colour: math.dist(colour, ground) for colour in found}
    least = max(_MIN_CONTRAST, min(70, max(distances.values()) / 3))
    groups: dict[Colour, list[Colour]] = {}  # blends of one colour with the ground all lie in one direction
    for colour in sorted(found, key=lambda colour: -len(found[colour]) * distances[colour] ** 2):
        if distances[colour] >= least:
            direction = _minus(colour, ground)
            key = next((key for key in groups if _cosine(key, direction) > _SAME_DIRECTION), direction)
            groups.setdefault(key, []).append(colour)
    if not groups:
        raise InputError(_("the picture is all of one colour"))

    def spread(group: list[Colour]) -> int:
        places = (at for colour in group for at in found[colour])
        return len({(at // width * 12 // picture.height, at % width * 12 // width) for at in places})

    inks = (colour for colour in max(groups.values(), key=spread) for _pixel in found[colour])
    ranked = sorted(inks, key=distances.__getitem__)
    return ground, ranked[len(ranked) * 9 // 10]


def _chroma(colour: Colour) -> Colour:
    return tuple(_dot(colour, weights) for weights in _CHROMA)


def _tinted(picture: Image, ground: Colour, ink: Colour) -> tuple[bytes, bytes]:
    """Planes of the pixels whose hue is clearly no blend of the main colours, and of those slightly so."""
    blue, red = _chroma(_minus(ink, ground))
    reach = math.hypot(blue, red)
    along = (blue / reach, red / reach) if reach > 1 else (1, 0)
    least = _MARK_CHROMA if reach < _MARK_CHROMA else max(_MARK_CHROMA_AMONG_COLOURS, 0.35 * reach)
    clear = slight = 0
    # Compression takes the colour out of thin lines, so the ink may be more vivid than it seemed.
    for direction, low, high in (along, -0.15 * reach, 1.6 * reach), ((-along[1], along[0]), 0, 0):
        weights = [_dot(direction, pair) for pair in zip(*_CHROMA, strict=True)]
        plane, levels = _mixed(picture, weights)
        base = _dot(ground, weights)
        excess = [max(low + base - level, level - base - high) for level in levels]
        clear |= int.from_bytes(plane.translate(bytes(value > least for value in excess)))
        slight |= int.from_bytes(plane.translate(bytes(value > least / 2 for value in excess)))
    area, row_bits = len(plane), 8 * picture.width
    solid = clear & clear >> 8 & clear >> row_bits & clear >> row_bits + 8
    is_noisy = reach >= _MARK_CHROMA and slight != clear
    return (solid if is_noisy else clear).to_bytes(area), slight.to_bytes(area)


def _marks(picture: Image, ground: Colour, ink: Colour, light: Colour, dark: Colour) -> tuple[Blots, Blends]:
    is_grey = picture.getchannel(0) == picture.getchannel(1) == picture.getchannel(2)
    clear, slight = (b"", b"") if is_grey else _tinted(picture, ground, ink)
    if 1 not in clear:
        return {}, {}
    tinted = _ones(slight) if slight.count(1) <= _MAX_TINTED_PIXELS else []
    sample = _colours(picture, tinted[:: len(tinted) // _SAMPLE_PIXELS + 1])
    # In a photograph, every pixel would have to be taken apart.
    if not tinted or (len(tinted) > _MAX_VARIED_PIXELS and 2 * len(set(sample)) > len(sample)):
        raise InputError(_("the picture has large areas of more than two colours"))
    cores = _ones(clear)
    palette = _mark_colours(_colours(picture, cores[:: len(cores) // 3000 + 1]), ground)
    palette = {name: colour for name, colour in palette.items() if not _is_vivid_ink(colour, ground, ink)}
    if not palette:
        return {}, {}
    contrast = _dot(_minus(light, dark), _LUMA)

    @cache
    def unmixed(colour: Colour) -> tuple[str | None, tuple[int, int]]:
        _distance, name, darker, marked = min(
            _blend(colour, light, dark, mark, name) for name, mark in palette.items()
        )
        # Compression dilutes the hue of a mark's rim, but leaves its brightness, so it would pass for a wall.
        to_mark, to_light, to_dark = (
            abs(_dot(_minus(colour, to), _LUMA)) for to in (palette[name], light, dark)
        )
        if marked > 0.3 and to_mark < min(0.1 * contrast, to_light / 2, to_dark / 2):
            return name if marked > 0.6 else None, (0, 0)
        return name if marked > 0.6 else None, (_byte(1 - darker - marked), _byte(darker))

    marks: dict[str, list[int]] = defaultdict(list)
    blends = {}
    for at, colour in zip(tinted, _colours(picture, tinted), strict=True):
        name, blends[at] = unmixed(colour)
        if name:
            marks[name].append(at)
    return marks, blends


def _is_vivid_ink(colour: Colour, ground: Colour, ink: Colour) -> bool:
    """Where thin lines meet, they keep the colour that compression took from the rest."""
    hues = _chroma(_minus(colour, ground)), _chroma(_minus(ink, ground))
    is_as_bright = abs(_dot(_minus(colour, ink), _LUMA)) < 0.15 * abs(_dot(_minus(ground, ink), _LUMA))
    return is_as_bright and math.hypot(*hues[1]) > _MARK_CHROMA * 0.75 and _cosine(*hues) > 0.9


def _ones(plane: bytes) -> list[int]:
    return [at for run in re.finditer(b"\1+", plane) for at in range(*run.span())]


def _mark_colours(colours: Sequence[Colour], ground: Colour) -> dict[str, Colour]:
    """Each hue at its full strength. Paler pixels of a similar hue are its blurred rim."""
    strength = {colour: math.hypot(*_chroma(_minus(colour, ground))) for colour in colours}
    groups: dict[Colour, list[Colour]] = {}
    for colour in sorted(colours, key=lambda colour: -strength[colour]):
        hue = _chroma(_minus(colour, ground))
        least = {key: 0.9 if strength[colour] > math.hypot(*key) / 2 else 0.5 for key in groups}
        similar = (key for key in groups if _cosine(key, hue) > least[key])
        groups.setdefault(next(similar, hue), []).append(colour)
    palette: dict[str, Colour] = {}
    is_compressed = len(strength) > 2 * len(groups)
    strongest = next(iter(groups.values()))
    for group in groups.values():
        is_speckled = is_compressed and (len(group) < len(strongest) / 3 or 2 * len(set(group)) > len(group))
        is_pale = strength[group[0]] < 0.45 * strength[strongest[0]]
        is_slight = 12 * len(group) < len(strongest)
        if is_speckled and (is_pale or is_slight):
            continue  # the fringe that compression or resizing leaves round a vivid mark
        vivid = _middle([colour for colour in group if strength[colour] > 0.8 * strength[group[0]]])
        degrees = 360 * colorsys.rgb_to_hsv(*vivid)[0]
        palette.setdefault(next(name for limit, name in _HUE_NAMES.items() if degrees <= limit), vivid)
    return palette


def _blend(
    colour: Colour, light: Colour, dark: Colour, mark: Colour, name: str
) -> tuple[float, str, float, float]:
    """The error, and the shares of the dark colour and of the mark, in the nearest blend of the three."""
    target, one, other = (
        (3 * _dot(step, _LUMA), *_chroma(step)) for step in (_minus(c, light) for c in (colour, dark, mark))
    )
    both = _dot(one, other)
    determinant = _dot(one, one) * _dot(other, other) - both**2
    marked = (_dot(target, other) * _dot(one, one) - _dot(target, one) * both) / (determinant or 1)
    marked = max(0, min(1, marked))
    darker = (_dot(target, one) - marked * both) / _dot(one, one)
    error = math.dist(target, [darker * a + marked * b for a, b in zip(one, other, strict=True)])
    return error, name, darker, marked
