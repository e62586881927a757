"""The best run, raced as a faint flame with a faint train. Only a solo run has one."""

from pygame import Surface

from game.rules.replay import Run
from game.ui.level.actors import Mood, actor, ghostly, stamp
from game.ui.level.camera import Camera, flame_spot
from game.ui.level.draw_actors import FLAME_SHARE
from game.ui.level.moth_pictures import Plumage, draw_moths
from game.ui.level.train import chain_of, in_line


def draw_ghost(surface: Surface, camera: Camera, ghost: Run, blend: float, now: float, lively: bool) -> None:
    (player,) = ghost.state.players
    if ghost.level.moths:
        chain = chain_of(ghost, 0, blend)
        train = in_line(chain, [(place, place, Plumage.CALM) for place in range(1, len(chain))], now * lively)
        draw_moths(surface, camera, train, faint=True)
    if not player.is_out:
        runner, pixels = player.runner, round(camera.cell * FLAME_SHARE)
        image = actor("flame", pixels, runner.heading, runner.moving, Mood.CALM, now)
        stamp(surface, ghostly(image), camera.to_screen(flame_spot(ghost, blend)))
