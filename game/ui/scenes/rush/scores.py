"""Each arena's high scores. Any line can be watched, played again or sent to a friend."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.campaigns.names import short_zone_name
from game.campaigns.rush.arenas import ARENAS, EDITION, rush_origin
from game.campaigns.rush.grades import grade_of
from game.language import _
from game.sessions.daily_rush import origin_of_day, shared_rush
from game.sessions.sharing import place_text, rush_result_lines
from game.storage.high_scores import TABLE_LENGTH
from game.storage.rush_runs import RushRun
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Input, Press, Scrolled, action_of
from game.ui.navigation.destinations import Ask, Play, RushScores, Watch
from game.ui.navigation.sharing import Share
from game.ui.navigation.transitions import BACK, Transition, push, swap, swap_all
from game.ui.scenes.menu_entries import sharing
from game.ui.scenes.rush.grade_marks import draw_grade
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.dates import date_text
from game.ui.widgets.prompts import Prompt

_TAB_WIDTH, _TAB_HEIGHT, _LINE_HEIGHT = 136, 46, 47
_SWITCH = len(ARENAS)  # the tab after the arenas', which turns to the assisted runs and to earlier editions'


class _Shelf(NamedTuple):
    """Each arena has one table of each kind."""

    edition: int
    assisted: bool

    @property
    def title(self) -> str:
        if self.edition == EDITION:
            return _("With assists") if self.assisted else _("No assists")
        words = _("Edition {number}, with assists") if self.assisted else _("Edition {number}")
        return words.format(number=self.edition)


class RushScoresScene(Scene):
    """Row 0 of the grid holds the tabs, and each later row a run."""

    name = "rush-scores"

    def __init__(self, app: App, scores: RushScores) -> None:
        super().__init__(app)
        self.arena, self._latest = scores.arena, scores.latest
        self._shelf = _Shelf(EDITION, bool(scores.latest and scores.latest.assisted))
        older = {
            _Shelf(edition, assisted) for edition, _arena, assisted in app.profile.rush_runs.top_scores()
        }
        shelves = older | {_Shelf(EDITION, False), _Shelf(EDITION, True)}
        self._shelves = sorted(shelves, key=lambda shelf: (-shelf.edition, shelf.assisted))
        self.grid = BoxGrid(app.speaker, [], (0, ARENAS.index(self.arena)))
        self._read_table()
        if not self.table and not scores.latest:
            self._turn_to_any_runs()
        if scores.latest in self.table:
            self.grid.chosen = self.table.index(scores.latest) + 1, 0

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        on_tab = 0, ARENAS.index(self.arena)
        if self.grid.chosen[0] and action_of(received) in (Action.LEFT, Action.RIGHT):
            self.grid.chosen = on_tab
        was_row, is_confirmed = self.grid.chosen[0], self.grid.handle(received)
        if was_row and not self.grid.chosen[0] and isinstance(received, Press | Scrolled):
            self.grid.chosen = on_tab
        row, col = self.grid.chosen
        if is_confirmed:
            self.app.speaker.play(Effect.MENU_CONFIRM)
        if row:
            return push(self._offer(self.table[row - 1])) if is_confirmed else None
        if col == _SWITCH:
            self._shelf = self._shelves[
                (self._shelves.index(self._shelf) + is_confirmed) % len(self._shelves)
            ]
        elif is_confirmed or isinstance(received, Press):  # a mouse may only be passing
            self.arena = ARENAS[col]
        if is_confirmed or (0, ARENAS.index(self.arena)) != on_tab:
            self._read_table()
        return None

    def prompts(self) -> list[Prompt]:
        return [(Action.LEFT, ""), (Action.RIGHT, _("arena")), *super().prompts()]

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("Rush high scores"))
        self.grid.rows_shown(TABLE_LENGTH + 1)
        for place, arena in enumerate(ARENAS):
            box = FRect(room.left + place * _TAB_WIDTH, room.top, _TAB_WIDTH - 8, _TAB_HEIGHT)
            self.grid.draw_box(canvas, (0, place), box)
            is_shown, colour = arena == self.arena, theme.theme_named(arena.zone).edge
            words = short_zone_name(arena.zone)
            canvas.text(
                words, box.center, theme.SMALL, colour if is_shown else theme.QUIET, CENTRE, bold=is_shown
            )
            if is_shown:
                canvas.panel(FRect(box.left + 24, box.bottom - 8, box.width - 48, 3), colour, None)
        box = FRect(room.right - 154, room.top, 154, _TAB_HEIGHT)
        self.grid.draw_box(canvas, (0, _SWITCH), box)
        colour = theme.MINT if self._shelf.assisted else theme.QUIET
        canvas.text(f"‹ {self._shelf.title} ›", box.center, 16, colour, CENTRE, max_width=box.width - 12)
        for rank in range(1, TABLE_LENGTH + 1):
            box = FRect(room.left, room.top + 22 + rank * _LINE_HEIGHT, room.width, _LINE_HEIGHT - 6)
            if rank <= len(self.table):
                self.grid.draw_box(canvas, (rank, 0), box)
                self._draw_line(canvas, box, self.table[rank - 1])
            else:
                canvas.panel(box, theme.NIGHT, None, 9)
            canvas.digits(str(rank), (box.left + 42, box.centery), theme.SMALL, theme.FAINT, RIGHT)
        if not self.table and self._shelf.edition == EDITION:
            at = room.centerx, room.top + 19 + 1.5 * _LINE_HEIGHT
            canvas.text(_("Finish a Rush here to open this table."), at, theme.SMALL, theme.QUIET, CENTRE)

    def _read_table(self) -> None:
        self.table = self._runs_on(self._shelf)
        self.grid.row_lengths = [_SWITCH + 1] + [1] * len(self.table)

    def _runs_on(self, shelf: _Shelf) -> list[RushRun]:
        arena = replace(rush_origin(self.arena, 0), edition=shelf.edition)
        return self.app.profile.rush_runs.table(arena, shelf.assisted)

    def _turn_to_any_runs(self) -> None:
        self._shelf = next(filter(self._runs_on, self._shelves), self._shelf)
        self._read_table()

    def _offer(self, run: RushRun) -> Ask:
        app, title = self.app, score_text(run.score)

        def watch() -> Transition:
            if replay := app.profile.rush_runs.replay(run):
                return swap(Watch(replay, _("Your run of {score}").format(score=title)))
            app.notices.add(_("That replay cannot be read: it is gone, or is from a newer Labyrun."))
            return BACK

        def share() -> Transition:
            lines, replay = rush_result_lines(run, _was_daily(run)), app.profile.rush_runs.replay(run)
            return swap(Share(replay, run.assisted, lines) if replay else sharing(app, lines))

        def play() -> Transition:
            return swap_all(Play(shared_rush(app.profile, run.origin)))  # a finished run may lie below

        again = [(_("Play this maze"), play)] * (run.origin.edition == EDITION)  # no other is dealt any more
        return Ask(
            title, place_text(run.origin), ((_("Watch the replay"), watch), *again, (_("Share"), share))
        )

    def _draw_line(self, canvas: Canvas, box: FRect, run: RushRun) -> None:
        y = box.centery
        draw_grade(canvas, grade_of(run.score, run.origin), (box.left + 82, y), 30)
        canvas.digits(score_text(run.score), (box.left + 232, y), theme.BODY, theme.GOLD, RIGHT)
        canvas.sprite("train", (box.left + 296, y), 28)
        canvas.text(
            _("Train of {count}").format(count=run.longest_train), (box.left + 318, y), 16, theme.QUIET
        )
        if _was_daily(run):
            canvas.text(_("Daily Rush"), (box.left + 470, y), 16, theme.QUIET, max_width=200)
        if run == self._latest:
            canvas.text(_("This run"), (box.right - 18, y), 16, theme.MINT, RIGHT, bold=True)
        else:
            canvas.text(date_text(run.day), (box.right - 18, y), 16, theme.QUIET, RIGHT)


def _was_daily(run: RushRun) -> bool:
    return replace(run.origin, edition=EDITION) == origin_of_day(run.day)
