"""Draws a flame, and a lone player's trail, train, gauges and ghost. `party/flames.py` draws several."""

from pygame import Rect, Surface

from game.rules import events
from game.rules.level import Level
from game.rules.player.trains import stride
from game.rules.replay import Run
from game.rules.state import Outcome, Player, State
from game.ui.draw import theme
from game.ui.draw.sprites import shine, stamp
from game.ui.level.actors.gauges import draw_rings, draw_tag
from game.ui.level.actors.poses import Mood, actor, ghostly, rimmed_actor
from game.ui.level.camera import Camera, Spot, flame_spot
from game.ui.level.effects.flame_trail import TRAIL_POINT_TICKS, Trail
from game.ui.level.looks.flames import FlameLook
from game.ui.level.moths.sprites import Plumage, draw_moths
from game.ui.level.moths.train import TrainView, chain_of, in_line
from game.ui.level.queries import is_guttering, is_party

FLAME_SHARE = 0.86  # of a cell
_BLAZING_SHARE, _SEAT_BLAZING_SHARE = 1.15, 1.5
_SPRING_UP_TICKS = 16
_LIGHT_SHARE = 0.42  # of the look's colour
_GLAD_ENDINGS = (Outcome.WON, Outcome.FINISHED)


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
        draw_flame(surface, camera, self._run.state, player, flame, now, size, look)


def draw_ghost(surface: Surface, camera: Camera, ghost: Run, blend: float, now: float, lively: bool) -> None:
    """The best run, raced as a faint flame with a faint train."""
    (player,) = ghost.state.players
    if ghost.level.moths:
        chain = chain_of(ghost, 0, blend)
        train = in_line(chain, [(place, place, Plumage.CALM) for place in range(1, len(chain))], now * lively)
        draw_moths(surface, camera, train, faint=True)
    if not player.is_out:
        runner, pixels = player.runner, round(camera.cell * FLAME_SHARE)
        image = actor("flame", pixels, runner.heading, runner.moving, Mood.CALM, now)
        stamp(surface, ghostly(image), camera.to_screen(flame_spot(ghost, blend)))


def flame_size(level: Level, state: State, player: Player) -> float:
    """In a run that goes on: a caught flame dwindles, and springs up again where it comes back."""
    back_at = max(state.lives.back_at, player.back_at)
    since_back = state.clock - back_at
    if player.is_out and since_back < 0:
        return min(1.0, -2 * since_back / level.tuning.rekindle_ticks)
    if player.is_out and is_party(state) and state.outcome is not Outcome.CAUGHT:
        return 0  # an ember, or the seat that steers the Minotaur
    return min(1.0, 0.5 + since_back / _SPRING_UP_TICKS) if back_at >= 0 and not player.is_out else 1


def draw_flame_light(surface: Surface, camera: Camera, spot: Spot, size: float, look: FlameLook) -> None:
    shine(
        surface,
        theme.dimmed(look.light, _LIGHT_SHARE),
        round(camera.cell * 1.5 * size) + 1,
        camera.to_screen(spot),
    )


def draw_flame(
    surface: Surface,
    camera: Camera,
    state: State,
    player: Player,
    spot: Spot,
    seconds: float,
    size: float,
    look: FlameLook,
) -> None:
    """`size` shrinks the flame as it is put out or slips through the exit."""
    runner, at = player.runner, camera.to_screen(spot)
    mood = Mood.HURT if player.is_out else Mood.HAPPY if state.outcome in _GLAD_ENDINGS else None
    running = runner.moving and not mood
    is_worried = is_guttering(player.blaze) if player.blaze.ticks_left else player.score.in_peril
    mood = mood or (Mood.ALARMED if is_worried else Mood.CALM)
    pose = runner.heading if state.clock and mood is not Mood.HAPPY else None, running, mood, seconds
    if player.blaze.ticks_left:
        share = _SEAT_BLAZING_SHARE if is_party(state) else _BLAZING_SHARE
        stamp(surface, rimmed_actor("flame_blazing", round(camera.cell * share * size), *pose), at)
    if is_party(state) or not player.blaze.ticks_left:  # a seat keeps its colour inside its blaze
        pixels = round(camera.cell * FLAME_SHARE * look.growth * size)
        stamp(surface, rimmed_actor(look.sprite, pixels, *pose, look.marks), at)
