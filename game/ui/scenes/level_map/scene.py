"""The level select: a map of the way down, with each level's stars and records."""

import pygame
from pygame import FRect

from game.campaigns.campaign import Campaign
from game.clock_seed import seed_from_clock
from game.language import _
from game.rules.level import Difficulty
from game.sessions.games import current_campaign, playable_games
from game.sessions.progress import Progress, read_progress, usual_difficulty
from game.sessions.single_level import SingleLevelSession
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, Position
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, Press, Scrolled
from game.ui.navigation.destinations import Workshop
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.scenes.level_map.details import (
    BAR_HEIGHT,
    PANEL_SIZE,
    choice_at,
    choices,
    draw_bar,
    draw_details,
)
from game.ui.scenes.level_map.view import MapView
from game.ui.scenes.menu_entries import offer_level
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.prompts import BAND_HEIGHT, Prompt
from game.ui.widgets.remix_button import RemixButton

_PANEL_MARGIN = 20


class LevelsScene(Scene):
    """Left and right follow the trail, up and down go by zones, and above the first zone is the bar."""

    name = "levels"
    tune = MENU_TUNE
    is_overlay = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = playable_games(app.profile)
        self._fresh_seed = seed_from_clock()
        self._progress = self._read(current_campaign(app.profile), usual_difficulty(self._games))
        self.chosen = self._progress.open_until
        self._in_bar: int | None = None  # the cursor's place, while it is there
        self._view: MapView | None = None
        self._view_key: object = None  # what the view was made for
        self._session: SingleLevelSession | None = None
        self.remix = RemixButton(app.controls)

    @property
    def view(self) -> MapView:
        canvas = Canvas(self.app.window.surface)
        wanted = canvas.surface.size, self._progress.campaign.key, self.app.settings
        if not self._view or self._view_key != wanted:
            room = _panel(canvas).left
            self._view = MapView(canvas, room, self._progress, self.app.settings, self.chosen)
            self._view_key = wanted
        return self._view

    def on_top(self) -> None:
        self._progress = self._read(self._progress.campaign, self._progress.difficulty)

    def on_hidden(self) -> None:
        self._view = None  # its pictures take much memory, and are quick to paint again

    def next_session(self) -> SingleLevelSession | None:
        return self._prepared() if self._progress.is_open(self.chosen) else None

    def update(self, seconds: float) -> None:
        self.view.update(seconds, self.chosen)

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        if self.remix.is_pressed(received) and (session := self.next_session()):
            return push(Workshop(remix=session.job))
        match received:
            case Press(Action.CONFIRM):
                return self._confirm()
            case Press(Action.LEFT | Action.RIGHT as action):
                self._move_along(1 if action is Action.RIGHT else -1)
            case Press(Action.UP | Action.DOWN as action):
                self._move_by_zones(1 if action is Action.DOWN else -1)
            case Scrolled(notches=notches) if notches:
                self._move_by_zones(-notches)
            case MouseMoved(at):
                self._point_at(at)
            case Clicked(at, pygame.BUTTON_LEFT) if self._point_at(at):
                return self._confirm()
        return None

    def draw(self, canvas: Canvas) -> None:
        view, progress, session = self.view, self._progress, self._session
        view.draw(canvas, progress, self.chosen, has_focus=self._in_bar is None)
        deal = session.job.result if session and session.origin == progress.origin(self.chosen) else None
        zone, level = view.zone_of(self.chosen), deal.level if deal else None
        draw_details(canvas, _panel(canvas), progress, self.chosen, zone, level)
        if progress.is_open(self.chosen):
            self.remix.draw(canvas, _panel(canvas).move(0, 6).bottomright)
        draw_bar(canvas, progress, self._in_bar)
        self.draw_prompts(canvas, theme.NIGHT)

    def prompts(self) -> list[Prompt]:
        is_rematch = self._in_bar is None and self._progress.is_beaten_boss(self.chosen)
        return [(Action.CONFIRM, _("fight again") if is_rematch else _("select")), (Action.BACK, _("back"))]

    def _read(self, campaign: Campaign, difficulty: Difficulty) -> Progress:
        return read_progress(self.app.profile.bests, self._games, campaign, difficulty, self._fresh_seed)

    def _prepared(self) -> SingleLevelSession:
        origin, session = self._progress.origin(self.chosen), self._session
        if not session or session.origin != origin or session.run:
            session = self._session = SingleLevelSession(self.app.profile, self._progress.campaign, origin)
        return session

    def _move_along(self, by: int) -> None:
        if self._in_bar is not None:
            self._choose(self.chosen, (self._in_bar + by) % len(choices(self._progress)))
        elif 1 <= self.chosen + by <= self._progress.last_shown:
            self._choose(self.chosen + by)
            self.view.scroll_to(self.chosen)

    def _move_by_zones(self, by: int) -> None:
        progress = self._progress
        wanted = self.chosen + by * progress.campaign.levels_per_zone
        if self._in_bar is not None:
            self._choose(self.chosen, None if by > 0 else self._in_bar)
        elif wanted < 1 and by == -1:
            self._choose(self.chosen, list(Difficulty).index(progress.difficulty))
        else:
            self._choose(max(1, min(progress.last_shown, wanted)))
        self.view.scroll_to(self.chosen)

    def _point_at(self, at: Position) -> bool:
        """Returns whether there is something to choose. It never scrolls, or that would slide away."""
        canvas = Canvas(self.app.window.surface)
        if (place := choice_at(at, canvas.width)) is not None:
            self._choose(self.chosen, place)
            return True
        is_on_map = BAR_HEIGHT < at[1] < canvas.height - BAND_HEIGHT
        if is_on_map and (number := self.view.level_at(at, self._progress)):
            self._choose(number)
            return True
        return False

    def _choose(self, number: int, in_bar: int | None = None) -> None:
        if (number, in_bar) != (self.chosen, self._in_bar):
            self.chosen, self._in_bar = number, in_bar
            self.app.speaker.play(Effect.MENU_MOVE)

    def _confirm(self) -> Transition | None:
        progress, number = self._progress, self.chosen
        if self._in_bar is None and not progress.is_open(number):
            self.app.speaker.play(Effect.MENU_DENY)
            return None
        self.app.speaker.play(Effect.MENU_CONFIRM)
        if self._in_bar is None:
            origin, best = progress.own_origin(number), progress.bests.get(number)
            earlier = progress.earlier_bests.get(number)
            return offer_level(self.app.profile, self._prepared(), origin, best, earlier)
        choice = choices(progress)[self._in_bar]
        if isinstance(choice, Campaign):
            self._progress = self._read(choice, progress.difficulty)
        else:
            self._progress = self._read(progress.campaign, choice)
        self.chosen = self._progress.open_until
        self.view.scroll_to(self.chosen)
        return None


def _panel(canvas: Canvas) -> FRect:
    box = canvas.centred(*PANEL_SIZE)
    return box.move_to(right=canvas.width - _PANEL_MARGIN).move(0, (BAR_HEIGHT - BAND_HEIGHT) / 2)
