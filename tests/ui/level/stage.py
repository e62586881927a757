"""A drawn level played in the real replay viewer, with its pixels and its sounds to hand."""

from dataclasses import replace

import numpy
import pygame

from game.campaigns.campaign import Deal
from game.formats.replay_file import parse_commands
from game.rules.level import Origin
from game.rules.replay import Replay
from game.rules.tuning import Tuning
from game.sessions.single_level import CustomSession
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level.camera import flame_spot, spot_of
from game.ui.level.labels import label_pixels, outlined
from game.ui.navigation.destinations import Play, Watch
from game.ui.scenes.play.watch import WatchScene
from tests.support.drawn import drawn
from tests.support.driver import Driver
from tests.support.pixels import patch
from tests.support.screen import SIZE, Screen

TUNING = Tuning(
    spark_points=0,
    max_multiplier=1,
    near_miss_points=0,
    escape_points=0,
    second_points=0,
    blaze_sparks=4,
    enrage_units=10,
    rekindle_ticks=45,
)
MOTH_WING, RESTING_WING = (214, 216, 255), (185, 180, 230)


def hall(row, speed=50, tuning=TUNING, **fields):
    """One corridor, with rock above and below it for labels to stand on."""
    rock = "#" * (len(row) + 2)
    return drawn("\n".join([rock, rock, f"#{row}#", rock, rock]), speed=speed, tuning=tuning, **fields)


def playing(number, row, **fields):
    """A hall in the real game, as that level of Descent."""

    def dealt():
        yield from ()
        return Deal(hall(row, origin=Origin(number, 7, campaign="descent"), **fields), None)

    driver = Driver(lambda app: Play(CustomSession(app.profile, dealt())), SIZE)
    driver.until("level")
    return driver


class Listener:
    """Stands in for the speaker, and notes the frame of all that is asked of it."""

    def __init__(self):
        self.frame, self.heard, self.interlude = 0, [], None
        self.tune, self.intensity, self.pitches = None, 0, []

    def play(self, effect, pan=0.0, gain=1.0, semitones=0):
        self.pitches.append((effect, semitones))
        self.heard.append((self.frame, effect))

    def set_interlude(self, name):
        self.interlude = name

    def play_tune(self, name):
        self.tune = name

    def set_intensity(self, intensity):
        self.intensity = intensity

    def preload(self, *names):
        pass

    def set_volumes(self, music, effects):
        pass

    def close(self):
        pass

    def frames_of(self, effect):
        return [frame for frame, heard in self.heard if heard is effect]

    def among(self, effects):
        return [heard for _, heard in self.heard if heard in effects]


class Stage:
    def __init__(self, app, level, commands, size=SIZE, **settings):
        """`commands` are the first seat's as text, or a whole replay, which brings its own level."""
        replay = commands
        if isinstance(commands, str):
            replay = Replay(level, (tuple(parse_commands(commands + " 900.")),), lives=3)
        self.app, self.level = app, replay.level
        self.speaker = app.speaker = Listener()
        app.profile.settings.update(lambda _: replace(Settings(), **settings))
        app.window.resize(size)
        self.scene = WatchScene(app, Watch(replay, ""))
        self.view, self.run = self.scene.view, self.scene.playback.run

    @property
    def player(self):
        return self.run.state.players[0]

    @property
    def flame(self):
        return flame_spot(self.run, 0)

    def hunter(self, index=0):
        return spot_of(self.run.previous.hunters[index].at)

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self._update(seconds)
        self.scene.draw(Canvas(self.app.window.surface))
        return self

    def until(self, holds, draws=True):
        for _ in range(900):
            if holds(self.run.state):
                return self.frames(0) if draws else self
            self._update(1 / 60)
        raise AssertionError("it never happened")

    def count(self, colour, spot, cells=0.8, within=45):
        """How many pixels round a spot have this colour."""
        return int((abs(patch(self, spot, cells) - colour).sum(axis=1) < within).sum())

    def pixels(self):
        return pygame.surfarray.array3d(self.app.window.surface).astype(int)

    def middle_of(self, colour, within, cols):
        """In cells, of the pixels that have this colour in the hall, between two columns."""
        camera = self.view.camera
        (left, top), (right, bottom) = camera.to_screen((1.4, cols[0])), camera.to_screen((2.6, cols[1]))
        xs, ys = numpy.nonzero(abs(self.pixels()[left:right, top:bottom] - colour).sum(axis=2) < within)
        if not len(xs):
            return None
        return (ys.mean() + top - camera.y) / camera.cell, (xs.mean() + left - camera.x) / camera.cell

    def hud_says(self, words):
        above = self.app.window.surface.copy()
        above.fill(theme.BLACK, self.view.camera.viewport)
        return Screen(above).text(words) is not None

    def label(self, words, colour, growth=1.0):
        """The spot of these outlined words in the maze, or None."""
        camera = self.view.camera
        image = outlined(words, round(label_pixels(camera) * growth), colour)
        rgb, alpha = pygame.surfarray.array3d(image).astype(int), pygame.surfarray.array_alpha(image)
        ink, rim = (
            numpy.argwhere((alpha == 255) & (abs(rgb - c).sum(axis=2) < 9)) for c in (colour, theme.NIGHT)
        )
        screen = self.pixels()
        xs, ys = numpy.nonzero(abs(screen[: -image.width, : -image.height] - colour).sum(axis=2) < 9)
        xs, ys = xs - ink[0][0], ys - ink[0][1]
        for x, y in [*ink, *rim]:
            same = abs(screen[xs + x, ys + y] - rgb[x, y]).sum(axis=1) < 30
            xs, ys = xs[same], ys[same]
        if not len(xs):
            return None
        x, y = xs[0] + image.width / 2, ys[0] + image.height / 2
        return (y - camera.y) / camera.cell, (x - camera.x) / camera.cell

    def figure(self, moths, colour=theme.INK):
        """The spot of the train's length, or None."""
        pixels = label_pixels(self.view.camera)
        return self.label(str(moths), colour, pixels * 5 // 4 / pixels)

    def _update(self, seconds):
        self.speaker.frame += 1
        self.scene.update(seconds)
