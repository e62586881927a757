"""Every boss's hazards: a red frame that fills while it warns, and is solid and spiked while it hurts."""

from game.rules.world import Hazard
from game.ui.draw.sprites import Pose, sprite
from game.ui.level.boss.fight_look import FightLook
from game.ui.level.frame import Frame

_FILL_STEPS = 12


def draw_hazards(frame: Frame, look: FightLook) -> None:
    """Where two cross, the sooner one shows."""
    hazards = sorted(frame.state.world.hazards, key=lambda hazard: -hazard.hurts_from)
    steps = {cell: int(warned_share(frame, each) * _FILL_STEPS) for each in hazards for cell in each.cells}
    for cell in frame.camera.in_view(steps):
        frame.stamp(sprite("hazard", frame.cell, _pose(steps[cell])), cell)
    for hazard in hazards:
        look.draw_hazard(frame, hazard)


def warned_share(frame: Frame, hazard: Hazard) -> float:
    """How much of its warning has passed. It is 1 for as long as it hurts."""
    return min(1.0, (frame.state.clock - hazard.shown_from) / (hazard.hurts_from - hazard.shown_from))


def hurt_share(frame: Frame, hazard: Hazard) -> float:
    """How much of its time for hurting has passed, between ticks too. It is below 0 until then."""
    clock = frame.state.clock + frame.blend
    return min(1.0, (clock - hazard.hurts_from) / max(1, hazard.until - hazard.hurts_from))


def _pose(step: int) -> Pose:
    if step == _FILL_STEPS:
        return (("hurting", ""),)
    scale = (1 + 5 * step / _FILL_STEPS) / 4
    return (("filling", f'transform="translate(50 50) scale({scale:.2f}) translate(-50 -50)"'),)
