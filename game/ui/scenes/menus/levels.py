"""The level select: stars and best times, zone by zone."""

from dataclasses import replace

from pygame import FRect

from game.campaigns.classic.deal import is_daily
from game.campaigns.classic.zones import LAST_STORY_LEVEL, LEVELS_PER_ZONE, ZONES
from game.clock_seed import seed_from_clock
from game.formats.level_file import MAX_LEVEL_NUMBER
from game.rules.level import Difficulty, Origin
from game.rules.scoring import Stars
from game.sessions.session import origin_text
from game.storage.records import Best
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.draw.text import clock_text
from game.ui.input.actions import Action, Input
from game.ui.navigation.transitions import BACK, Transition
from game.ui.scenes.parts.entries import offer_level
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.stars import draw_stars

_ROWS_SHOWN = 6
_ROW_HEIGHT = 80
_BOX_WIDTH = 112
_TITLE_WIDTH = 150


class LevelsScene(Scene):
    """Row 0 of the grid chooses the difficulty; each later row is six levels."""

    name = "levels"
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        saved = app.profile.progress.value
        self._campaign = saved.origin if saved else Origin(1, seed_from_clock())
        self._difficulty = self._campaign.difficulty
        self._grid = BoxGrid(app.speaker, [], (1, 0))
        self._bests: dict[int, Best] = {}
        self._open_until = 1

    def on_top(self) -> None:
        self._collect_bests()

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        if not self._grid.handle(received):
            return None
        row, col = self._grid.chosen
        if row and not self._is_open(self._chosen_number()):
            self.app.speaker.play(Effect.MENU_DENY)
            return None
        self.app.speaker.play(Effect.MENU_CONFIRM)
        if row:
            origin = Origin(self._chosen_number(), self._campaign.seed, self._difficulty)
            return offer_level(self.app.profile, origin, self._bests.get(origin.number))
        self._difficulty = list(Difficulty)[col]
        self._collect_bests()
        return None

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(
            canvas, "Levels", (910, 650), [(Action.CONFIRM, "select"), (Action.BACK, "back")]
        )
        for place, row in enumerate(self._grid.rows_shown(_ROWS_SHOWN)):
            top = room.top + place * _ROW_HEIGHT
            (self._draw_zone if row else self._draw_difficulties)(
                canvas, row, FRect(room.left, top, room.width, _ROW_HEIGHT)
            )
        number, at = self._chosen_number(), (room.centerx, room.bottom - 18)
        if self._grid.chosen[0] and self._is_open(number):
            best = self._bests.get(number)
            words = origin_text(self._origin(number)) + (
                "  ·  * with assists" if best and best.assisted else ""
            )
            canvas.text(words, at, theme.SMALL, theme.QUIET, CENTRE, max_width=room.width)
        elif self._grid.chosen[0]:
            canvas.text("Win the level before this one to open it.", at, theme.SMALL, theme.QUIET, CENTRE)

    def _collect_bests(self) -> None:
        """Pick one record to show for each level, preferring an unassisted one on the campaign's seed."""
        bests = [
            best
            for best in self.app.profile.records.value.bests
            if best.origin.difficulty is self._difficulty
        ]
        bests.sort(key=lambda best: (not best.assisted, best.origin.seed == self._campaign.seed, -best.ticks))
        self._bests = {}
        for best in bests:
            if not is_daily(best.origin):
                rival = self._bests.get(best.origin.number, best)
                stars = best.stars | rival.stars if rival.assisted == best.assisted else best.stars
                self._bests[best.origin.number] = replace(best, stars=stars)
        self._open_until = self._campaign.number if self._campaign.difficulty is self._difficulty else 1
        while self._open_until in self._bests and self._open_until < MAX_LEVEL_NUMBER:
            self._open_until += 1
        rows = (max(LAST_STORY_LEVEL, self._open_until, *self._bests) - 1) // LEVELS_PER_ZONE + 1
        self._grid.row_lengths = [len(Difficulty)] + [LEVELS_PER_ZONE] * rows

    def _chosen_number(self) -> int:
        row, col = self._grid.chosen
        return (row - 1) * LEVELS_PER_ZONE + col + 1

    def _origin(self, number: int) -> Origin:
        best = self._bests.get(number)
        return best.origin if best else Origin(number, self._campaign.seed, self._difficulty)

    def _is_open(self, number: int) -> bool:
        return number <= self._open_until or number in self._bests

    def _draw_difficulties(self, canvas: Canvas, row: int, line: FRect) -> None:
        for col, difficulty in enumerate(Difficulty):
            box = FRect(
                line.left + _TITLE_WIDTH + col * 2 * (_BOX_WIDTH + 6), line.top + 14, 2 * _BOX_WIDTH + 4, 46
            )
            self._grid.draw_box(canvas, (row, col), box)
            is_shown = difficulty is self._difficulty
            words = f"• {difficulty.value.title()} •" if is_shown else difficulty.value.title()
            canvas.text(
                words, box.center, theme.BODY, theme.GOLD if is_shown else theme.QUIET, CENTRE, bold=is_shown
            )
        total = sum(len(best.stars) for best in self._bests.values())
        canvas.sprite("star", (line.left + 16, line.top + 37), 28)
        canvas.digits(str(total), (line.left + 38, line.top + 37), theme.BODY, theme.GOLD)

    def _draw_zone(self, canvas: Canvas, row: int, line: FRect) -> None:
        look = theme.theme_named(ZONES[row - 1].theme) if row <= len(ZONES) else None
        name, colour = (look.name, look.edge) if look else ("Beyond", theme.QUIET)
        canvas.text(name, (line.left, line.centery - 4), theme.BODY, colour, bold=True)
        for col in range(LEVELS_PER_ZONE):
            number = (row - 1) * LEVELS_PER_ZONE + col + 1
            box = FRect(
                line.left + _TITLE_WIDTH + col * (_BOX_WIDTH + 6), line.top, _BOX_WIDTH - 2, _ROW_HEIGHT - 9
            )
            self._grid.draw_box(canvas, (row, col), box)
            is_open, best = self._is_open(number), self._bests.get(number)
            canvas.text(
                str(number),
                (box.left + 10, box.top + 21),
                theme.BODY,
                theme.INK if is_open else theme.FAINT,
                bold=True,
            )
            if is_open:
                draw_stars(canvas, best.stars if best else Stars.NONE, (box.centerx, box.bottom - 20), 22)
            else:
                canvas.sprite("padlock", (box.centerx, box.bottom - 22), 24)
            if best:
                time = clock_text(best.ticks) + "*" * best.assisted
                canvas.text(time, (box.right - 8, box.top + 22), theme.TINY, theme.QUIET, RIGHT)
