"""After a Rush: the score counted up, a grade stamped on it, and another go on one press."""

import math
from typing import Any

from pygame import FRect, transform

from game import clock_seed
from game.campaigns.rush.arenas import arena_of
from game.campaigns.rush.grades import next_grade, points_for
from game.jobs import Job
from game.language import _
from game.sessions.daily_rush import streak
from game.sessions.sharing import rush_result_lines
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position, ease_out
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Input
from game.ui.navigation.destinations import Play, RushOver, RushScores, Watch
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap_level
from game.ui.scenes.looks.unlock_card import STRIP_HEIGHT, UnlockCard
from game.ui.scenes.menu_entries import asks_for_restart, leave, link, play_again, share
from game.ui.scenes.rush.grade_marks import GRADE_COLOURS, grade_stamp
from game.ui.scenes.rush.graph import draw_graph
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry
from game.ui.widgets.prompts import Prompt

IGNORE_INPUT_SECONDS = 0.5  # presses this early were meant for the chase
_COUNTED_SECONDS, _STAMPED_SECONDS, _VERDICT_SECONDS, _FANFARE_SECONDS = 1.1, 1.3, 1.7, 2.5
_STAMP_SIZE = 124
_TOP_HEIGHT, _GRAPH_HEIGHT, _LEFT_WIDTH, _GAP = 262, 366, 310, 14


