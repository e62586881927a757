"""Rebuilds an SVG from its plain shapes alone, at a size that keeps its thinnest lines.

The renderer never sees the file itself. What it gets holds no link, picture, script or entity, so nothing can
make it open another file or address. It knows neither style sheets nor `<use>`, so those are applied here.
"""

import io
import math
import re
from collections.abc import Iterator
from html import escape
from xml.etree.ElementTree import Element, ParseError, fromstring

from PIL import Image

from game.errors import InputError
from game.language import _
from game.maze_files.maze_file import refusal
from game.maze_files.pictures.decoding import MAX_SIDE_PIXELS, check_sides
from game.maze_files.write.svg import load_pygame

MAX_CHARACTERS = 32 * 2**20
MAX_ELEMENTS = 300_000
_MAX_DEPTH = 50
_SIDE_PIXELS = 1000
_LINE_PIXELS = 2

_SHAPES = {"rect", "line", "polyline", "polygon", "path", "circle", "ellipse"}
_GROUPS = {"g", "a", "svg", "switch"}
_GEOMETRY = {"x", "y", "width", "height", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry"}
_GEOMETRY |= {"points", "d", "transform"}
_PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "fill-rule"}
_PAINT |= {"opacity", "fill-opacity", "stroke-opacity"}
_PIXELS_A_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*([a-z%]*)\s*", re.IGNORECASE)
_CSS_RULE = re.compile(r"([^{}]++)\{([^{}]*+)\}")
_START_WORDS, _GOAL_WORDS = {"s", "start"}, {"e", "g", "f", "end", "goal", "exit", "finish"}


