"""Descent's ending: the moths leave the well at sunrise, the game is told in figures, and it is signed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from pygame import FRect

from game.jobs import Job
from game.language import _
from game.rules.scoring import Stars
from game.rules.space import TICKS_PER_SECOND
from game.sessions.run.session import RunSession
from game.storage.journey import Journey
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, ease_out, smooth
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Input, is_skip
from game.ui.navigation.destinations import Finale, Initials, Play
from game.ui.navigation.runs import RunSummary
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, push, swap_level
from game.ui.scenes.ending.swarm import FLIGHT_SECONDS, draw_swarm
from game.ui.scenes.menu_entries import after_the_story, link
from game.ui.scenes.shaft.sky import ZENITH, paint_sky
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.sound.effects import Effect
from game.ui.sound.tunes import ENDING
from game.ui.widgets.charms import draw_build
from game.ui.widgets.menu import Entry
from game.ui.widgets.prompts import BAND_HEIGHT, Prompt

_FIGURES_AT_SECONDS = FLIGHT_SECONDS + 0.5
# A press sooner than this was meant for what came before.
_IGNORE_AT_START_SECONDS, _IGNORE_AFTER_SKIP_SECONDS = 1.0, 0.5
_SLIDE_SECONDS = 0.5
_PERCH_HEIGHT, _WELL_HEIGHT = 370, 40  # above the ground
_PANEL_SIZE, _SWARM_WIDTH, _MARGIN = (420, 620), 510, 24
_LINE_SECONDS = 0.55
_LINE_HEIGHT = 40
_READING_SECONDS = 2.0  # from the last figure to the initials
_sky = cached(paint_sky)


class EndingScene(MenuScene):
    name = "ending"
    tune = ENDING
    is_overlay = False
    is_level = True  # it opens in place of one
    on_back = LEAVE_LEVEL
    row_height = 44

    def __init__(self, app: App, finale: Finale) -> None:
        super().__init__(app)
        self._session, self._ending = finale.session, finale.ending
        self._figures = _figures(finale.ending.journey, finale.ending.score)
        self._menu_at_seconds = _FIGURES_AT_SECONDS + len(self._figures) * _LINE_SECONDS + _READING_SECONDS
        self._ignore_until_seconds = _IGNORE_AT_START_SECONDS
        self._is_told = False  # the figures are all shown, and any initials have been asked for
        self._climb = finale.session.climb()
        self._summary = _summary(finale)

    def entries(self) -> list[Entry]:
        if not self._is_told:
            return []
        *onward, leave = after_the_story(self._session, self._ending)
        if climb := self._climb:
            onward.append(Entry(_("Climb again"), lambda: swap_level(Play(climb))))
        summary = [link(_("Your run"), self._summary)] if self._summary else []
        return [*summary, *onward, leave]

    def on_top(self) -> None:
        """Until the initials are signed the ending stays due, so that Continue would come back to them."""
        if self._is_told:
            self._session.note_ending_seen()

    def job(self) -> Job[Any] | None:
        """Dealing waits for the menu, so that nothing jolts the flight."""
        return self._session.pending_job() if self.entries() else None

    def is_animating(self) -> bool:
        return True

    def handle(self, received: Input) -> Transition | None:
        skips = is_skip(received)
        if skips and self.seconds < self._ignore_until_seconds:
            return None
        if self.entries():
            return super().handle(received)
        if skips:
            self.seconds = self._menu_at_seconds
            self._ignore_until_seconds = self.seconds + _IGNORE_AFTER_SKIP_SECONDS
        return None

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        for place in range(len(self._figures)):
            if self.has_just_passed(_FIGURES_AT_SECONDS + place * _LINE_SECONDS):
                self.app.speaker.play(Effect.TALLY)
        if self.seconds >= self._menu_at_seconds and not self._is_told:
            self._is_told = True
            if self._is_unsigned():
                return push(Initials(self._session.scorecard))
            self._session.note_ending_seen()
        return None

    def draw_backdrop(self, canvas: Canvas) -> None:
        settings, surface, ground = self.app.settings, canvas.surface, canvas.height - BAND_HEIGHT
        perch = complex(_panel(canvas).left / 2, ground - _PERCH_HEIGHT)
        well = complex(perch.real, ground - _WELL_HEIGHT)
        sky = _sky(well.real, surface.width, canvas.unit)
        surface.fill(ZENITH)
        surface.blit(sky, sky.get_rect(bottom=canvas.pixels(ground)))
        seconds = FLIGHT_SECONDS if settings.reduced_motion else self.seconds
        draw_swarm(canvas, settings, self._ending.journey.moths, well, perch, seconds)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        if self.seconds >= _FIGURES_AT_SECONDS - _SLIDE_SECONDS:
            self._draw_panel(canvas)
        self.draw_prompts(canvas, theme.NIGHT)

    def prompts(self) -> list[Prompt]:
        if self.entries():
            return [(Action.CONFIRM, _("select")), (Action.BACK, _("menu"))]
        return [(Action.CONFIRM, _("skip"))] if self.seconds >= self._ignore_until_seconds else []

    def _is_unsigned(self) -> bool:
        return self._ending.journey.is_ending_due and self._session.is_high_score(self._session.scorecard)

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
        if self._summary and counting >= len(self._figures) * _LINE_SECONDS:
            draw_build(canvas, self._summary.run.draft.build(), (_panel(canvas).left / 2, 56), 60)
        if entries := self.entries():
            canvas.panel(FRect(room.left, room.bottom + 6, room.width, 2), theme.RULE, None)
            self.menu.draw(
                canvas,
                FRect(room.left, room.bottom + 18, room.width, len(entries) * self.row_height),
                entries,
            )


def _summary(finale: Finale) -> RunSummary | None:
    session, ending = finale.session, finale.ending
    if not isinstance(session, RunSession) or session.seats > 1:
        return None
    origin = replace(session.origin, number=ending.campaign.last_story_level)
    return RunSummary(session.record(replace(session.scorecard, score=ending.score), origin), session)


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