class RushResultScene(MenuScene):
    name = "rush-result"
    tune = Music.QUIETER
    row_height = 38
    on_back = LEAVE_LEVEL

    def __init__(self, app: App, over: RushOver) -> None:
        super().__init__(app)
        self._session, self.result = over.session, over.result
        self._card = UnlockCard(app, _FANFARE_SECONDS)
        self._is_daily = over.result.is_daily
        days = streak(app.profile.rush_days.played(), self.result.run.day) if self._is_daily else 0
        self.shared_lines = rush_result_lines(self.result.run, self._is_daily, days)

    def entries(self) -> list[Entry]:
        session, run = self._session, self.result.run
        is_new_day = self._is_daily and run.day != clock_seed.utc_today()
        maze = (
            _("today's maze") if is_new_day else _("same maze") if self.result.keeps_seed else _("new maze")
        )
        same = Entry(_("Same maze again"), lambda: swap_level(Play(session, again=True)))
        return [
            Entry(_("Again"), lambda: play_again(session), value=maze),
            *([] if self.result.keeps_seed else [same]),
            *self._card.entries(),
            link(_("Watch the replay"), Watch(self.result.replay, _("Your run"))),
            share(self.result.replay, run.assisted, self.shared_lines),
            link(_("High scores"), RushScores(arena_of(run.origin), run)),
            leave(session),
        ]

    def handle(self, received: Input) -> Transition | None:
        if self.seconds < IGNORE_INPUT_SECONDS:
            return None
        return play_again(self._session) if asks_for_restart(self.app, received) else super().handle(received)

    def job(self) -> Job[Any] | None:
        return self._session.pending_job()

    def is_animating(self) -> bool:
        return self.seconds < _FANFARE_SECONDS or self._card.is_animating

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._card.update(seconds)
        self.play_tally(0, _COUNTED_SECONDS)
        if self.has_just_passed(_STAMPED_SECONDS):
            self.app.speaker.play(Effect.GRADE)
        if self.has_just_passed(_VERDICT_SECONDS) and self.result.is_new_best:
            self.app.speaker.play(Effect.NEW_BEST)

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("select")), (Action.BACK, _("leave"))]

    def draw(self, canvas: Canvas) -> None:
        result, entries = self.result, self.entries()
        zone = theme.theme_named(arena_of(result.run.origin).zone)
        room = self.draw_frame(canvas, _("Daily Rush") if self._is_daily else zone.name)
        left = FRect(room.topleft, (_LEFT_WIDTH, _TOP_HEIGHT))
        right = FRect(left.right + _GAP, room.top, room.width - left.width - _GAP, _GRAPH_HEIGHT)
        counted = min(1.0, self.seconds / _COUNTED_SECONDS)
        ticks = result.replay.level.tuning.rush_ticks
        draw_graph(canvas, right, result.run, result.former_best, ticks, counted)
        self._draw_figures(canvas, FRect(right.left, right.bottom + _GAP, right.width, 86))
        strip = FRect(right.left, room.bottom - STRIP_HEIGHT, right.width, STRIP_HEIGHT)
        self._card.draw_strip(canvas, strip)
        rows = FRect(left.left, left.bottom + _GAP, left.width, room.bottom - left.bottom - _GAP)
        self.menu.draw(canvas, rows, entries)
        score = result.run.score_at(round(ticks * counted))
        canvas.digits(score_text(score), (left.centerx, left.top + 164), theme.TITLE, theme.GOLD, CENTRE)
        if self.seconds >= _VERDICT_SECONDS:
            self._draw_verdict(canvas, (left.centerx, left.top + 212))
        self._draw_stamp(canvas, (left.centerx, left.top + 66))

    def _draw_stamp(self, canvas: Canvas, at: Position) -> None:
        """It drops onto its place, and sends out a ring of sparks as it lands."""
        grade, since = self.result.grade, self.seconds - _STAMPED_SECONDS
        stamp = grade_stamp(grade, canvas.pixels(_STAMP_SIZE))
        is_lively = not self.app.settings.reduced_motion
        if since < 0:
            place = canvas.centred(_STAMP_SIZE - 16, _STAMP_SIZE - 16).move_to(center=at)
            canvas.panel(place, theme.NIGHT, theme.RULE, _STAMP_SIZE)
            height = -since / (_STAMPED_SECONDS - _COUNTED_SECONDS)
            if is_lively and height < 1:
                falling = transform.scale_by(stamp, 1 + 1.4 * math.sqrt(height))
                falling.set_alpha(round(255 * (1 - height)))
                canvas.put(falling, at)
            return
        canvas.glow(at, _STAMP_SIZE * 0.9, theme.dimmed(GRADE_COLOURS[grade], 0.4))
        if is_lively and (flown := since / 0.6) < 1:
            reach = _STAMP_SIZE * (0.45 + 0.5 * ease_out(flown))
            for angle in (math.tau * place / 14 for place in range(14)):
                spot = at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)
                canvas.sprite("spark", spot, 6 * math.ceil(4 * (1 - flown)))
        canvas.put(stamp, at)

    def _draw_verdict(self, canvas: Canvas, at: Position) -> None:
        result, run, former = self.result, self.result.run, self.result.former_best
        if result.is_new_best and former:
            words = _("New best!  +{score}").format(score=score_text(run.score - former.score))
        elif result.is_new_best:
            words = _("New best!")
        elif former and former.score > run.score:
            words = _("{score} short of your best").format(score=score_text(former.score - run.score))
        else:
            words = _("Level with your best") if run.score else _("Lead moths to a lantern")
        colour = theme.MINT if result.is_new_best else theme.INK
        canvas.text(words, at, theme.BODY, colour, CENTRE, bold=result.is_new_best)
        rank = _("Rank {rank} with assists") if run.assisted else _("Rank {rank}")
        notes = [rank.format(rank=result.rank)] if result.rank else []
        if aim := next_grade(run.score, run.origin):
            notes.append(
                _("{grade} at {score}").format(grade=aim.name, score=score_text(points_for(aim, run.origin)))
            )
        canvas.text("  ·  ".join(notes), (at[0], at[1] + 29), 16, theme.QUIET, CENTRE)

    def _draw_figures(self, canvas: Canvas, box: FRect) -> None:
        result = self.result
        figures = (
            (_("Longest train"), result.run.longest_train, "train"),
            (_("Moths delivered"), result.moths, "lantern_lit"),
            (_("Best blaze"), result.most_burnt, "sleeper"),
            (_("Times caught"), result.catches, "minotaur"),
        )
        pitch = (box.width + 8) / len(figures)
        for place, (label, figure, icon) in enumerate(figures):
            tile = FRect(box.left + place * pitch, box.top, pitch - 8, box.height)
            canvas.panel(tile, theme.NIGHT, theme.RULE, 12)
            canvas.sprite(icon, (tile.centerx - 30, tile.top + 32), 36)
            canvas.digits(str(figure), (tile.centerx + 20, tile.top + 32), theme.LARGE, align=CENTRE)
            canvas.text(
                label,
                (tile.centerx, tile.bottom - 19),
                theme.TINY,
                theme.QUIET,
                CENTRE,
                max_width=tile.width - 8,
            )
