"""A level on the map: a plate whose shape tells its goal, its number, and its stars or a padlock."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.language import N_
from game.rules.level import GoalKind
from game.rules.scoring import Stars
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.sprites import render_tile, sprite, stamp, tinted
from game.ui.draw.theme import Colour, Theme, css
from game.ui.level.ground.svg_shapes import box, oval
from game.ui.level.looks.bosses import BOSS_LOOKS

STAR_UNITS, PADLOCK_UNITS = 18, 20
_LOCKED_TINT = (84, 90, 116)


@dataclass(frozen=True)
class NodeLook:
    title: str
    task: str
    outline: str  # a path on a square 100 wide
    sprite: str  # with none, the level's number fills the plate
    size: float = 66
    sprite_share: float = 0.6


NODE_LOOKS = {
    GoalKind.KEYS: NodeLook(
        N_("Keys"), N_("Take every key, then reach the exit."), box(12, 12, 76, 76, 14), "", 62
    ),
    GoalKind.LANTERNS: NodeLook(
        N_("Lanterns"),
        N_("Lead moths to every lantern, then run for the exit."),
        oval(50, 50, 41),
        "lantern_lit",
    ),
    GoalKind.THIEF: NodeLook(
        N_("Thief"),
        N_("Charge a blaze, corner each thief, and burn it for its key."),
        "M50 6L94 50 50 94 6 50z",
        "key",
        76,
        0.5,
    ),
    GoalKind.FLOOD: NodeLook(
        N_("Flood"),
        N_("Light the lantern that opens the exit, ahead of the water."),
        "M50 5C62 24 85 38 85 60A35 34 0 0 1 15 60C15 38 38 24 50 5z",
        "map_flood",
        76,
        0.56,
    ),
    GoalKind.QUEEN: NodeLook(
        N_("Queen"),
        N_("Wake her, and lead her to the exit. The hunters go for her."),
        "M20 88L8 26 32 38 50 8 68 38 92 26 80 88z",
        "queen",
        78,
    ),
    GoalKind.VIGIL: NodeLook(
        N_("Vigil"),
        N_("Keep every lantern fed with moths until dawn."),
        "M14 88V46A36 36 0 0 1 86 46V88z",
        "dawn",
        72,
    ),
    GoalKind.BEACON: NodeLook(
        N_("Beacon"),
        N_("Bring it one very long train. It refuses a short one."),
        "M50 5L89 27V73L50 95 11 73V27z",
        "beacon",
        76,
        0.7,
    ),
    GoalKind.BOSS: NodeLook(
        N_("Boss"),
        N_("Wound it three times. Red on the floor shows where it will strike."),
        "M50 95L17 76 12 42 5 7 31 21 50 11 69 21 95 7 88 42 83 76z",
        "minotaur",  # each zone has its own
        108,
        0.66,
    ),
}


def rim_colour(goal: GoalKind, zone: Theme) -> Colour:
    return theme.DANGER if goal is GoalKind.BOSS else zone.edge


def draw_node(
    canvas: Canvas,
    at: Position,
    number: int,
    goal: GoalKind,
    zone: Theme,
    stars: Stars | None,
    is_chosen: bool,
) -> None:
    """`stars` is None while the level is locked."""
    look, rim, (x, y) = NODE_LOOKS[goal], rim_colour(goal, zone), at
    if is_chosen:
        canvas.glow(at, look.size, theme.dimmed(theme.EMBER, 0.6))
    is_open, ink = stars is not None, theme.FAINT if stars is None else theme.INK
    canvas.put(plate(goal, canvas.pixels(look.size), zone, is_open, is_chosen), at)
    below = y + look.size / 2 + 8
    if stars is None:
        canvas.sprite("padlock", (x, below), PADLOCK_UNITS)
    else:
        canvas.panel(FRect(x - 33, below - 11, 66, 22), theme.NIGHT, None, 11)
        for place, star in enumerate(Stars, -1):
            name = "star" if star in stars else "star_empty"
            canvas.sprite(name, (x + place * STAR_UNITS * 1.1, below), STAR_UNITS)
    if not look.sprite:
        size = theme.BODY if number < 1000 else theme.TINY
        canvas.text(str(number), at, size, ink, CENTRE, bold=True)
        return
    tag = FRect(0, 0, max(24, canvas.text_width(str(number), theme.TINY, ink, bold=True) + 12), 22)
    tag.midright = x - look.size * 0.26, y + look.size * 0.24
    canvas.panel(tag, theme.NIGHT, rim if is_open else theme.RULE, 11)
    canvas.text(str(number), tag.center, theme.TINY, ink, CENTRE, bold=True)


@cached
def plate(goal: GoalKind, pixels: int, zone: Theme, is_open: bool, chosen: bool) -> Surface:
    """The chosen one has a second, thicker rim, so that it does not differ by colour alone."""
    look, rim = NODE_LOOKS[goal], rim_colour(goal, zone)
    line = 66 / look.size
    face, edge = (theme.mix(theme.NIGHT, rim, 0.2), rim) if is_open else (theme.NIGHT, theme.RULE)
    strokes = (theme.EMBER if chosen else theme.NIGHT, 10), (theme.WHITE if chosen else edge, 4.5)
    shape = f'<path d="{look.outline}" fill="{css(face)}" stroke-linejoin="round"'
    paths = (f'{shape} stroke="{css(colour)}" stroke-width="{width * line}"/>' for colour, width in strokes)
    image = render_tile("".join(paths), pixels)
    if look.sprite:
        name = BOSS_LOOKS[zone.key].sprite if goal is GoalKind.BOSS else look.sprite
        inside = sprite(name, round(pixels * look.sprite_share), (("fire", ""),))
        stamp(image, inside if is_open else tinted(inside.copy(), _LOCKED_TINT), (pixels // 2, pixels // 2))
    return image
