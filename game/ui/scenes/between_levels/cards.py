"""The shaft's cards: a new zone, hunter or charm, and a peril. How a twist works is a lesson in play."""

from pygame import FRect, Surface

from game.campaigns.descent.run.forks import Fork
from game.language import N_, _
from game.maze.grid import Maze
from game.rules.charm import Charm
from game.rules.hunter_kind import HunterKind
from game.sessions.run.feats import FEATS
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas
from game.ui.level.ground.corridors.layer import CorridorLayer
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.scenes.demos.mazes import HUNTER_SKETCHES
from game.ui.scenes.demos.view import Demo
from game.ui.widgets.loadout import ROW_HEIGHT, charm_row, draw_row, draw_rows, peril_rows

_ZONE_LINES = {
    "cistern": N_("Under the well, where the first moths tore free."),
    "thicket": N_("A garden that has grown wild without the sun."),
    "crypt": N_("Those who came down before you are still here."),
    "foundry": N_("Its fires are fed on stolen light."),
    "abyss": N_("The bottom of the world. What took them lives here."),
}
_MARGIN, _WORDS_HEIGHT = 10, 104


class ZoneCard:
    height = 150

    def __init__(self, zone: str) -> None:
        self._zone = theme.theme_named(zone)  # in high contrast too, which has no landmarks to show

    def draw(self, canvas: Canvas, box: FRect) -> None:
        zone, side = self._zone, self.height - 2 * _MARGIN
        left, colour = box.left + self.height + 4, theme.mix(zone.edge, theme.INK, 0.3)
        room = box.right - left - _MARGIN
        canvas.panel(box, theme.PANEL, theme.mix(theme.PANEL, zone.edge, 0.6), 18)
        canvas.put(_landmark(zone, canvas.pixels(side)), (box.left + self.height / 2, box.centery))
        canvas.text(zone.name, (left, box.top + 44), theme.LARGE, colour, bold=True, max_width=room)
        canvas.paragraph(_(_ZONE_LINES[zone.key]), (left, box.top + 84), room, colour=theme.INK)


class HunterCard:
    height = 350

    def __init__(self, kind: HunterKind, settings: Settings) -> None:
        self.look, self.demo = HUNTER_LOOKS[kind], Demo(HUNTER_SKETCHES[kind], settings)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        look, left = self.look, box.left + _WORDS_HEIGHT + 4
        room, title_at = box.right - left - _MARGIN, (left, box.top + 30)
        canvas.panel(box, theme.PANEL, theme.mix(theme.PANEL, look.colour, 0.6), 18)
        canvas.sprite(look.sprite, (box.left + 56, box.top + 56), 84)
        canvas.text(_(look.heading), title_at, theme.LARGE, look.colour, bold=True, max_width=room)
        canvas.paragraph(
            _(look.hint),
            (left, box.top + 64),
            room,
            colour=theme.INK,
            max_height=_WORDS_HEIGHT + _MARGIN - 54,
        )
        below = FRect(box.left, box.top + _WORDS_HEIGHT, box.width, self.height - _WORDS_HEIGHT)
        self.demo.draw(canvas, below.inflate(-2 * _MARGIN, -2 * _MARGIN))


class UnlockedCard:
    height = 150

    def __init__(self, charm: Charm) -> None:
        self.charm = charm

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.PANEL, theme.GOLD, 18)
        left, width = box.left + 20, box.width - 40
        heading = _("Unlocked for your next run")
        canvas.text(heading, (left, box.top + 26), theme.BODY, theme.GOLD, bold=True, max_width=width)
        feat = _("Feat done: {feat}").format(feat=FEATS[self.charm.feat].line)
        canvas.text(feat, (left, box.top + 54), 16, theme.QUIET, max_width=width)
        draw_row(canvas, FRect(left, box.top + 70, width, 72), charm_row(self.charm))


class PerilCard:
    height = 2 * ROW_HEIGHT + 2 * _MARGIN

    def __init__(self, peril: Fork) -> None:
        self._rows = peril_rows(peril)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.PANEL, theme.mix(theme.PANEL, theme.DANGER, 0.6), 18)
        draw_rows(canvas, box.inflate(-40, -2 * _MARGIN), self._rows)


@cached
def _landmark(zone: theme.Theme, pixels: int) -> Surface:
    """On its block, as it stands in that zone's levels."""
    ring = Maze.from_blocks(["000000", *["011110"] * 4, "000000"])
    ground, picture = CorridorLayer(ring, zone, max(4, pixels // 8 * 2)), Surface((max(1, pixels),) * 2)
    ground.paint(picture, picture.get_rect(center=ground.pixel_at((2.5, 2.5))))
    return picture
