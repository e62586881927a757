"""A run that has been lost or won, just now or in the history: its score, its build and what comes next."""

import math

from pygame import FRect

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.hardships import HARDSHIPS
from game.campaigns.descent.run.setup import DEPTHS
from game.language import _, ngettext
from game.sessions.passage import unlocked_mark
from game.sessions.run.collection import collection_of
from game.sessions.run.session import RunSession
from game.sessions.run.sharing import depth_title, run_kind, run_result_lines
from game.sessions.unlocks import unlocks_of
from game.storage.profile import Profile
from game.storage.runs.history import PastRun
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position, ease_out
from game.ui.draw.seat_looks import seat_badge
from game.ui.draw.text import score_text
from game.ui.input.actions import Input
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.flames import FLAME_LOOKS
from game.ui.navigation.destinations import Scores
from game.ui.navigation.runs import RunSummary
from game.ui.navigation.transitions import BACK, LEAVE_LEVEL, Transition
from game.ui.scenes.menu_entries import (
    asks_for_restart,
    leave,
    link,
    new_run,
    play_again,
    share,
    sharing,
    show_me,
    start_game,
)
from game.ui.scenes.play.game_over import draw_cause
from game.ui.scenes.run.charms import feat_row
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.charms import draw_build
from game.ui.widgets.dates import date_text
from game.ui.widgets.loadout import ROW_HEIGHT, Row, charm_row, draw_rows
from game.ui.widgets.mash_guard import MashGuard
from game.ui.widgets.menu import Entry
from game.ui.widgets.way_down import draw_way_down

_LEFT_WIDTH, _GAP = 390, 30
_COUNT_SECONDS = 0.9
_MOST_NEWS = 3
_NEWS_ROW_HEIGHT = 58


