"""Notes where every line of text lands while a scene draws, and says what is wrong with that."""

import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.ui.draw import fonts, text
from game.ui.draw.cache import PICTURES
from game.ui.draw.canvas import Canvas

SMALLEST_PIXELS = 9
_INK = 60  # of 255
_LARGEST_ICON_UNITS = 100


class Line(NamedTuple):
    words: str
    pixels: int
    box: Rect  # of its ink
    is_cut: bool
    source: str = ""  # the file and line that drew it


class Fault(NamedTuple):
    what: str
    line: Line


class Shape(NamedTuple):
    box: Rect
    is_panel: bool  # or else an icon
    is_opaque: bool
    lines_before: int


class Sheet:
    """What has been drawn on one surface: the window, or a picture such as the line of prompts."""

    def __init__(self):
        self.lines, self._shapes = [], []

    def add_shape(self, box, is_panel=False, is_opaque=False):
        self._shapes.append(Shape(box, is_panel, is_opaque, len(self.lines)))

    def faults(self, edge, scrolls):
        """In a scene that scrolls, text may pass under a panel, or off the top and the bottom."""
        boxes, shown = [shape.box for shape in self._shapes], []
        for place, line in enumerate(self.lines):
            core = line.box.inflate(-2, -2)
            met = [self._shapes[each] for each in core.collidelistall(boxes)]
            around = [each for each in met if each.is_opaque and each.box.contains(core)]
            is_under = any(
                each.is_opaque and each.lines_before > place for each in (met if scrolls else around)
            )
            if is_under or (scrolls and not edge.inflate(400, 0).contains(line.box)):
                continue
            shown.append(line)
            if line.is_cut:
                yield Fault("is cut short", line)
            if line.pixels < SMALLEST_PIXELS:
                yield Fault(f"is only {line.pixels} pixels high", line)
            if not edge.contains(line.box):
                yield Fault("runs off the picture", line)
            for shape in met[met.index(around[-1]) :] if around else met:  # its own panel hides the rest
                if not shape.box.contains(core):
                    yield Fault(
                        "crosses the edge of a panel" if shape.is_panel else "overlaps a picture", line
                    )
        inks = [line.box for line in shown]
        for place, line in enumerate(shown):
            for other in map(shown.__getitem__, line.box.collidelistall(inks[:place])):
                if other.words != line.words:  # the same words are a shadow
                    yield Fault(f"overlaps the text of {other.source}", line)


class Proofreader:
    def __init__(self, monkeypatch, paints):
        self._paints = paints
        self.rendered = set()  # all the words, including those that stand in a maze
        self._sheets = defaultdict(Sheet)
        self._texts = {}  # by picture
        self._ink = {}
        self._draws_text = set()  # the code of each function that has been seen to
        self._watch_text(monkeypatch)
        self._watch_canvas(monkeypatch)
        self._watch_cache(monkeypatch)

    def read(self, draw, surface, scrolls=False):
        """The lines that `draw` puts on the surface or on any picture, and their faults."""
        self._sheets.clear()
        draw(Canvas(surface))
        sheets = self._sheets.items()
        lines = [line for _surface, sheet in sheets for line in sheet.lines]
        return lines, [fault for each, sheet in sheets for fault in sheet.faults(each.get_rect(), scrolls)]

    def _watch_text(self, monkeypatch):
        render, render_line, render_digits = fonts.render, text.render_line, text.render_digits

        def noting_render(words, pixels, *rest):
            image = render(words, pixels, *rest)
            self.rendered.add(words := _plain(words))
            self._texts[image] = Line(words, pixels, image.get_bounding_rect(_INK), words.endswith("…"))
            return image

        def noting_line(words, *rest, **named):
            line = self._texts.get(image := render_line(words, *rest, **named))
            if line and line.is_cut and line.words == _plain(words):
                self._texts[image] = line._replace(is_cut=False)
            return image

        def noting_digits(words, pixels, colour):
            if (image := render_digits(words, pixels, colour)) not in self._texts:
                self._texts[image] = Line(words, pixels, image.get_bounding_rect(_INK), False)
                self.rendered.add(words)
            return image

        monkeypatch.setattr(fonts, "render", noting_render)
        monkeypatch.setattr(text, "render_line", noting_line)
        monkeypatch.setattr(text, "render_digits", noting_digits)
        PICTURES.clear()

    def _watch_canvas(self, monkeypatch):
        put, panel = Canvas.put, Canvas.panel

        def noting_put(canvas, image, at, align=0.5):
            corner = (
                round(at[0] * canvas.unit - image.width * align),
                round(at[1] * canvas.unit - image.height / 2),
            )
            if line := self._texts.get(image):
                if line.box:
                    placed = line._replace(box=line.box.move(corner), source=self._caller())
                    self._sheets[canvas.surface].lines.append(placed)
            elif max(image.size) <= canvas.pixels(_LARGEST_ICON_UNITS):
                if image not in self._ink:
                    self._ink[image] = image.get_bounding_rect(200).scale_by(0.85)  # few fill their corners
                self._sheets[canvas.surface].add_shape(self._ink[image].move(corner))
            return put(canvas, image, at, align)

        def noting_panel(canvas, box, *paint, **named):
            is_opaque = bool(paint[0] if paint else named.get("fill", True))
            self._sheets[canvas.surface].add_shape(canvas.to_pixels(box), True, is_opaque)
            if self._paints:
                panel(canvas, box, *paint, **named)
            else:
                canvas._panels.append(box.copy())

        monkeypatch.setattr(Canvas, "put", noting_put)
        monkeypatch.setattr(Canvas, "panel", noting_panel)

    def _watch_cache(self, monkeypatch):
        """Pictures with words on them are not kept, so that the others can outlast a change of text."""
        keep = PICTURES._keep

        def keep_if_wordless(key, result):
            if getattr(key[0], "__code__", None) not in self._draws_text:
                keep(key, result)

        monkeypatch.setattr(PICTURES, "_keep", keep_if_wordless)

    def _caller(self):
        frame, source = sys._getframe(2), None
        while frame.f_code.co_name != "read":
            self._draws_text.add(frame.f_code)
            if not source and not frame.f_code.co_filename.endswith("canvas.py"):
                source = frame.f_code.co_filename, frame.f_lineno
            if not (frame := frame.f_back):
                break
        return f"{_short(source[0])}:{source[1]}"


def _plain(words):
    return " ".join(words.replace("\N{ZERO WIDTH NON-JOINER}", "").split())


@cache
def _short(file):
    return "/".join(Path(file).parts[-2:])