def rendered(text: str) -> Image.Image:
    pygame = load_pygame()
    try:
        surface = pygame.image.load(io.BytesIO(shapes_only(text)), "maze.svg")
    except pygame.error as error:
        raise InputError(_("the SVG is damaged or cut short")) from error
    return Image.frombuffer("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def shapes_only(text: str) -> bytes:
    if len(text) > MAX_CHARACTERS or text.count("<") > 2 * MAX_ELEMENTS:
        raise _too_large()
    if "<!ENTITY" in text:
        raise InputError(_("the SVG declares entities, which are not read; save it as plain SVG or as PNG"))
    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        raise refusal(_("the SVG is damaged or cut short at line {line}"), line=error.position[0]) from None
    left, top, width, height = _view(root)
    drawing = _Drawing(root, width, height)
    shapes = "".join(drawing.group(root, 0))
    wanted = max(
        _SIDE_PIXELS / max(width, height),
        _LINE_PIXELS / drawing.thinnest,
        math.sqrt(drawing.count / width / height) * 6,
    )
    scale = min(math.ceil(wanted) if wanted > 1 else wanted, MAX_SIDE_PIXELS / max(width, height))
    size = f'width="{max(1, int(width * scale))}" height="{max(1, int(height * scale))}"'
    return f'<svg {size} viewBox="{left} {top} {width} {height}">{shapes}</svg>'.encode()


def _too_large() -> InputError:
    cause = _("the SVG is too large; the limit is {elements} elements, {depth} deep, in {size} MB")
    return refusal(cause, elements=MAX_ELEMENTS, depth=_MAX_DEPTH, size=MAX_CHARACTERS // 2**20)


def _pixels(length: str | None) -> float | None:
    found = _LENGTH.fullmatch(length or "")
    if not found or found[2] not in _PIXELS_A_UNIT or not abs(float(found[1])) < 1e12:
        return None
    return float(found[1]) * _PIXELS_A_UNIT[found[2]]


def _view(root: Element) -> tuple[float, ...]:
    width, height = _pixels(root.get("width")), _pixels(root.get("height"))
    if width and height:
        check_sides(math.ceil(width), math.ceil(height))
    for box in (
        [_pixels(word) for word in root.get("viewBox", "").replace(",", " ").split()],
        [0, 0, width, height],
    ):
        numbers = tuple(number for number in box if number is not None)
        if len(numbers) == 4 and min(numbers[2:]) > 1e-6:
            return numbers
    raise InputError(_("the SVG gives neither its size nor a viewBox"))


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _declarations(style: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in style.split(";"))
    return {name.strip(): value.replace("!important", "").strip() for name, _, value in pairs if value}


class _Drawing:
    def __init__(self, root: Element, width: float, height: float) -> None:
        self.count, self.thinnest = 0, math.inf
        self._size = {"x": width, "width": width, "y": height, "height": height}
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._rules: dict[str, dict[str, str]] = {}
        sheet = "".join(element.text or "" for element in root.iter() if _name(element.tag) == "style")
        for selectors, style in _CSS_RULE.findall(
            re.sub(r"/\*.*?(?:\*/|\Z)", "", sheet[:100_000], flags=re.DOTALL)
        ):
            for selector in filter(str.strip, selectors.split(",")):
                self._rules.setdefault(selector.replace(">", " ").split()[-1], {}).update(
                    _declarations(style)
                )

    def group(self, element: Element, depth: int) -> Iterator[str]:
        yield f"<g {self._attributes(element, {'transform'})}>"
        for child in element:
            yield from self._drawn(child, depth + 1)
        yield "</g>"

    def _drawn(self, element: Element, depth: int) -> Iterator[str]:
        self.count += 1
        if self.count > MAX_ELEMENTS or depth > _MAX_DEPTH:
            raise _too_large()
        name, style = _name(element.tag), self._style(element)
        if style.get("display") == "none" or style.get("visibility") == "hidden":
            return
        if name in _SHAPES:
            yield f"<{name} {self._attributes(element, _GEOMETRY)}/>"
        elif name == "svg" and {"x", "y", "viewBox"} & set(element.attrib):
            raise InputError(_("the SVG holds another SVG, which is not read; save it as PNG"))
        elif name in _GROUPS:
            yield from self.group(element, depth)
        elif name == "use":
            yield from self._used(element, depth)
        elif name == "text":
            yield _letter_as_dot(element, style)
        elif name in ("image", "foreignObject"):
            raise InputError(
                _("the SVG holds or links to a picture, which is not read; solve that picture itself")
            )

    def _used(self, element: Element, depth: int) -> Iterator[str]:
        link = next((value for key, value in element.items() if _name(key) == "href"), "")
        if not link.startswith("#") or link[1:] not in self._by_id:
            raise InputError(_("the SVG uses a shape from outside itself, which is not read"))
        target, (x, y) = self._by_id[link[1:]], (_pixels(element.get(axis)) or 0 for axis in "xy")
        yield f'<g {self._attributes(element, {"transform"})}><g transform="translate({x} {y})">'
        yield from (self.group if _name(target.tag) == "symbol" else self._drawn)(target, depth + 1)
        yield "</g></g>"

    def _style(self, element: Element) -> dict[str, str]:
        name, style = _name(element.tag), dict(element.attrib)
        classes = [f"{tag}.{word}" for word in element.get("class", "").split() for tag in ("", name)]
        for selector in ("*", name, *classes, f"#{element.get('id')}") if self._rules else ():
            style |= self._rules.get(selector, {})
        return style | _declarations(element.get("style", ""))

    def _attributes(self, element: Element, geometry: set[str]) -> str:
        kept = {key: value for key, value in self._style(element).items() if key in geometry or key in _PAINT}
        for key, value in kept.items():
            if "url(" in value.lower() or value == "currentColor":
                kept[key] = "black"
            elif value == "transparent":
                kept[key] = "none"
            elif key in self._size and value.endswith("%"):
                kept[key] = str((_pixels(value[:-1]) or 0) * self._size[key] / 100)
        if kept.get("stroke", "none") != "none" or "stroke-width" in kept:
            self.thinnest = min(self.thinnest, abs(_pixels(kept.get("stroke-width")) or 1))
        return " ".join(f'{key}="{escape(value)}"' for key, value in kept.items())


def _letter_as_dot(element: Element, style: dict[str, str]) -> str:
    """The renderer draws no text, so a word that marks an end becomes a dot of that end's colour."""
    word = "".join(element.itertext()).strip().lower()
    x, y, size = _pixels(style.get("x")), _pixels(style.get("y")), _pixels(style.get("font-size")) or 12
    if word not in _START_WORDS | _GOAL_WORDS or x is None or y is None:
        return ""
    x += 0 if style.get("text-anchor") == "middle" else size / 3
    y -= 0 if style.get("dominant-baseline") in ("middle", "central") else size / 3
    colour = "#0c0" if word in _START_WORDS else "red"
    return f'<circle cx="{x}" cy="{y}" r="{size / 4}" stroke="none" fill="{colour}"/>'
