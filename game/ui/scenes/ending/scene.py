"""Descent's ending: the rescued moths rise to the daylight, and the run is told in figures."""

import math
from typing import Any

from pygame import FRect

from game.jobs import Job
from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.navigation.destinations import Finale
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap
from game.ui.scenes.ending.figures import LINE_HEIGHT, LINE_SECONDS, draw_figures, figures
from game.ui.scenes.ending.flight import GATHER_SECONDS, RISE_SECONDS, smooth
from game.ui.scenes.ending.view import EndingView
from game.ui.scenes.onward import after_the_story
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.sound.effects import Effect
from game.ui.sound.tunes import ENDING
from game.ui.widgets.menu import ROW_HEIGHT, Entry
from game.ui.widgets.prompts import draw_prompts

_FIGURES_AT_SECONDS = RISE_SECONDS + GATHER_SECONDS
# A press sooner than this was meant for what came before.
_IGNORE_AT_START_SECONDS, _IGNORE_AFTER_SKIP_SECONDS = 1.0, 0.5
_SLIDE_SECONDS = 0.5
_STILLS = 5  # with reduced motion, the rise is shown in so many still pictures
_PANEL_SIZE, _SWARM_WIDTH, _MARGIN = (420, 620), 510, 24
_SKIPS = Action.CONFIRM, Action.BACK, Action.PAUSE


class EndingScene(MenuScene):
    name = "ending"
    tune = ENDING
    is_overlay = False
    is_level = True  # it opens in place of one

    def __init__(self, app: App, finale: Finale) -> None:
        super().__init__(app)
        self._session, self._ending = finale.session, finale.ending
        self._figures = figures(finale.ending.journey, finale.ending.score)
        self._menu_at_seconds = _FIGURES_AT_SECONDS + (len(self._figures) + 1) * LINE_SECONDS
        self._seconds, self._ignore_until_seconds = 0.0, _IGNORE_AT_START_SECONDS
        self._view: EndingView | None = None
        self._view_size = (0, 0)

    def entries(self) -> list[Entry]:
        if self._seconds < self._menu_at_seconds:
            return []
        *onward, leave = after_the_story(self._session, self._ending)
        again = Entry(_("Watch again"), lambda: swap(Finale(self._session, self._ending)))
        return [*onward, again, leave]

    def go_back(self) -> Transition:
        return LEAVE_LEVEL

    def job(self) -> Job[Any] | None:
        """Dealing waits for the menu, so that nothing jolts the flight."""
        return self._session.pending_job() if self.entries() else None

    def is_animating(self) -> bool:
        return True

    def handle(self, received: Input) -> Transition | None:
        skips = isinstance(received, Clicked) or (isinstance(received, Press) and received.action in _SKIPS)
        if skips and self._seconds < self._ignore_until_seconds:
            return None
        if self.entries():
            return super().handle(received)
        if skips:
            self._session.note_ending_seen()
            self._seconds = self._menu_at_seconds
            self._ignore_until_seconds = self._seconds + _IGNORE_AFTER_SKIP_SECONDS
        return None

    def update(self, seconds: float) -> Transition | None:
        before, self._seconds = self._seconds, self._seconds + seconds
        if self._seconds >= self._menu_at_seconds:
            self._session.note_ending_seen()
        if self._view:
            self._view.shaft.update(seconds)
        for place in range(len(self._figures)):
            if before < _FIGURES_AT_SECONDS + place * LINE_SECONDS <= self._seconds:
                self.app.speaker.play(Effect.TALLY)
        return super().update(seconds)

    def draw_backdrop(self, canvas: Canvas) -> None:
        lively = not self.app.settings.reduced_motion
        self._view_for(canvas).draw(canvas, self._moment(), lively=lively)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        if self._seconds < _FIGURES_AT_SECONDS - _SLIDE_SECONDS:
            self._view_for(canvas).draw_count(canvas, self._moment())
        else:
            self._draw_panel(canvas)
        if self.entries():
            draw_prompts(
                canvas,
                self.app.controls,
                [(Action.CONFIRM, _("select")), (Action.BACK, _("menu"))],
                theme.NIGHT,
            )
        else:
            skip = [(Action.CONFIRM, _("skip"))] * (self._seconds >= self._ignore_until_seconds)
            draw_prompts(canvas, self.app.controls, skip, theme.NIGHT)

    def _moment(self) -> float:
        """The time in the flight to show."""
        if not self.app.settings.reduced_motion:
            return self._seconds
        if self._seconds >= RISE_SECONDS:
            return self._menu_at_seconds
        return (math.floor(self._seconds / RISE_SECONDS * _STILLS) + 0.5) * RISE_SECONDS / _STILLS

    def _view_for(self, canvas: Canvas) -> EndingView:
        if not self._view or self._view_size != canvas.surface.size:
            ending, perch_x = self._ending, _panel(canvas).left / 2
            self._view = EndingView(canvas, ending.campaign, ending.journey, perch_x, self.app.settings)
            self._view_size = canvas.surface.size
        return self._view

    def _draw_panel(self, canvas: Canvas) -> None:
        box, counting = _panel(canvas), self._seconds - _FIGURES_AT_SECONDS
        if not self.app.settings.reduced_motion:
            box.left += (canvas.width - box.left) * smooth(-counting / _SLIDE_SECONDS)
        canvas.panel(box, radius=22)
        canvas.text(_("Daylight!"), (box.centerx, box.top + 46), theme.TITLE, theme.GOLD, CENTRE, bold=True)
        room = FRect(
            box.left + _MARGIN, box.top + 84, box.width - 2 * _MARGIN, LINE_HEIGHT * len(self._figures)
        )
        draw_figures(canvas, room, self._figures, counting)
        if entries := self.entries():
            canvas.panel(FRect(room.left, room.bottom + 6, room.width, 2), theme.RULE, None)
            self.menu.draw(
                canvas, FRect(room.left, room.bottom + 18, room.width, len(entries) * ROW_HEIGHT), entries
            )


def _panel(canvas: Canvas) -> FRect:
    """To the right of the swarm, with what width is left shared out."""
    box = canvas.centred(*_PANEL_SIZE).move(0, -24)
    return box.move_to(left=_SWARM_WIDTH + (canvas.width - _SWARM_WIDTH - box.width) * 0.62)
