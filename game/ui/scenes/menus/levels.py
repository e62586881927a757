"""The level select: stars and best times, zone by zone."""

from typing import Any

from pygame import FRect

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS
from game.clock_seed import seed_from_clock
from game.formats.level_file import MAX_LEVEL_NUMBER
from game.jobs import Job
from game.rules.level import Difficulty, Origin
from game.rules.scoring import Stars
from game.sessions.resuming import current_campaign, playable_games
from game.sessions.sharing import origin_text
from game.sessions.single_level import SingleLevelSession
from game.storage.bests import Best
from game.storage.rows import Category
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.draw.text import clock_text, score_text
from game.ui.input.actions import Action, Input
from game.ui.navigation.transitions import BACK, Transition
from game.ui.scenes.parts.entries import offer_level
from game.ui.scenes.parts.waiting import Wait
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.menu import cycled
from game.ui.widgets.stars import draw_stars

_ROWS_SHOWN = 6
_ROW_HEIGHT = 80
_BOXES_WIDTH = 708
_GAP = 8
_TITLE_WIDTH = 150


class LevelsScene(Scene):
    """Row 0 of the grid chooses the difficulty and the campaign; each later row is a zone's levels."""

    name = "levels"
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._grid = BoxGrid(app.speaker, [], (1, 0))
        self._games = playable_games(app.profile)
        self._difficulty = self._games[0].origin.difficulty if self._games else Difficulty.NORMAL
        self._choose_campaign(current_campaign(app.profile))
        self._bests: dict[int, Best] = {}
        self._open_until, self._total_stars = 1, 0
        self._session: SingleLevelSession | None = None
        self._wait = Wait()

    def on_top(self) -> None:
        self._collect_bests()

    def job(self) -> Job[Any] | None:
        """Deals the level under the cursor."""
        is_on_level = self._grid.chosen[0] and self._is_open(self._chosen_number())
        return self._prepared().job if is_on_level else None

    def is_animating(self) -> bool:
        return self._wait.job is not None

    def update(self, seconds: float) -> Transition | None:
        return self._wait.update(seconds)

    def handle(self, received: Input) -> Transition | None:
        if self._wait.swallows(self, received):
            return None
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
            origin = self._campaign.origin(self._chosen_number(), self._seed, self._difficulty)
            best = self._bests.get(origin.number)
            return self._wait.hold(offer_level(self.app.profile, self._prepared(), origin, best))
        if col < len(Difficulty):
            self._difficulty = list(Difficulty)[col]
        else:
            self._choose_campaign(cycled(list(CAMPAIGNS.values()), self._campaign, 1))
        self._collect_bests()
        return None

    def draw(self, canvas: Canvas) -> None:
        title = f"{self._campaign.title} levels" if len(CAMPAIGNS) > 1 else "Levels"
        room = self.draw_frame(canvas, title, (910, 650), [(Action.CONFIRM, "select"), (Action.BACK, "back")])
        for place, row in enumerate(self._grid.rows_shown(_ROWS_SHOWN)):
            top = room.top + place * _ROW_HEIGHT
            (self._draw_zone if row else self._draw_choices)(
                canvas, row, FRect(room.left, top, room.width, _ROW_HEIGHT)
            )
        number, at = self._chosen_number(), (room.centerx, room.bottom - 18)
        if self._grid.chosen[0] and self._is_open(number):
            best = self._bests.get(number)
            words = origin_text(self._origin(number))
            if best and best.score is not None:
                words += f"  ·  Best score {score_text(best.score)}"
            if best and best.assisted:
                words += "  ·  * with assists"
            canvas.text(words, at, theme.SMALL, theme.QUIET, CENTRE, max_width=room.width)
        elif self._grid.chosen[0]:
            canvas.text("Win the level before this one to open it.", at, theme.SMALL, theme.QUIET, CENTRE)
        self._wait.draw(canvas)

    def _prepared(self) -> SingleLevelSession:
        origin, session = self._origin(self._chosen_number()), self._session
        if not session or session.origin != origin or session.run:
            session = self._session = SingleLevelSession(self.app.profile, self._campaign, origin)
        return session

    def _choose_campaign(self, campaign: Campaign) -> None:
        seeds = (game.origin.seed for game in self._games if game.origin.campaign == campaign.key)
        self._campaign, self._seed = campaign, next(seeds, seed_from_clock())

    def _collect_bests(self) -> None:
        campaign = self._campaign
        category = Category(campaign.key, campaign.edition, self._difficulty)
        self._bests = self.app.profile.bests.by_level(category, self._seed)
        self._total_stars = sum(len(best.stars) for best in self._bests.values())
        reached = [
            game.origin.number
            for game in self._games
            if game.origin.campaign == campaign.key and game.origin.difficulty is self._difficulty
        ]
        self._open_until = max(reached, default=1)
        while self._open_until in self._bests and self._open_until < MAX_LEVEL_NUMBER:
            self._open_until += 1
        rows = (
            max(campaign.last_story_level, self._open_until, *self._bests) - 1
        ) // campaign.levels_per_zone + 1
        self._grid.row_lengths = [len(Difficulty) + (len(CAMPAIGNS) > 1)] + [campaign.levels_per_zone] * rows

    def _chosen_number(self) -> int:
        row, col = self._grid.chosen
        return (row - 1) * self._campaign.levels_per_zone + col + 1

    def _origin(self, number: int) -> Origin:
        best = self._bests.get(number)
        return best.origin if best else self._campaign.origin(number, self._seed, self._difficulty)

    def _is_open(self, number: int) -> bool:
        return number <= self._open_until or number in self._bests

    def _box(self, row: int, col: int, top: float, height: float, line: FRect) -> FRect:
        pitch = _BOXES_WIDTH / self._grid.row_lengths[row]
        return FRect(line.left + _TITLE_WIDTH + col * pitch, top, pitch - _GAP, height)

    def _draw_choices(self, canvas: Canvas, row: int, line: FRect) -> None:
        for col, difficulty in enumerate(Difficulty):
            box = self._box(row, col, line.top + 14, 46, line)
            self._grid.draw_box(canvas, (row, col), box)
            is_shown = difficulty is self._difficulty
            words = f"• {difficulty.value.title()} •" if is_shown else difficulty.value.title()
            canvas.text(
                words, box.center, theme.BODY, theme.GOLD if is_shown else theme.QUIET, CENTRE, bold=is_shown
            )
        if len(CAMPAIGNS) > 1:
            box = self._box(row, len(Difficulty), line.top + 14, 46, line)
            self._grid.draw_box(canvas, (row, len(Difficulty)), box)
            following = cycled(list(CAMPAIGNS.values()), self._campaign, 1)
            canvas.text(f"{following.title} ›", box.center, theme.BODY, theme.MINT, CENTRE)
        canvas.sprite("star", (line.left + 16, line.top + 37), 28)
        canvas.digits(str(self._total_stars), (line.left + 38, line.top + 37), theme.BODY, theme.GOLD)

    def _draw_zone(self, canvas: Canvas, row: int, line: FRect) -> None:
        zones = self._campaign.zones
        look = theme.theme_named(zones[row - 1]) if row <= len(zones) else None
        name, colour = (look.name, look.edge) if look else ("Beyond", theme.QUIET)
        canvas.text(name, (line.left, line.centery - 4), theme.BODY, colour, bold=True)
        for col in range(self._campaign.levels_per_zone):
            number = (row - 1) * self._campaign.levels_per_zone + col + 1
            box = self._box(row, col, line.top, _ROW_HEIGHT - 9, line)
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
