"""Descent's ending: the rescued moths rise to the daylight, and the run is told in figures."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import FRect

from game.jobs import Job
from game.language import _
from game.rules.scoring import Stars
from game.rules.space import TICKS_PER_SECOND
from game.storage.journey import Journey
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, ease_out
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.navigation.destinations import Finale
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap
from game.ui.scenes.ending.flight import GATHER_SECONDS, RISE_SECONDS, smooth
from game.ui.scenes.ending.view import EndingView
from game.ui.scenes.menu_entries import after_the_story
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.sound.effects import Effect
from game.ui.sound.tunes import ENDING
from game.ui.widgets.menu import ROW_HEIGHT, Entry
from game.ui.widgets.prompts import Prompt

_FIGURES_AT_SECONDS = RISE_SECONDS + GATHER_SECONDS
# A press sooner than this was meant for what came before.
_IGNORE_AT_START_SECONDS, _IGNORE_AFTER_SKIP_SECONDS = 1.0, 0.5
_SLIDE_SECONDS = 0.5
_STILLS = 5  # with reduced motion, the rise is shown in so many still pictures
_PANEL_SIZE, _SWARM_WIDTH, _MARGIN = (420, 620), 510, 24
_SKIPS = Action.CONFIRM, Action.BACK, Action.PAUSE
_LINE_SECONDS = 0.55
_LINE_HEIGHT = 46


class EndingScene(MenuScene):
    name = "ending"
    tune = ENDING
    is_overlay = False
    is_level = True  # it opens in place of one
    on_back = LEAVE_LEVEL

    def __init__(self, app: App, finale: Finale) -> None:
        super().__init__(app)
        self._session, self._ending = finale.session, finale.ending
        self._figures = _figures(finale.ending.journey, finale.ending.score)
        self._menu_at_seconds = _FIGURES_AT_SECONDS + (len(self._figures) + 1) * _LINE_SECONDS
        self._ignore_until_seconds = _IGNORE_AT_START_SECONDS
        self._view: EndingView | None = None
        self._view_size = (0, 0)

    def entries(self) -> list[Entry]:
        if self.seconds < self._menu_at_seconds:
            return []
        *onward, leave = after_the_story(self._session, self._ending)
        again = Entry(_("Watch again"), lambda: swap(Finale(self._session, self._ending)))
        return [*onward, again, leave]

    def job(self) -> Job[Any] | None:
        """Dealing waits for the menu, so that nothing jolts the flight."""
        return self._session.pending_job() if self.entries() else None

    def is_animating(self) -> bool:
        return True

    def handle(self, received: Input) -> Transition | None:
        skips = isinstance(received, Clicked) or (isinstance(received, Press) and received.action in _SKIPS)
        if skips and self.seconds < self._ignore_until_seconds:
            return None
        if self.entries():
            return super().handle(received)
        if skips:
            self._session.note_ending_seen()
            self.seconds = self._menu_at_seconds
            self._ignore_until_seconds = self.seconds + _IGNORE_AFTER_SKIP_SECONDS
        return None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.seconds >= self._menu_at_seconds:
            self._session.note_ending_seen()
        if self._view:
            self._view.shaft.update(seconds)
        for place in range(len(self._figures)):
            if self.has_just_passed(_FIGURES_AT_SECONDS + place * _LINE_SECONDS):
                self.app.speaker.play(Effect.TALLY)

    def draw_backdrop(self, canvas: Canvas) -> None:
        lively = not self.app.settings.reduced_motion
        self._view_for(canvas).draw(canvas, self._moment(), lively=lively)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        if self.seconds < _FIGURES_AT_SECONDS - _SLIDE_SECONDS:
            self._view_for(canvas).draw_count(canvas, self._moment())
        else:
            self._draw_panel(canvas)
        self.draw_prompts(canvas, theme.NIGHT)

    def prompts(self) -> list[Prompt]:
        if self.entries():
            return [(Action.CONFIRM, _("select")), (Action.BACK, _("menu"))]
        return [(Action.CONFIRM, _("skip"))] if self.seconds >= self._ignore_until_seconds else []

    def _moment(self) -> float:
        """The time in the flight to show."""
        if not self.app.settings.reduced_motion:
            return self.seconds
        if self.seconds >= RISE_SECONDS:
            return self._menu_at_seconds
        return (math.floor(self.seconds / RISE_SECONDS * _STILLS) + 0.5) * RISE_SECONDS / _STILLS

    def _view_for(self, canvas: Canvas) -> EndingView:
        if not self._view or self._view_size != canvas.surface.size:
            ending, perch_x = self._ending, _panel(canvas).left / 2
            self._view = EndingView(canvas, ending.campaign, ending.journey, perch_x, self.app.settings)
            self._view_size = canvas.surface.size
        return self._view

    def _draw_panel(self, canvas: Canvas) -> None:
        box, counting = _panel(canvas), self.seconds - _FIGURES_AT_SECONDS
        if not self.app.settings.reduced_motion:
            box.left += (canvas.width - box.left) * smooth(-counting / _SLIDE_SECONDS)
        canvas.panel(box, radius=22)
        canvas.text(_("Daylight!"), (box.centerx, box.top + 46), theme.TITLE, theme.GOLD, CENTRE, bold=True)
        room = FRect(
            box.left + _MARGIN, box.top + 84, box.width - 2 * _MARGIN, _LINE_HEIGHT * len(self._figures)
        )
        _draw_figures(canvas, room, self._figures, counting)
        if entries := self.entries():
            canvas.panel(FRect(room.left, room.bottom + 6, room.width, 2), theme.RULE, None)
            self.menu.draw(
                canvas, FRect(room.left, room.bottom + 18, room.width, len(entries) * ROW_HEIGHT), entries
            )


def _panel(canvas: Canvas) -> FRect:
    """To the right of the swarm, with what width is left shared out."""
    box = canvas.centred(*_PANEL_SIZE).move(0, -24)
    return box.move_to(left=_SWARM_WIDTH + (canvas.width - _SWARM_WIDTH - box.width) * 0.62)


class Figure(NamedTuple):
    label: str
    sprite: str
    value: int
    to_text: Callable[[int], str] = score_text


def _figures(journey: Journey, score: int) -> list[Figure]:
    most_stars = len(Stars) * len(journey.won)
    return [
        Figure(_("Moths rescued"), "moth_resting", journey.moths),
        Figure(_("Longest train"), "train", journey.longest_train),
        Figure(_("Hunters burnt"), "blaze", journey.burns),
        Figure(_("Times caught"), "minotaur", journey.catches),
        Figure(_("Stars"), "star", journey.stars, lambda stars: f"{stars} / {most_stars}"),
        Figure(_("Time"), "tool_wait", journey.ticks, _long_clock_text),
        Figure(_("Score"), "gem", score),
    ]


def _draw_figures(canvas: Canvas, box: FRect, lines: list[Figure], seconds: float) -> None:
    for place, figure in enumerate(lines):
        if (share := seconds / _LINE_SECONDS - place) <= 0:
            return
        y, colour = box.top + (place + 0.5) * _LINE_HEIGHT, theme.GOLD if figure is lines[-1] else theme.INK
        canvas.sprite(figure.sprite, (box.left + 16, y), 30, colour=theme.INK)
        canvas.text(figure.label, (box.left + 46, y), theme.BODY, theme.QUIET)
        counted = figure.to_text(round(figure.value * ease_out(share)))
        canvas.digits(counted, (box.right, y), theme.LARGE, colour, RIGHT)


def _long_clock_text(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
