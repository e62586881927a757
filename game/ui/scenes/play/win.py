"""After an escape: the stars, the time, and the score counted up."""

from typing import Any

from pygame import FRect

from game.jobs import Job
from game.rules.scoring import time_bonus
from game.sessions.campaign import CampaignSession
from game.sessions.sharing import origin_text
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, ease_out
from game.ui.draw.text import clock_text, score_text
from game.ui.navigation.destinations import Play, Victory, Watch, Win, with_initials
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap, swap_level
from game.ui.scenes.parts.entries import copy_seed, leave, link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry
from game.ui.widgets.stars import STAR_ORDER

_STAR_SECONDS = 0.3
_LINE_SECONDS = 0.25
_TALLY_START_SECONDS = 0.9
_TICK_SECONDS = 0.07


class WinScene(MenuScene):
    name = "win"
    tune = Music.QUIETER
    title = "Escaped!"
    width = 600
    header_height = 352

    def __init__(self, app: App, win: Win) -> None:
        super().__init__(app)
        self._session, self._result = win.session, win.result
        self._seconds = 0.0
        self._ends_story = win.result.ends_story
        level, state = win.result.run.level, win.result.run.state
        escape, bonus = level.tuning.escape_points, time_bonus(level, state.clock)
        self._lines = [
            ("Sparks, loot and near misses", state.points - escape - bonus),
            ("Escape", escape),
            ("Time bonus", bonus),
        ]
        self._tally_ends = _TALLY_START_SECONDS + len(self._lines) * _LINE_SECONDS
        former = win.result.former_best
        self._is_record = former is not None and state.clock < former.ticks
        self._won_life = win.result.after.lives > win.result.before.lives

    def entries(self) -> list[Entry]:
        run = self._result.run
        onward = "Into the daylight" if self._ends_story else "Next level"
        return [
            Entry(onward if self._session.goes_on else "Play again", self._go_on),
            link("Watch the replay", Watch(run.replay(), "Your run")),
            *copy_seed(self.app, run.level.origin),
            *([] if self._ends_story else [leave(self._session)]),
        ]

    def go_back(self) -> Transition:
        return self._go_on() if self._ends_story else LEAVE_LEVEL

    def job(self) -> Job[Any] | None:
        return None if self._session.job.is_done else self._session.job

    def is_animating(self) -> bool:
        return self._seconds < self._tally_ends + 0.1

    def update(self, seconds: float) -> Transition | None:
        before, self._seconds = self._seconds, self._seconds + seconds
        speaker = self.app.speaker
        for place, star in enumerate(STAR_ORDER):
            if star in self._result.stars and before <= place * _STAR_SECONDS < self._seconds:
                speaker.play(Effect.STAR)
        if (
            _TALLY_START_SECONDS < before < self._tally_ends
            and before // _TICK_SECONDS != self._seconds // _TICK_SECONDS
        ):
            speaker.play(Effect.TALLY)
        if before < self._tally_ends <= self._seconds and (self._won_life or self._is_record):
            speaker.play(Effect.EXTRA_LIFE if self._won_life else Effect.RECORD)
        return super().update(seconds)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        if origin := self._result.run.level.origin:
            canvas.text(
                origin_text(origin),
                (box.centerx, box.top + 2),
                theme.SMALL,
                theme.QUIET,
                CENTRE,
                max_width=box.width,
            )
        self._draw_stars(canvas, box)
        self._draw_tally(canvas, box.inflate(-36, 0))

    def _draw_stars(self, canvas: Canvas, box: FRect) -> None:
        level, state = self._result.run.level, self._result.run.state
        par = f"Par {clock_text(level.par_ticks)[:-2]}" if level.par_ticks else "No par"
        captions = ("Escape", par, f"Gems {state.gems}/{len(level.gems)}")
        for place, (star, caption) in enumerate(zip(STAR_ORDER, captions, strict=True)):
            at = box.centerx + (place - 1) * 130, box.top + 66
            earned = star in self._result.stars
            grown = ease_out((self._seconds - place * _STAR_SECONDS) / _STAR_SECONDS) if earned else 0
            canvas.sprite("star_empty", at, 66)
            if grown:
                canvas.glow(at, 72, theme.dimmed(theme.GOLD, round(grown * 4) / 12))
                canvas.sprite(
                    "star", at, 70 if self.app.settings.reduced_motion else 70 + round(6 * (1 - grown)) * 9
                )
            canvas.text(caption, (at[0], at[1] + 52), 16, theme.INK if earned else theme.FAINT, CENTRE)

    def _draw_tally(self, canvas: Canvas, box: FRect) -> None:
        result, y = self._result, box.top + 162
        width = canvas.text("Time", (box.left, y), bold=True)
        if result.former_best:
            remark = "New best!" if self._is_record else f"best {clock_text(result.former_best.ticks)}"
            canvas.text(
                remark,
                (box.left + width + 14, y + 1),
                theme.SMALL,
                theme.MINT if self._is_record else theme.QUIET,
            )
        canvas.digits(clock_text(result.run.state.clock), (box.right, y), theme.LARGE, align=RIGHT)
        total = result.before.score
        for place, (label, points) in enumerate(self._lines):
            share = (self._seconds - _TALLY_START_SECONDS) / _LINE_SECONDS - place
            counted = round(points * max(0.0, min(1.0, share)))
            total += counted
            canvas.text(label, (box.left, y + 38 + 28 * place), theme.SMALL, theme.QUIET)
            canvas.digits(
                score_text(counted), (box.right, y + 38 + 28 * place), theme.SMALL, theme.QUIET, RIGHT
            )
        canvas.panel(FRect(box.left, y + 118, box.width, 2), theme.RULE, None)
        width = canvas.text("Score", (box.left, y + 148), bold=True)
        canvas.digits(score_text(total), (box.right, y + 148), theme.LARGE, theme.GOLD, RIGHT)
        if result.next_life_at and self._seconds >= self._tally_ends:
            remark = "Extra life!" if self._won_life else f"extra life at {score_text(result.next_life_at)}"
            canvas.text(
                remark,
                (box.left + width + 14, y + 149),
                theme.SMALL,
                theme.EMBER if self._won_life else theme.QUIET,
            )

    def _go_on(self) -> Transition:
        session, result = self._session, self._result
        if self._ends_story:
            assert isinstance(session, CampaignSession), "only a campaign has a story to end"
            return swap(with_initials(session, result.after, Victory(session)))
        return swap_level(Play(session, again=not session.goes_on))
