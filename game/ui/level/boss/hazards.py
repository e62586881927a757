"""Every boss's hazards: a red frame that fills while it warns, and is solid and spiked while it hurts."""

from pygame import Surface

from game.rules.world import Hazard
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.level.boss.fight_look import FightLook
from game.ui.level.frame import Frame

_FILL_STEPS = 12
_SPIKES = "M50 12l8 21 19-10-10 19 21 8-21 8 10 19-19-10-8 21-8-21-19 10 10-19-21-8 21-8-10-19 19 10z"


def draw_hazards(frame: Frame, look: FightLook) -> None:
    """Where two cross, the sooner one shows."""
    hazards = sorted(frame.state.world.hazards, key=lambda hazard: -hazard.hurts_from)
    steps = {cell: int(warned_share(frame, each) * _FILL_STEPS) for each in hazards for cell in each.cells}
    for cell in frame.camera.in_view(steps):
        frame.stamp(_tile(frame.cell, steps[cell]), cell)
    for hazard in hazards:
        look.draw_hazard(frame, hazard)


def warned_share(frame: Frame, hazard: Hazard) -> float:
    """How much of its warning has passed. It is 1 for as long as it hurts."""
    return min(1.0, (frame.state.clock - hazard.shown_from) / (hazard.hurts_from - hazard.shown_from))


def hurt_share(frame: Frame, hazard: Hazard) -> float:
    """How much of its time for hurting has passed, between ticks too. It is below 0 until then."""
    clock = frame.state.clock + frame.blend
    return min(1.0, (clock - hazard.hurts_from) / max(1, hazard.until - hazard.hurts_from))


@cached
def _tile(pixels: int, step: int) -> Surface:
    if step == _FILL_STEPS:
        solid = '<rect width="100" height="100" rx="8" fill="#f01830"/>'
        return render_tile(f'{solid}<path d="{_SPIKES}" fill="#ffe9e4"/>', pixels)
    side = 14 + 70 * step / _FILL_STEPS
    corner = 50 - side / 2
    return render_tile(
        '<rect x="7" y="7" width="86" height="86" rx="12" fill="#400812" fill-opacity=".55"'
        ' stroke="#ff4650" stroke-width="6"/>'
        f'<rect x="{corner}" y="{corner}" width="{side}" height="{side}" rx="7" fill="#ff2030"'
        ' fill-opacity=".62"/>',
        pixels,
    )
