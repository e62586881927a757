"""Descent, played live by the computer in close-up beside the main menu."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

import pygame
from pygame import Surface

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.campaigns.descent.stages import BULL, FOX, OWL, SERPENT
from game.campaigns.descent.zones import LEVELS_PER_ZONE
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.replay import Run
from game.storage.settings import Settings
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera
from game.ui.level.framing import Place
from game.ui.level.view import LevelView
from game.ui.shell.pacing import TickClock
from game.work import finish

_SHADE_WIDTH = 80


class Show(NamedTuple):
    """It has its own hunters, so that tuning a level's difficulty leaves the show as it is."""

    number: int
    seed: int
    hunters: tuple[HunterKind, ...]
    speed_percent: int

    def level(self) -> Level:
        """With no proof, which is nearly all of the cost of a deal."""
        origin = DESCENT.origin(self.number, self.seed)
        plan = replace(plan_for(origin), hunters=self.hunters, speed_percent=self.speed_percent)
        return finish(next_candidate(plan, origin, count()))


# On these seeds the computer soon dashes through a hunter, leads a long train and wins. A test holds that.
# The Minotaur alone seldom corners the computer, so level 3 has a fox too.
SHOWS = (
    Show(3, 25, (BULL, FOX), 68),
    Show(7, 7, (BULL, FOX), 76),
    Show(13, 21, (BULL, SERPENT), 78),
    Show(3, 41, (BULL, FOX), 68),
    Show(19, 13, (BULL, FOX, SERPENT), 78),
    Show(5, 36, (BULL,), 68),
    Show(25, 31, (BULL, FOX, SERPENT, OWL), 87),
    Show(3, 33, (BULL, FOX), 68),
)


def shows_for(furthest_won: int) -> list[Show]:
    """Those in the zones that the player has reached."""
    zones = furthest_won // LEVELS_PER_ZONE + 1
    return [show for show in SHOWS if show.number <= zones * LEVELS_PER_ZONE]


class Showcase:
    def __init__(self, level: Level, settings: Settings, canvas: Canvas, place: Place, carve: bool) -> None:
        self.run, self._clock = Run(level), TickClock()
        self._bot = ComputerPlayer(level, strength=Strength.FIERCE)
        self._view = LevelView(self.run, settings, canvas, carve=carve, showcase_in=place)

    @property
    def is_over(self) -> bool:
        return self._view.has_ended

    @property
    def camera(self) -> Camera:
        return self._view.camera

    def update(self, seconds: float, settings: Settings) -> None:
        view = self._view
        view.apply(replace(settings, route_hint=False, enemy_routes=True))
        seconds = view.burns.after_hit_stop(seconds)
        for _ in range(self._clock.ticks_for(seconds)):
            if not (view.terrain.is_carving or self.run.is_over or settings.reduced_motion):
                view.react(self.run.advance(self._bot.command(self.run.state)))
        view.update(seconds, self._clock.blend)

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        view.draw(canvas, self._clock.blend, None)
        shade = _shade(view.theme.void, canvas.pixels(_SHADE_WIDTH), canvas.surface.height)
        canvas.surface.blit(shade, view.camera.viewport)


@cached
def _shade(colour: Colour, width: int, height: int) -> Surface:
    """Fades the maze out towards the menu."""
    ramp = Surface((2, 1), pygame.SRCALPHA)
    ramp.set_at((0, 0), colour)
    ramp.set_at((1, 0), (*colour, 0))
    return pygame.transform.scale(pygame.transform.smoothscale(ramp, (max(2, width), 1)), (width, height))
