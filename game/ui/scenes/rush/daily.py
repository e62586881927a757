"""The Daily Rush: today's arena and charms, the streak, and a calendar of past scores."""

import math
from calendar import monthrange
from datetime import date

import pygame
from pygame import FRect

from game import clock_seed
from game.campaigns.rush.arenas import EDITION, arena_of
from game.campaigns.rush.daily_charms import daily_charms
from game.campaigns.rush.grades import grade_of
from game.language import _, ngettext
from game.sessions.daily_rush import DailyRushSession, longest_streak, record_of, streak
from game.sessions.sharing import rush_result_lines
from game.storage.rush_runs import RushRun
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.navigation.destinations import Play
from game.ui.navigation.transitions import BACK, Transition
from game.ui.scenes.menu_entries import link, sharing
from game.ui.scenes.rush.grade_marks import GRADE_COLOURS
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, MenuScene
from game.ui.sound.effects import Effect
from game.ui.widgets.charms import draw_charm_card
from game.ui.widgets.dates import month_text, weekday_names
from game.ui.widgets.menu import ROW_HEIGHT, Entry
from game.ui.widgets.prompts import Prompt

_WEEK_DAYS = 7
_DAY_WIDTH, _DAY_GAP = 73, 5


class DailyRushScene(MenuScene):
    name = "daily-rush"
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._arrows: dict[int, FRect] = {}  # as last drawn, by the way they turn

    def on_top(self) -> None:
        profile, today = self.app.profile, clock_seed.utc_today()
        self._session, self._record = DailyRushSession(profile, today), record_of(profile, today)
        played = profile.rush_days.played()
        self.streak, self._longest = streak(played, today), longest_streak(played)
        # A month after this one can hold scores too, if the clock has been set back.
        self._months = sorted({day.replace(day=1) for day in (*played, today)})
        self._show(today.replace(day=1))

    def entries(self) -> list[Entry]:
        record = self._record
        play = _("try {number}").format(number=record.tries + 1) if record else _("today's maze")
        lines = rush_result_lines(record.best, True, self.streak) if record else []
        share = [link(_("Share"), sharing(self.app, lines))] if lines else []
        return [link(_("Play"), Play(self._session), play), *share, Entry(_("Back"), lambda: BACK)]

    def next_session(self) -> DailyRushSession:
        return self._session

    def handle(self, received: Input) -> Transition | None:
        match received:
            case Press(Action.LEFT | Action.RIGHT as action):
                self._turn(1 if action is Action.RIGHT else -1)
            case Clicked(at, pygame.BUTTON_LEFT):
                self._turn(sum(by for by, box in self._arrows.items() if box.collidepoint(at)))
        return super().handle(received)

    def update(self, seconds: float) -> Transition | None:
        if clock_seed.utc_today() != self._session.day:
            self.on_top()
        return super().update(seconds)

    def prompts(self) -> list[Prompt]:
        months = [(Action.LEFT, ""), (Action.RIGHT, _("month"))] if len(self._months) > 1 else []
        return [(Action.CONFIRM, _("select")), *months, (Action.BACK, _("back"))]

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("Daily Rush"))
        calendar = FRect(room.topleft, (_WEEK_DAYS * _DAY_WIDTH - _DAY_GAP, room.height))
        self._draw_calendar(canvas, calendar)
        side = FRect(calendar.right + 24, room.top, room.right - calendar.right - 24, room.height)
        self._draw_streak(canvas, FRect(side.topleft, (side.width, 116)))
        zone = theme.theme_named(arena_of(self._session.origin).zone)
        words = _("Today: {zone}").format(zone=zone.name)
        canvas.text(
            words,
            (side.centerx, side.top + 138),
            theme.BODY,
            zone.edge,
            CENTRE,
            bold=True,
            max_width=side.width,
        )
        hours, minutes = divmod(clock_seed.minutes_to_utc_midnight(), 60)
        words = _("A new maze in {hours} h {minutes:02} min").format(hours=hours, minutes=minutes)
        canvas.text(words, (side.centerx, side.top + 164), 16, theme.QUIET, CENTRE)
        for place, charm in enumerate(daily_charms(self._session.origin)):
            draw_charm_card(canvas, charm, FRect(side.left, side.top + 184 + place * 96, side.width, 88))
        self.menu.draw(canvas, FRect(side.left, side.top + 382, side.width, 3 * ROW_HEIGHT), self.entries())

    def _show(self, month: date) -> None:
        last = month.replace(day=monthrange(month.year, month.month)[1])
        records = reversed(self.app.profile.rush_days.between(month, last))  # the preferred comes last
        self.month, self.scores = month, {each.best.day: each.best for each in records}

    def _turn(self, by: int) -> None:
        place = self._months.index(self.month) + by
        if by and 0 <= place < len(self._months):
            self._show(self._months[place])
            self.app.speaker.play(Effect.MENU_ADJUST)

    def _draw_streak(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.NIGHT, theme.RULE, 12)
        at = box.left + 62, box.centery
        if self.streak:
            canvas.glow(at, 56, theme.dimmed(theme.EMBER, 0.4))
        canvas.sprite("flame_blazing" if self._record else "flame", at, 80)
        width = canvas.digits(str(self.streak), (box.left + 120, box.top + 42), theme.TITLE, theme.GOLD)
        words = ngettext("day in a row", "days in a row", self.streak)  # beside the number
        canvas.text(words, (box.left + 130 + width, box.top + 50), 16, max_width=box.width - 136 - width)
        words = _("Longest streak {count}").format(count=self._longest)
        canvas.text(words, (box.left + 122, box.top + 86), 16, theme.QUIET)

    def _draw_calendar(self, canvas: Canvas, box: FRect) -> None:
        month, y = self.month, box.top + 18
        canvas.text(month_text(month), (box.centerx, y), theme.BODY, align=CENTRE, bold=True)
        self._arrows = {}
        for by, arrow, end in ((-1, "‹", self._months[0]), (1, "›", self._months[-1])):
            if month != end:
                self._arrows[by] = FRect(0, 0, 56, 44).move_to(center=(box.centerx + by * 140, y))
                canvas.text(
                    arrow, (box.centerx + by * 140, y - 2), theme.LARGE, theme.EMBER, CENTRE, bold=True
                )
        for place, name in enumerate(weekday_names()):
            x = box.left + (place + 0.5) * _DAY_WIDTH - _DAY_GAP / 2
            canvas.text(name, (x, y + 42), theme.TINY, theme.FAINT, CENTRE)
        first_weekday, days = monthrange(month.year, month.month)
        height = (box.bottom - y - 60) / math.ceil((first_weekday + days) / _WEEK_DAYS)
        for number in range(1, days + 1):
            week, weekday = divmod(first_weekday + number - 1, _WEEK_DAYS)
            corner = box.left + weekday * _DAY_WIDTH, y + 60 + week * height
            day = month.replace(day=number)
            tile = FRect(corner, (_DAY_WIDTH - _DAY_GAP, height - _DAY_GAP))
            _draw_day(canvas, tile, day, self._session.day, self.scores.get(day))


def _draw_day(canvas: Canvas, box: FRect, day: date, today: date, run: RushRun | None) -> None:
    if day == today:
        canvas.panel(box.inflate(5, 5), theme.EMBER, None, 10)
    grade = grade_of(run.score, run.origin) if run else None
    fill = theme.mix(theme.NIGHT, GRADE_COLOURS[grade], 0.2) if grade else theme.NIGHT
    canvas.panel(box, fill, None, 8)
    colour = theme.INK if run or day == today else theme.QUIET if day < today else theme.FAINT
    canvas.text(str(day.day), (box.left + 7, box.top + 13), theme.TINY, colour)
    if run and grade:
        canvas.text(
            grade.name, (box.centerx, box.centery - 1), theme.LARGE, GRADE_COLOURS[grade], CENTRE, bold=True
        )
        ink = theme.INK if run.origin.edition == EDITION else theme.QUIET
        size = theme.TINY if run.score < 1_000_000 else 12  # seven figures must fit
        at = box.centerx, box.bottom - 12
        canvas.text(score_text(run.score), at, size, ink, CENTRE, max_width=box.width - 4)
        canvas.text("*" * run.assisted, (box.right - 7, box.top + 15), theme.SMALL, theme.MINT, RIGHT)
