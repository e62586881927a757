"""The ring round Old Bramble: bare perches, the moths that close it, and the fuse that it then becomes."""

from pygame import Surface, draw

from game.maze.grid import Cell
from game.rules.bosses.bramble import FUSE_TICKS, LASH_PHASE, PERCHES, Bramble
from game.rules.level import Level
from game.rules.player.trains import worth
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.draw.text import score_text
from game.ui.draw.theme import Colour
from game.ui.level.boss.blaze_sign import draw_blaze_sign
from game.ui.level.camera import between
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.moths.sprites import Moth, Plumage, bearing_to, draw_moths
from game.ui.level.queries import most_laden
from game.ui.level.twists.one_shot_animations import fire

_SILK, _BARE = (150, 140, 215), (112, 108, 150)
_FUSE_ROUND_SHARE = 0.6  # of the fuse's time, for it to run round both ways. Then the fire closes in.
_MOTH_OUTLINE = "M50 40C40 20 12 18 12 34c0 12 10 18 22 20-12 8-10 26 2 26 8 0 12-8 14-16"


def tree_of(level: Level) -> Bramble:
    assert isinstance(level.boss, Bramble)
    return level.boss


def draw_ring(frame: Frame) -> None:
    """A thread joins the moths, so that a gap shows at a glance. It stays pale until it burns."""
    tree, fight = tree_of(frame.level), frame.state.fight
    for cell, onward in zip(tree.ring, (*tree.ring[1:], tree.ring[0]), strict=True):
        if cell in fight.perched and onward in fight.perched:
            colour = theme.FIRE if _burnt_share(frame, onward) > 0 else _SILK
            ends = frame.camera.to_screen(cell), frame.camera.to_screen(onward)
            frame.shine(theme.dimmed(colour, 0.22), frame.cell, between(cell, onward, 0.5))
            draw.line(frame.surface, colour, *ends, max(2, frame.cell // (5 if fight.is_ringed else 8)))
    needed = PERCHES - len(fight.perched) if frame.state.tally.wounds >= LASH_PHASE else 1
    colour = theme.GOLD if most_laden(frame.state).train.moths >= needed else _BARE
    for cell in tree.bare_perches(frame.state):
        frame.stamp(_perch(frame.cell, colour), cell)
    moths = [_perched_moth(frame, cell) for cell in tree.ring if cell in fight.perched]
    draw_moths(frame.surface, frame.camera, moths, frame.sizes.loot * 1.2)


def draw_fuse(frame: Frame) -> None:
    """Over the tree, since the fire ends by closing in on it. A closed ring waits under a sign."""
    tree, fight = tree_of(frame.level), frame.state.fight
    if not fight.fuse:
        if fight.is_ringed:
            draw_blaze_sign(frame, (min(tree.ring)[0], tree.trunk[1]), 0.1)
        return
    closed_in = max(0.0, (_fuse_share(frame) - _FUSE_ROUND_SHARE) / (1 - _FUSE_ROUND_SHARE)) ** 2
    for number, cell in enumerate(tree.ring):
        if _burnt_share(frame, cell) > 0:
            row, col = between(cell, tree.trunk, 0.7 * closed_in)
            frame.stamp(fire(1.7, frame.cell, 1 + int(frame.seconds * 9 + number) % 3), (row - 0.3, col))


def draw_points(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    if frame.state.fight.is_ringed:
        points = score_text(worth(frame.level.stats, frame.state.fight.longest_train))
        label = outlined("+" + points, label_pixels(frame.camera) * 3 // 2, theme.WHITE)
        put_label(frame, label, tree_of(frame.level).trunk, 0.6 + 0.4 * share * frame.lively)


def _perched_moth(frame: Frame, cell: Cell) -> Moth:
    """It flies off as the fire reaches it."""
    trunk, burnt = tree_of(frame.level).trunk, _burnt_share(frame, cell)
    if burnt > 0:
        spot = between(cell, trunk, -0.9 * burnt * frame.lively)
        return Moth(spot, Plumage.WARM, bearing_to(trunk, cell), frame.seconds * 8)
    beats = frame.seconds * (3 if frame.state.fight.is_ringed else 0.8) + sum(cell) / 5 * frame.lively
    return Moth(cell, Plumage.CALM, 0, beats)


def _fuse_share(frame: Frame) -> float:
    return min(1.0, float(frame.state.clock + frame.blend - frame.state.fight.fuse.lit_at) / FUSE_TICKS)


def _burnt_share(frame: Frame, cell: Cell) -> float:
    """Of the fuse's time, since it reached this perch. It is 0 or less until then."""
    ring, fuse = tree_of(frame.level).ring, frame.state.fight.fuse
    if not fuse:
        return 0
    apart = abs(ring.index(cell) - ring.index(fuse.cell))
    return _fuse_share(frame) - _FUSE_ROUND_SHARE * min(apart, PERCHES - apart) / (PERCHES // 2)


@cached
def _perch(cell: int, colour: Colour) -> Surface:
    """The outline of the moth that belongs there."""
    half = f'<path d="{_MOTH_OUTLINE}"/>'
    paint = f'fill="none" stroke="{theme.css(colour)}" stroke-width="7" stroke-linejoin="round"'
    return render_tile(
        f'<g {paint}>{half}<g transform="matrix(-1 0 0 1 100 0)">{half}</g></g>', cell * 4 // 5
    )
