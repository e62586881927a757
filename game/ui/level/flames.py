"""A lone flame with its trail, train and gauges. `party/flames.py` draws several."""

from pygame import Rect, Surface

from game.rules import events
from game.rules.player.trains import stride
from game.rules.replay import Run
from game.ui.level import draw_actors
from game.ui.level.camera import Camera, Spot, flame_spot
from game.ui.level.flame_looks import FlameLook
from game.ui.level.floor_effects import TRAIL_POINT_TICKS, Trail
from game.ui.level.gauges import draw_rings, draw_tag
from game.ui.level.moth_pictures import draw_moths
from game.ui.level.train import TrainView


class LoneFlame:
    """The view calls these in the order that they stand in. `seconds` is 0 when motion is reduced."""

    def __init__(self, run: Run) -> None:
        self._run, self._trail = run, Trail()
        self.trains = [TrainView(run, 0)]

    def react(self, happened: list[events.Event], now: float) -> None:
        (player,) = self._run.state.players
        if self._run.state.tick % TRAIL_POINT_TICKS == 0:
            self._trail.add(flame_spot(self._run, 1) if player.runner.moving and not player.is_out else None)

    def looks(self, chosen: FlameLook) -> tuple[FlameLook, ...]:
        """By seat."""
        return (chosen,)

    def draw_trails(self, surface: Surface, camera: Camera, look: FlameLook) -> None:
        """Where a train flies, its own light takes the trail's place."""
        player = self._run.state.players[0]
        self._trail.draw(surface, camera, look.light, player.train.moths * stride(player.stats))

    def draw_trains(
        self, surface: Surface, camera: Camera, blend: float, now: float, lively: bool, look: FlameLook
    ) -> None:
        draw_moths(surface, camera, self.trains[0].moths(blend, now, lively, look))

    def draw_gauges(self, surface: Surface, camera: Camera, flames: list[Spot], seconds: float) -> list[Rect]:
        """Returns where it put words, so that other labels keep clear of them."""
        level, state = self._run.level, self._run.state
        (player,), (flame,), (train,) = state.players, flames, self.trains
        if player.is_out:
            return []
        draw_rings(surface, camera, level, state, player, flame, seconds)
        if not player.train.moths:
            return []
        return [draw_tag(surface, camera, level, state, player, flame, train.first_in_danger is not None)]

    def draw_flames(
        self,
        surface: Surface,
        camera: Camera,
        flames: list[Spot],
        sizes: list[float],
        now: float,
        look: FlameLook,
    ) -> None:
        (player,), (flame,), (size,) = self._run.state.players, flames, sizes
        draw_actors.draw_flame(surface, camera, self._run.state, player, flame, now, size, look)
