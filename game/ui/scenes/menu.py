"""The main menu, with a real proof playing behind it."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import pygame
from pygame import FRect, Rect, Surface

from game.campaign.deal import Deal, daily_origin, deal
from game.clock_seed import seed_from_clock, utc_today
from game.rules.level import Difficulty, Origin
from game.storage.progress import Progress
from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import clock_text
from game.ui.input.actions import Action, Dropped, Input
from game.ui.jobs import Job
from game.ui.pacing import TickClock
from game.ui.playback import Playback
from game.ui.scene import Scene
from game.ui.session import Mode, Session
from game.ui.transitions import QUIT, Page, Play, Scores, Transition, Workshop, push
from game.ui.view.level_view import ENDING_SECONDS, LevelView
from game.ui.widgets.entries import link, offer_level
from game.ui.widgets.menu import ROW_HEIGHT, Entry, Menu
from game.ui.widgets.prompts import draw_prompts

_SHOWCASE_LEVELS = (6, 9, 14, 19)
_COLUMN_WIDTH = 370
_SHADE_WIDTH = 170


class MainMenuScene(Scene):
    name = "menu"
    is_overlay = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app.speaker)
        self._clock = TickClock()
        self._shows = 0
        self._next_show = self._deal_show()
        self._show: tuple[Playback, LevelView] | None = None
        self._session = self._prepared_session()

    def on_top(self) -> None:
        self.app.speaker.duck(False)
        self.app.speaker.play_tune("menu")
        if self._session.run or self.app.profile.progress.value not in (None, self._session.progress):
            self._session = self._prepared_session()

    def entries(self) -> list[Entry]:
        saved, today = self.app.profile.progress.value, utc_today()
        origin = self._session.progress.origin
        daily = daily_origin(today.year, today.month, today.day)
        records = self.app.profile.records.value
        best = records.best(daily, assisted=False) or records.best(daily, assisted=True)
        best_time = clock_text(best.ticks) if best else ""
        return [
            Entry(
                "Continue" if saved else "Play", self._play, value=f"Level {origin.number}" if saved else ""
            ),
            link("New game", Page.NEW_GAME),
            link("Levels", Page.LEVELS),
            Entry(
                "Daily maze",
                lambda: offer_level(self.app.profile, daily, best),
                value=best_time or f"{today.day} {today:%b}",
            ),
            link("Workshop", Workshop()),
            link("High scores", Scores(origin.difficulty)),
            link("How to play", Page.HELP),
            link("Settings", Page.SETTINGS),
            Entry("Quit", lambda: QUIT),
        ]

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Dropped):
            return push(Workshop(received.path))
        return self.menu.handle(received, self.entries())

    def job(self) -> Job[Any]:
        return self._next_show if self._session.job.is_done or not self._show else self._session.job

    def update(self, seconds: float) -> Transition | None:
        self.menu.update(seconds)
        if self._next_show.result and (not self._show or self._show[1].seconds_since_end > ENDING_SECONDS):
            playback = Playback(self._next_show.result.proof_replay())
            canvas = Canvas(self.app.window.surface)
            view = LevelView(playback.run, self.app.settings, canvas, carve=True, showcase_in=_beside_column)
            self._show, self._next_show = (playback, view), self._deal_show()
        if self._show:
            playback, view = self._show
            view.settings = replace(self.app.settings, route_hint=False, enemy_routes=True)
            for _ in range(self._clock.ticks_for(seconds)):
                if not (view.terrain.is_carving or playback.is_finished or view.settings.reduced_motion):
                    view.react(playback.advance())
            view.update(seconds, self._clock.blend)
        return None

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self._show:
            canvas.surface.fill(theme.NIGHT)
            return
        view = self._show[1]
        view.draw(canvas, self._clock.blend, None)
        shade = _shade(view.theme.void, canvas.pixels(_SHADE_WIDTH), canvas.surface.height)
        if not view.camera.shows_all:
            canvas.surface.blit(shade, view.camera.viewport)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        entries = self.entries()
        left, top = _column_left(canvas), (canvas.height - 720) / 2
        middle = left + _COLUMN_WIDTH / 2
        canvas.glow((middle + 100, top + 112), 130, theme.dimmed(theme.EMBER, 0.16))
        canvas.sprite("logo", (middle, top + 122), _COLUMN_WIDTH + 20)
        canvas.sprite("flame", (middle + 106, top + 72), 52)
        canvas.text("Out-think the Minotaur.", (middle, top + 186), theme.SMALL, theme.QUIET, CENTRE)
        self.menu.draw(
            canvas, FRect(left + 15, top + 228, _COLUMN_WIDTH - 30, len(entries) * ROW_HEIGHT), entries
        )
        strip = canvas.surface.subsurface(
            0, 0, min(canvas.surface.width, canvas.pixels(2 * middle)), canvas.surface.height
        )
        draw_prompts(Canvas(strip, canvas.unit), self.app.controls, [(Action.CONFIRM, "select")])

    def _prepared_session(self) -> Session:
        """Dealt while the player reads the menu, so that the first entry starts at once."""
        progress = self.app.profile.progress.value or Progress(
            Origin(1, seed_from_clock(), Difficulty.NORMAL)
        )
        return Session(self.app.profile, Mode.CAMPAIGN, progress)

    def _play(self) -> Transition:
        self._session.save()
        return push(Play(self._session))

    def _deal_show(self) -> Job[Deal]:
        self._shows += 1
        return Job(
            deal(Origin(_SHOWCASE_LEVELS[(self._shows - 1) % len(_SHOWCASE_LEVELS)], seed_from_clock()))
        )


def _column_left(canvas: Canvas) -> float:
    return min(110, 26 + (canvas.width - 960) / 8)


def _beside_column(canvas: Canvas) -> Rect:
    left = min(canvas.surface.width - 1, canvas.pixels(_column_left(canvas) + _COLUMN_WIDTH + 10))
    return Rect(left, 0, canvas.surface.width - left, canvas.surface.height)


@lru_cache(1)
def _shade(colour: theme.Colour, width: int, height: int) -> Surface:
    """Fades the maze out towards the menu."""
    ramp = Surface((2, 1), pygame.SRCALPHA)
    ramp.set_at((0, 0), colour)
    ramp.set_at((1, 0), (*colour, 0))
    return pygame.transform.scale(pygame.transform.smoothscale(ramp, (max(2, width), 1)), (width, height))
