"""A level at a glance: its map, title, medals and the player's best."""

from pygame import FRect, Surface, transform

from game.formats.sharing.pack_file import PackLevel
from game.language import N_, _, number_text
from game.rules.level import Level
from game.rules.scoring import medal_for
from game.rules.space import TICKS_PER_SECOND
from game.rules.start import initial_state
from game.sessions.sharing import name_of_level
from game.storage.my_levels.bests import LevelBest
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.sprites import opaque
from game.ui.draw.text import score_text
from game.ui.level.hud.goals import goal_look
from game.ui.level.hud.minimap import MapImage
from game.ui.shell.app import App
from game.ui.widgets.charms import draw_build

# Each has its own mark too, for those who cannot tell the colours apart.
_MEDALS = ("gold", theme.GOLD), ("silver", (206, 216, 234)), ("bronze", (214, 134, 78))
MEDAL_TITLES = N_("Gold medal!"), N_("Silver medal!"), N_("Bronze medal!")
_MAP_HEIGHT = 180
_THUMBNAIL_TIMES = 2


class Record:
    """How the player stands on one level. A medal counts however it was won, as a star does."""

    def __init__(self, app: App, level: Level) -> None:
        self.level, self.bests = level, app.profile.level_bests.on_level(level)
        self.medal = medal_for(level, min(best.ticks for best in self.bests)) if self.bests else None

    @property
    def figure(self) -> str:
        """The best time, or in an arena the best score."""
        if not self.bests:
            return ""
        best = self.bests[0]
        return score_text(best.score or 0) if self.level.rules.is_timed else exact_time(best.ticks)


class LevelMap:
    def __init__(self, level: Level, high_contrast: bool) -> None:
        self._level, self._state = level, initial_state(level, 1, 1)
        self._look = theme.theme_named(level.theme, high_contrast)
        self._made: tuple[tuple[int, int], MapImage, Surface] | None = None  # for the latest size

    def draw(self, canvas: Canvas, box: FRect, has_icons: bool = True) -> None:
        room, maze = (max(1, canvas.pixels(box.width)), max(1, canvas.pixels(box.height))), self._level.maze
        if not self._made or self._made[0] != room:
            # A small map shows no walls, so a thumbnail is drawn larger, and shrunk.
            times = 1 if has_icons else _THUMBNAIL_TIMES
            large = MapImage(self._level, self._state, self._look, (room[0] * times, room[1] * times), None)
            size = max(1, large.image.width // times), max(1, large.image.height // times)
            self._made = room, large, transform.smoothscale(opaque(large.image), size)
        _room, map_image, picture = self._made
        place = picture.get_rect(center=canvas.to_pixels(box).center)
        rim = place.inflate(4, 4).clip(canvas.surface.get_rect())
        canvas.surface.fill(theme.mix(self._look.top, self._look.edge, 0.15), rim)
        if has_icons:
            icon = max(12, min(26, 1.1 * place.width / canvas.unit / maze.width))
            map_image.draw(canvas.surface, place, self._state, canvas.pixels(icon))
        else:
            canvas.surface.blit(picture, place)


class LevelPanel:
    def __init__(self, app: App, chosen: PackLevel) -> None:
        self.chosen, self.record = chosen, Record(app, chosen.level)
        self._map = LevelMap(chosen.level, app.settings.high_contrast)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        level, inner = self.chosen.level, box.inflate(-32, -32)
        canvas.panel(box, theme.NIGHT)
        self._map.draw(canvas, FRect(inner.topleft, (inner.width, _MAP_HEIGHT)))
        x, y = inner.centerx, inner.top + _MAP_HEIGHT + 28
        canvas.text(name_of_level(level), (x, y), align=CENTRE, bold=True, max_width=inner.width)
        if level.author:
            y += 26
            canvas.text(by_line(level.author), (x, y), theme.TINY, theme.QUIET, CENTRE, max_width=inner.width)
        words = self.chosen.hint or goal_look(level).aim(level)
        y += 30 + canvas.paragraph(words, (x, y + 30), inner.width, 16, align=CENTRE)
        draw_build(canvas, level.build_of(0), (x, y + 10), 32, CENTRE)
        if level.medal_ticks:
            draw_medals(canvas, level, self.record.medal, (x, inner.bottom - 100), inner.width / 3, 46)
        for line, best in enumerate(self.record.bests, 1 - len(self.record.bests)):
            colour = theme.QUIET if best.assisted else theme.INK
            at = x, inner.bottom - 12 + 24 * line
            canvas.text(_best_text(level, best), at, 16, colour, CENTRE, max_width=inner.width)


def draw_medal(canvas: Canvas, medal: int, at: Position, size: float, is_won: bool = True) -> None:
    mark, colour = _MEDALS[medal]
    canvas.sprite(
        "medal", at, size, ((mark, ""),), colour if is_won else theme.mix(theme.RAISED, colour, 0.36)
    )


def medal_colour(medal: int) -> theme.Colour:
    return _MEDALS[medal][1]


def draw_medals(
    canvas: Canvas, level: Level, best: int | None, at: Position, pitch: float, size: float
) -> None:
    """From bronze to gold, each over its time."""
    for medal, ticks in enumerate(level.medal_ticks):
        x, is_won = at[0] + (1 - medal) * pitch, best is not None and best <= medal
        draw_medal(canvas, medal, (x, at[1]), size, is_won)
        canvas.text(
            exact_time(ticks), (x, at[1] + size / 2 + 14), 16, theme.INK if is_won else theme.QUIET, CENTRE
        )


def exact_time(ticks: int) -> str:
    """To a hundredth, since a medal or a race can turn on one tick."""
    hundredths = ticks * 100 // TICKS_PER_SECOND
    return f"{hundredths // 6000}:{number_text(hundredths % 6000 / 100, '05.2f')}"


def progress_text(won: int, count: int) -> str:
    return _("Won: {won} of {count}").format(won=won, count=count)


def by_line(author: str) -> str:
    return _("by {author}").format(author=author)


def _best_text(level: Level, best: LevelBest) -> str:
    figures = [] if level.rules.is_timed else [exact_time(best.ticks)]
    figures += [] if best.score is None else [score_text(best.score)]
    words = _("With assists: {figures}") if best.assisted else _("Your best: {figures}")
    return words.format(figures="  ·  ".join(figures))
