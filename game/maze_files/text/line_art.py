"""Redraws a maze of box-drawing characters, or of dashes or underscores and bars, as one of posts: `+--+`."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from game.language import _
from game.maze_files.text.lines import Line


def _glyphs_with(*words: str) -> str:
    glyphs = map(chr, range(0x2500, 0x2580))
    return "".join(glyph for glyph in glyphs if set(words) & set(unicodedata.name(glyph).split()))


_UP, _DOWN = _glyphs_with("UP", "VERTICAL") + "|", _glyphs_with("DOWN", "VERTICAL") + "|"
_LEFT, _RIGHT = _glyphs_with("LEFT", "HORIZONTAL") + "-", _glyphs_with("RIGHT", "HORIZONTAL") + "-"
_BOX = re.compile("[\u2500-\u2570\u2574-\u257f]")
_ACROSS = re.compile(f"[{re.escape(_LEFT + _RIGHT)}]")
_UPRIGHT = re.compile(f"[{re.escape(_UP + _DOWN)}]")
_DASHES = re.compile(r" *+[-_][-_ ]*+")
_POSTLESS_ROW = re.compile(rf"{_DASHES.pattern}|.*\|.*")
_UNDERSCORE_ROW = re.compile(r"[ .,A-Z]*+[_|][ _|.,A-Z]*+")


class Style(NamedTuple):
    is_row: Callable[[str], object]
    as_posts: Callable[[Sequence[Line]], list[Line]]


def style_of(lines: Sequence[str]) -> Style | None:
    boxed = [line for line in lines if _is_box_row(line)]
    has_corners = len(set(_BOX.findall("".join(boxed)))) > 2  # one glyph alone is a character map's wall
    runs_both_ways = any(map(_UPRIGHT.search, boxed)) and any(map(_ACROSS.search, boxed))
    if len(boxed) > 1 and has_corners and runs_both_ways:
        return Style(_is_box_row, _from_boxes)
    across = [line.strip() for line in lines if _DASHES.fullmatch(line)]
    upright = "".join(line for line in lines if "|" in line)
    if len(across) > 2 and len(set(across)) > 1 and upright.count("|") > 3 and not {"-", "_"} & set(upright):
        return Style(_POSTLESS_ROW.fullmatch, _from_dashes)
    ruled = [line.strip() for line in lines if _UNDERSCORE_ROW.fullmatch(line)]
    if len(ruled) > 1 and "|" not in ruled[0] and "_" in ruled[-1] and any("|" in line for line in ruled):
        return Style(_UNDERSCORE_ROW.fullmatch, _from_underscores)
    return None


def _is_box_row(text: str) -> bool:
    ink = text[:200].replace(" ", "")
    return 2 * len(_BOX.findall(ink)) >= len(ink) > 0


def _from_dashes(lines: Sequence[Line]) -> list[Line]:
    """Lines of dashes take turns with lines of cells, and the posts are left out."""
    first = next(at for at, line in enumerate(lines) if "|" in line.text)
    top = max((at for at in range(first) if lines[at].text), default=0)  # any before it underline a title
    lines = lines[top :: max(1, first - top)]
    bars = _places(r"\|", lines[1::2]) or {0}
    pitch, length = max(2, _pitch(bars, _places(" (?=[-_])|(?<=[-_])(?![-_])", lines[::2]))), max(bars) + 1
    lines = [Line(line.number, line.text.ljust(length)) for line in lines]
    return [line if at % 2 else _box_posts(line, pitch) for at, line in enumerate(lines)]


def _from_boxes(lines: Sequence[Line]) -> list[Line]:
    """Lines of cells may lie between the lines of posts, or every line may be one of posts."""
    filled = [line for line in lines if line.text]
    if len(lines) >= 2 * len(filled) - 1:  # double-spaced
        lines = filled
    while len(lines) > 2 and not _UPRIGHT.search(lines[0].text) and not lines[1].text:  # a title's underline
        lines = lines[2:]
    length = max(len(line.text) for line in lines)
    lines = [Line(line.number, line.text.ljust(length)) for line in lines]
    pitch = gcd(length - 1, *_places(_UPRIGHT.pattern, lines)) or 1
    if len(lines) % 2 and pitch > 1 and not any(_ACROSS.search(line.text) for line in lines[1::2]):
        pitch = _pitch([pitch], _places("[╴╶╸╺]", lines[::2]))
        return [
            Line(line.number, _UPRIGHT.sub("|", line.text).rstrip()) if at % 2 else _box_posts(line, pitch)
            for at, line in enumerate(lines)
        ]
    if wrong := next((line for line in lines if _BOX.sub("", line.text).strip()), None):
        raise wrong.fault(_("evenly spaced posts and lines of cells must take turns"))
    redrawn = [_box_posts(lines[0], pitch)]
    for above, line in pairwise(lines):
        joints = zip(above.text[::pitch], line.text[::pitch], strict=True)
        walls = ("|" if upper in _DOWN and lower in _UP else " " for upper, lower in joints)
        redrawn += Line(line.number, (" " * max(1, pitch - 1)).join(walls)), _box_posts(line, pitch)
    return redrawn


def _pitch(bars: Iterable[int], wall_ends: Iterable[int]) -> int:
    """From post to post. Where walls end tells of the posts that no upright wall touches."""
    coarse = gcd(*bars)
    return finer if (finer := gcd(coarse, *wall_ends)) > 1 else coarse


def _places(pattern: str, lines: Sequence[Line]) -> set[int]:
    return {found.start() for line in lines[:40] for found in re.finditer(pattern, line.text)}


def _box_posts(line: Line, pitch: int) -> Line:
    if pitch == 1:
        spans = ["-" if left in _RIGHT and right in _LEFT else " " for left, right in pairwise(line.text)]
    else:
        # A mark, or half a wall, is left for the drawing's reader to take or to refuse.
        text = _ACROSS.sub("-", line.text).replace("_", "-")
        spans = [text[at + 1 : at + pitch] for at in range(0, len(text) - 1, pitch)]
    return Line(line.number, "+" + "+".join(spans) + "+")


def _from_underscores(lines: Sequence[Line]) -> list[Line]:
    """Each line but the first draws a row of cells and the walls below them."""
    lines = [line for line in lines if line.text]
    bars = _places(r"\|", lines[1:]) or {0}
    left = min(bars)
    pitch = gcd(*(at - left for at in bars))
    for line in lines[:40]:  # a wall that covers only part of a span shows that the cells are narrower
        spans = [line.text[at + 1 : at + pitch] for at in range(left, len(line.text), max(1, pitch))]
        if any("_" in span and " " in span.ljust(pitch - 1) for span in spans):
            pitch = next((finer for finer in (2, 3) if pitch % finer == 0 and pitch > finer), 0)
    if pitch < 2 or left > 1:
        raise lines[1].fault(_("the upright walls are not evenly spaced"))
    length = max(bars) - left + 1
    redrawn = []
    for line in lines:
        if line.text[left + length :].strip("._ "):
            raise line.fault(_("this line runs past the outer wall"))
        text = line.text[left : left + length].ljust(length)
        insides = [text[at + 1 : at + pitch] for at in range(0, length - 1, pitch)]
        floors = (("-" if "_" in inside else " ") * (pitch - 1) for inside in insides)
        if any(inside.strip() and "_" not in inside for inside in insides):
            raise line.fault(_("a mark hides whether its cell has a wall below it"))
        if line is not lines[0]:
            redrawn.append(Line(line.number, re.sub("[_.,]", " ", text)))
        redrawn.append(Line(line.number, "+" + "+".join(floors) + "+"))
    return redrawn
