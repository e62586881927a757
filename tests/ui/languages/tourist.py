"""A driver that stops after each press, and proofreads the screen at both sizes of window and of text."""

from functools import cache
from io import BytesIO
from itertools import product

import pygame
import pytest

from game.language import _
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, unit_pixels
from game.ui.level.view import LevelView
from game.ui.navigation.destinations import Page
from game.ui.navigation.transitions import push
from game.ui.shell.scene import MenuScene
from game.ui.workshop.tools import TOOLS
from tests.support.driver import Driver
from tests.support.language import add_pseudo_language
from tests.support.maker import Maker
from tests.support.scenes import count_time
from tests.ui.languages.proofreader import Proofreader

SIZES = (800, 600), (1280, 720)
_SCROLLING = ("levels", "shaft")  # their text passes off the top and the bottom
# A frame is drawn only to be read. The rest of these have no words, and would take most of the time.
_SKIPPED = (
    "shell.loop.Game._draw",
    "shell.loop.Game._flip",
    "shell.loop.Game._update_services",
    "sound.speaker.Speaker.play",
    "sound.speaker.Speaker.play_tune",
    "sound.speaker.Speaker.set_interlude",
    "scenes.main_menu.scene.MainMenuScene._next_show",
    "scenes.main_menu.scene.MainMenuScene.job",
)
_UNSEEN = (
    "level.view.LevelView._draw_ground",
    "level.ground.corridors.layer.CorridorLayer.paint",
    "draw.canvas.Canvas.glow",
)
_load_svg = pygame.image.load_sized_svg


@cache
def svg(source, size):
    """Kept from one language to the next."""
    return _load_svg(BytesIO(source), size)


class Tour:
    """What has been seen in one language."""

    paints = False  # whether the pictures must be fit to look at

    def __init__(self, monkeypatch, code):
        add_pseudo_language(monkeypatch)
        monkeypatch.setenv("LANGUAGE", code)
        count_time(monkeypatch)
        self.reader = Proofreader(monkeypatch, self.paints)
        self.scenes = set()
        self.faults = {}  # an example of each, by its source and kind
        self.pixels = {}  # of each line's letters in the small window, by whether text is larger
        self._seen = set()
        self._surfaces = [pygame.Surface(size, 0, 32) for size in SIZES]
        for name in _SKIPPED + _UNSEEN * (not self.paints):
            monkeypatch.setattr(f"game.ui.{name}", lambda *given, **named: None)
        monkeypatch.setattr(LevelView, "_preload", lambda view, canvas, cell: iter(()))
        if not self.paints:
            monkeypatch.setattr(
                pygame.image, "load_sized_svg", lambda file, size: svg(file.read(), size).copy()
            )

    def take(self, routes, folder):
        for route in routes:
            with pytest.MonkeyPatch.context() as monkeypatch:
                monkeypatch.setenv("LABYRUN_HOME", str(home := folder / route.__name__))
                route(self, monkeypatch, home)

    def has_seen(self, scene):
        return any(issubclass(seen, scene) and seen.name == scene.name for seen in self.scenes)

    def look(self, name, draw):
        """A screen whose words have been seen before is not read at the other sizes."""
        for surface, larger in product(self._surfaces, (False, True)):
            text.set_larger(larger)
            surface.set_clip((0, 0, 0, 0))
            lines, faults = self.reader.read(draw, surface, name in _SCROLLING)
            if not larger and surface is self._surfaces[0]:
                if (new := {(name, line.words) for line in lines}) <= self._seen:
                    return
                self._seen |= new
            self.note(name, draw, surface.size, larger, lines, faults)
        text.set_larger(False)
        if name == "workshop":  # so that the mouse finds things where the window has them
            self._surfaces[0].set_clip((0, 0, 0, 0))
            draw(Canvas(self._surfaces[0]))

    def note(self, name, draw, size, larger, lines, faults):
        where = f"{name} at {size[0]}x{size[1]}{' with larger text' * larger}"
        for what, line in faults:
            if "/" not in line.words or what != "is cut short":  # a path may be of any length
                self.faults.setdefault(
                    (line.source, what), f"{line.source} {what}: {line.words!r}, in {where}"
                )
        if size == SIZES[0]:
            self.pixels.setdefault(larger, []).extend(line.pixels for line in lines)


class Tourist(Driver):
    def __init__(self, tour, first=Page.MENU):
        self.tour = tour
        Driver.__init__(self, first, SIZES[0])
        self.look()

    def look(self, seconds=0):
        """After that long."""
        if seconds:
            self.game.stack.apply(self.scene.update(seconds))
        if isinstance(self.scene, MenuScene):
            self.scene.menu.update(1)  # its highlight slides
        if self.name == "shaft":
            self.scene.update(2)  # its cards slide in
        self.tour.scenes.add(type(self.scene))
        self.tour.look(self.name, self.draw)

    def draw(self, canvas):
        self.scene.draw(canvas)

    def tap(self, *names):
        for name in names:
            super().tap(name)
            self.look()

    def until(self, name, frames=3000):
        super().until(name, frames)
        self.look()

    def open(self, destination, *presses):
        self.game.stack.apply(push(destination))
        self.look()
        self.tap(*presses)

    def choose(self, *labels):
        """By their English."""
        for label in labels:
            self.scene.menu.chosen = self.labels().index(_(label))
            self.tap("confirm")

    def read_rows(self):
        """Each row of a menu has its own note."""
        self.tap(*["down"] * len(self.labels()))


class WorkshopTourist(Tourist, Maker):
    def __init__(self, tour):
        self.tour = tour
        Maker.__init__(self, SIZES[0])

    def press(self, *labels):
        self.app.controls.pixels_per_unit = unit_pixels(SIZES[0])
        if not self.shop.buttons._drawn:
            self.look()
        super().press(*(next((each.name for each in TOOLS if each.name == label), label) for label in labels))

    def click(self, units, button=1):
        super().click(units, button)
        self.look()
