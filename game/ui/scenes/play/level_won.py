"""After an escape: the stars, the time, and the score counted up."""

from pygame import FRect

from game.language import _, ngettext
from game.rules.bosses.fight import wound_worth
from game.rules.goals import challenge
from game.rules.limits import MAX_LIVES
from game.rules.replay import Run
from game.rules.scoring import Stars, stars_offered, time_bonus
from game.sessions.session import Session
from game.sessions.sharing import place_text
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, Position, ease_out
from game.ui.draw.text import clock_text, score_text
from game.ui.input.actions import Action, Input
from game.ui.level.boss.death import extra_lives_text
from game.ui.level.hud.goals import GOAL_LOOKS
from game.ui.navigation.destinations import Play, Watch, Win
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap_level
from game.ui.scenes.looks.unlock_card import UnlockCard
from game.ui.scenes.menu_entries import (
    asks_for_restart,
    leads_to_ending,
    leave,
    link,
    next_level,
    play_again,
    share,
)
from game.ui.shell.app import App
from game.ui.shell.scene import FRAME_MARGIN, MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry

_STAR_SECONDS = 0.3
_LINE_SECONDS = 0.25
_TALLY_START_SECONDS = 0.9
_LINE_HEIGHT = 24
_HEADER_HEIGHT = 244  # without the lines of the score


