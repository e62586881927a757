"""The gold ring under whatever advances the level now. Nothing else in a level is gold."""

from pygame import Surface

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, shine, stamp

MARK_SIZE = 1.5  # of the goal's own sprite, across
_LIGHT_SHARE, _BECKONING_LIGHT_SHARE = 0.36, 0.5
_ARROWHEADS, _FRAMES = 6, 6


def mark_goal(surface: Surface, at: tuple[int, int], pixels: int, beckons: bool, seconds: float) -> None:
    """`pixels` is the goal's size. One that `beckons`, with circling arrowheads, is ready to be touched."""
    light = _BECKONING_LIGHT_SHARE if beckons else _LIGHT_SHARE
    shine(surface, theme.dimmed(theme.GOLD, light), round(pixels * (1.3 if beckons else 1)), at)
    stamp(surface, _ring(round(pixels * MARK_SIZE), int(seconds * 12) % _FRAMES if beckons else None), at)


@cached
def _ring(pixels: int, frame: int | None) -> Surface:
    gold = theme.css(theme.GOLD)
    ring = f'<circle cx="50" cy="50" r="37" fill="none" stroke="{gold}" stroke-width="4"/>'
    if frame is None:
        return render_tile(ring, pixels)
    turns = (360 * (number + frame / _FRAMES) / _ARROWHEADS for number in range(_ARROWHEADS))
    arrowheads = "".join(f'<path d="M40 1h20L50 14z" transform="rotate({turn} 50 50)"/>' for turn in turns)
    return render_tile(f'{ring}<g fill="{gold}">{arrowheads}</g>', pixels)