class RunSummaryScene(MenuScene):
    name = "run-summary"
    row_height = 42

    def __init__(self, app: App, summary: RunSummary) -> None:
        super().__init__(app)
        self.run, self._session, self._loss = summary.run, summary.session, summary.loss
        self._is_solo = not self._session or self._session.seats == 1
        self.news = _news(app.profile, self.run) if self._session and self._is_solo else []
        self._guard = MashGuard() if self._loss else None
        lines = run_result_lines(self.run) if self._is_solo else None
        if self._loss:
            self._share = share(self._loss.run.replay(), self.run.assisted, lines)
            self.tune, self.on_back = Music.SILENT, LEAVE_LEVEL
            app.speaker.play(Effect.GAME_OVER)
        else:
            self._share = link(_("Share"), sharing(app, lines or []))

    def entries(self) -> list[Entry]:
        run, profile, session = self.run, self.app.profile, self._session
        origin = DESCENT.origin(1, run.origin.seed, run.origin.difficulty)
        again = Entry(_("Play this run again"), lambda: start_game(profile, origin, run.draft.setup))
        fresh = Entry(_("New run"), lambda: new_run(profile, origin))
        if not (session and self._loss):
            return [*[fresh] * bool(session), again, self._share, Entry(_("Back"), lambda: BACK)]
        return [
            *self._ways_on(session, fresh),
            *show_me(session),
            *self._scores(session),
            self._share,
            leave(session),
        ]

    def handle(self, received: Input) -> Transition | None:
        if self._session and self._loss and asks_for_restart(self.app, received):
            return play_again(self._session)
        return super().handle(received) if not self._guard or self._guard.admits(received) else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._guard:
            self._guard.update(seconds)
        if self._session and self.run.score:
            self.play_tally(0, _COUNT_SECONDS)

    def is_animating(self) -> bool:
        return self.seconds < _COUNT_SECONDS + 0.1

    def draw(self, canvas: Canvas) -> None:
        title = _("Daylight!") if self.run.is_won and not self._loss else _("The run is over")
        room, entries = self.draw_frame(canvas, title), self.entries()
        left = FRect(room.topleft, (_LEFT_WIDTH, room.height))
        self._draw_standing(canvas, (left.centerx, left.top + 56))
        rows = FRect(0, 0, left.width, self.row_height * len(entries)).move_to(bottomleft=left.bottomleft)
        self.menu.draw(canvas, rows, entries)
        right = FRect(left.right + _GAP, room.top, room.width - left.width - _GAP, room.height)
        if self.news:
            news = FRect(0, 0, right.width, len(self.news) * _NEWS_ROW_HEIGHT + 16)
            canvas.panel(news := news.move_to(bottomleft=right.bottomleft), theme.NIGHT)
            draw_rows(canvas, news.inflate(-24, -16), self.news)
            right.height -= news.height + 8
        if self._session and not self._is_solo:
            self._draw_seats(canvas, right, self._session.seats)
        else:
            draw_rows(canvas, right, [*map(charm_row, self.run.draft.build())])

    def _ways_on(self, session: RunSession, fresh: Entry) -> list[Entry]:
        """Whoever is already playing for the story is offered that first."""
        carry_on = Entry(_("Carry on"), lambda: play_again(session), value=_("Unranked") * self._is_solo)
        if not self._is_solo:
            return [carry_on]
        return [fresh, carry_on] if session.has_ended else [carry_on, fresh]

    def _scores(self, session: RunSession) -> list[Entry]:
        table = session.score_table
        return [link(_("High scores"), Scores(table, self.run.run))] if table else []

    def _draw_standing(self, canvas: Canvas, at: Position) -> None:
        run, (x, y) = self.run, at
        if self._loss:
            draw_cause(canvas, at, self._loss)
        else:
            look, mood = FLAME_LOOKS[run.draft.setup.flame], Mood.HAPPY if run.is_won else Mood.CALM
            canvas.glow(at, 110, theme.dimmed(theme.GOLD if run.is_won else look.light, 0.4))
            canvas.put(actor(look.sprite, canvas.pixels(104), None, False, mood, 0), at)
            caption = _(look.title) if self._session else date_text(run.day)
            canvas.text(caption, (x, y + 72), theme.SMALL, theme.QUIET, CENTRE)
        counted = ease_out(self.seconds / _COUNT_SECONDS) if self._session else 1
        canvas.digits(score_text(round(run.score * counted)), (x, y + 122), theme.TITLE, theme.GOLD, CENTRE)
        facts = [_("Level {number}").format(number=run.origin.number), *run_kind(run.origin, run.draft.setup)]
        words = "  ·  ".join(facts + [_("assisted")] * run.assisted)
        canvas.text(words, (x, y + 164), theme.SMALL, theme.QUIET, CENTRE, max_width=_LEFT_WIDTH)
        way = FRect(x - _LEFT_WIDTH / 2, y + 210, _LEFT_WIDTH, 10)
        flame = FLAME_LOOKS[run.draft.setup.flame].sprite
        draw_way_down(canvas, way, DESCENT, math.ceil(run.origin.number * counted), flame)

    def _draw_seats(self, canvas: Canvas, box: FRect, seats: int) -> None:
        for seat in range(seats):
            y = box.top + (seat + 0.5) * (ROW_HEIGHT + 20)
            canvas.put(seat_badge(self.app.seating.identities[seat], canvas.pixels(48)), (box.left + 24, y))
            draw_build(canvas, self.run.draft.build(seat), (box.left + 64, y), 54, align=0)


def _news(profile: Profile, run: PastRun) -> list[Row]:
    """What the run has unlocked, and then what it nearly did."""
    collection, unlocks, depth = collection_of(profile), unlocks_of(profile), run.draft.setup.depth + 1
    rows = []
    if run.is_won and depth == collection.deepest:
        hardship, title = HARDSHIPS[DEPTHS[depth - 1]], _("Unlocked: {name}").format(name=depth_title(depth))
        rows.append(Row(hardship.sprite, title, _(hardship.text), theme.GOLD))
    unlocked = collection.unannounced[: _MOST_NEWS - len(rows)]
    profile.met.add(set(map(unlocked_mark, unlocked)))
    for charm in unlocked:
        rows.append(Row(charm, _("Unlocked: {name}").format(name=_(charm.title)), charm.line, theme.GOLD))
    near = [feat_row(collection, charm) for charm in collection.nearly_unlocked]
    if flame := unlocks.next:
        look, short = FLAME_LOOKS[flame], unlocks.stars_short_of(flame)
        line = ngettext("{count} more star", "{count} more stars", short).format(count=short)
        title = _("Next flame: {name}").format(name=_(look.title))
        near.append(Row(look.sprite, title, line, theme.QUIET, share=unlocks.share_of_next))
    return [*rows, *sorted(near, key=lambda row: -(row.share or 0))][:_MOST_NEWS]