class WinScene(MenuScene):
    name = "win"
    tune = Music.QUIETER
    width = 600
    on_back = LEAVE_LEVEL

    def __init__(self, app: App, win: Win) -> None:
        super().__init__(app)
        self._session, self._result = win.session, win.result
        self.title = GOAL_LOOKS[win.result.run.level.goal].won(win.result.run.level)
        state, former = win.result.run.state, win.result.former_best
        self._campaign = win.session.onward
        self._lines = _score_lines(win.result.run)
        if (times := win.result.points_times) > 1:
            self._lines.append((_("The perilous way"), state.points * (times - 1)))
        self.header_height = _HEADER_HEIGHT + len(self._lines) * _LINE_HEIGHT
        self._stars = list(stars_offered(win.result.run.level))
        self._tally_ends = _TALLY_START_SECONDS + len(self._lines) * _LINE_SECONDS
        self._is_quickest = former is not None and state.clock < former.ticks
        self._is_richest = former is not None and former.score is not None and state.points > former.score
        self._won_life = win.result.after.lives > win.result.before.lives
        self._keeps_stars = not self._campaign or self._campaign.keeps_records
        self._card = UnlockCard(app, self._tally_ends + 0.6) if self._keeps_stars else None
        if self._campaign and leads_to_ending(win.session):
            self.on_back = swap_level(Play(self._campaign))

    def entries(self) -> list[Entry]:
        run, campaign = self._result.run, self._campaign
        label = _("Retry for the stars") if campaign else _("Play again")
        retry = Entry(label, self._retry, value=self.app.controls.label(Action.RESTART))
        return [
            *next_level(self._session),
            *([retry] if self._offers_retry() else []),
            *(self._card.entries() if self._card else []),
            link(_("Watch the replay"), Watch(run.replay(), _("Your run"))),
            share(run.replay(), self._result.assisted, self._session.share_lines()),
            *([] if leads_to_ending(self._session) else [leave(self._session)]),
        ]

    def handle(self, received: Input) -> Transition | None:
        if self._offers_retry() and asks_for_restart(self.app, received):
            return self._retry()
        return super().handle(received)

    def next_session(self) -> Session | None:
        return self._campaign

    def is_animating(self) -> bool:
        is_celebrating = self._card is not None and self._card.is_animating
        return is_celebrating or self.seconds < self._tally_ends + 0.1

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._card:
            self._card.update(seconds)
        for place, star in enumerate(self._stars):
            if star in self._result.stars and self.has_just_passed(place * _STAR_SECONDS):
                self.app.speaker.play(Effect.STAR)
        self.play_tally(_TALLY_START_SECONDS, self._tally_ends)
        if self.has_just_passed(self._tally_ends) and (
            self._won_life or self._is_quickest or self._is_richest
        ):
            self.app.speaker.play(Effect.EXTRA_LIFE if self._won_life else Effect.RECORD)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        if origin := self._result.run.level.origin:
            at = box.centerx, box.top + 2
            canvas.text(place_text(origin), at, theme.SMALL, theme.QUIET, CENTRE, max_width=box.width)
        self._draw_stars(canvas, box)
        if self._card:
            self._card.draw_upright(canvas, FRect(box.right + FRAME_MARGIN + 12, box.top - 10, 158, 200))
        self._draw_tally(canvas, box.inflate(-36, 0))

    def _draw_stars(self, canvas: Canvas, box: FRect) -> None:
        level, state = self._result.run.level, self._result.run.state
        par = _("Par {time}").format(time=clock_text(level.par_ticks)[:-2])
        done, asked = challenge(level, state.tally)
        captions = (
            _("Victory") if level.boss else _("Escape"),
            par,
            _(GOAL_LOOKS[level.goal].challenge).format(done=min(done, asked), asked=asked),
        )
        for place, star in enumerate(self._stars):
            caption = captions[list(Stars).index(star)]
            at = box.centerx + (place - (len(self._stars) - 1) / 2) * 130, box.top + 56
            earned = star in self._result.stars
            grown = ease_out((self.seconds - place * _STAR_SECONDS) / _STAR_SECONDS) if earned else 0
            canvas.sprite("star_empty", at, 66)
            if grown:
                canvas.glow(at, 72, theme.dimmed(theme.GOLD, round(grown * 4) / 12))
                canvas.sprite(
                    "star", at, 70 if self.app.settings.reduced_motion else 70 + round(6 * (1 - grown)) * 9
                )
            canvas.text(caption, (at[0], at[1] + 48), 16, theme.INK if earned else theme.FAINT, CENTRE)

    def _draw_tally(self, canvas: Canvas, box: FRect) -> None:
        result, former, y = self._result, self._result.former_best, box.top + 138
        if self._is_quickest:
            _draw_heading(canvas, _("Time"), _("New best!"), theme.MINT, (box.left, y))
        else:
            remark = _("best {time}").format(time=clock_text(former.ticks)) if former else ""
            _draw_heading(canvas, _("Time"), remark, theme.QUIET, (box.left, y))
        canvas.digits(clock_text(result.run.state.clock), (box.right, y), theme.LARGE, align=RIGHT)
        score = 0
        for place, (label, points) in enumerate(self._lines):
            share = (self.seconds - _TALLY_START_SECONDS) / _LINE_SECONDS - place
            counted = round(points * max(0.0, min(1.0, share)))
            score += counted
            line = y + 19 + (place + 0.5) * _LINE_HEIGHT
            canvas.text(label, (box.left, line), theme.SMALL, theme.QUIET)
            canvas.digits(score_text(counted), (box.right, line), theme.SMALL, theme.QUIET, RIGHT)
        y += len(self._lines) * _LINE_HEIGHT
        canvas.panel(FRect(box.left, y + 25, box.width, 2), theme.RULE, None)
        self._draw_score(canvas, box, y + 50, score)

    def _draw_score(self, canvas: Canvas, box: FRect, y: float, score: int) -> None:
        result, former = self._result, self._result.former_best
        is_counted = self.seconds >= self._tally_ends
        best = former.score if former else None
        remark = "" if best is None else _("best {score}").format(score=score_text(best))
        if self._is_richest and is_counted:
            _draw_heading(canvas, _("Score"), _("New best!"), theme.MINT, (box.left, y))
        else:
            _draw_heading(canvas, _("Score"), remark, theme.QUIET, (box.left, y))
        canvas.digits(score_text(score), (box.right, y), theme.LARGE, theme.GOLD, RIGHT)
        y += 33
        if self._session.goes_on:
            has_life = self._won_life and is_counted
            remark = extra_lives_text(result.after.lives - result.before.lives) if has_life else ""
            if result.next_life_at and is_counted and not has_life and result.after.lives < MAX_LIVES:
                remark = _("extra life at {score}").format(score=score_text(result.next_life_at))
            _draw_heading(canvas, _("Total"), remark, theme.EMBER if has_life else theme.QUIET, (box.left, y))
            canvas.digits(score_text(result.before.score + score), (box.right, y), theme.BODY, align=RIGHT)
        elif self._campaign:
            words = _("A retry sets stars and records. Your total stays as it was.")
            canvas.text(words, (box.centerx, y), 16, theme.QUIET, CENTRE, max_width=box.width)

    def _offers_retry(self) -> bool:
        lacks_star = any(star not in self._result.stars for star in self._stars)
        return not self._campaign or (lacks_star and self._keeps_stars)

    def _retry(self) -> Transition:
        return play_again(self._session.retry())


def _draw_heading(canvas: Canvas, label: str, remark: str, colour: theme.Colour, at: Position) -> None:
    width = canvas.text(label, at, bold=True)
    canvas.text(remark, (at[0] + width + 14, at[1] + 1), theme.SMALL, colour)


def _score_lines(run: Run) -> list[tuple[str, int]]:
    """Where the points came from. They add up to the run's score."""
    level, tally = run.level, run.state.tally
    lines = []
    if level.moths:
        words = ngettext("Deliveries: {count} moth", "Deliveries: {count} moths", tally.moths)
        lines.append((words.format(count=tally.moths), tally.delivery_points))
    if level.stats.blaze_sparks:
        lines.append((_("Burns: {count}").format(count=tally.burns), tally.burn_points))
    if level.boss:
        lines.append(
            (_("Wounds and the kill"), sum(wound_worth(level, each + 1) for each in range(tally.wounds)))
        )
    if level.tuning.escape_points:
        lines.append((_("Escape"), level.tuning.escape_points))
    lines.append((_("Time bonus"), time_bonus(level, run.state.clock)))
    rest = run.state.points - sum(points for label, points in lines)
    return [(_("Sparks, loot and near misses"), rest), *lines] if rest or not level.moths else lines
