"""Draws the flames, and a lone player's trail, gauges and ghost. `party/flames.py` adds what seats wear."""

from collections import deque

from pygame import BLEND_ADD, Surface

from game.rules.level import Level
from game.rules.player.trains import stride
from game.rules.replay import Run
from game.rules.state import Outcome, Player, State
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, shine
from game.ui.draw.theme import Colour
from game.ui.level.actors.dash import comet, stretched
from game.ui.level.actors.gauges import draw_rings, train_figure
from game.ui.level.actors.poses import Mood, actor, ghostly, rimmed
from game.ui.level.camera import Camera, Spot, flame_spot
from game.ui.level.frame import Frame
from game.ui.level.labels import put_tag
from game.ui.level.looks.flames import FlameLook
from game.ui.level.moths.sprites import Plumage, draw_moths
from game.ui.level.moths.train_motion import TrainView, chain_of, in_line
from game.ui.level.queries import is_guttering, is_party
from game.ui.level.sizes import THIN_WALLS

_BLAZING_CELLS, _SEAT_BLAZING_CELLS = 0.3, 0.6  # added to its size
_SPRING_UP_TICKS = 16
_LIGHT_SHARE = 0.42  # of the look's colour
_GLAD_ENDINGS = (Outcome.WON, Outcome.FINISHED)
_TRAIL_POINTS, _TRAIL_POINT_TICKS, _TRAIL_SHADES = 80, 2, 12


class Flames:
    """The view calls the methods that draw in the order that they stand in."""

    def __init__(self, run: Run) -> None:
        self._run, self.trains = run, [TrainView(run, 0)]
        self._trail: deque[Spot | None] = deque(maxlen=_TRAIL_POINTS)  # the newest first

    def lay_trail(self) -> None:
        """Call after every tick. A flame that stands still lays gaps, so that its trail goes on fading."""
        state, player = self._run.state, self._run.state.players[0]
        if state.tick % _TRAIL_POINT_TICKS == 0 and not is_party(state):  # four would be taken for trains
            self._trail.appendleft(
                flame_spot(self._run, 1) if player.runner.moving and not player.is_out else None
            )

    def draw_trail(self, frame: Frame, look: FlameLook) -> None:
        """Where a train flies, its own light takes the trail's place."""
        player, shades = frame.state.players[0], _trail_lights(frame.cell, look.light)
        hidden = player.train.moths * stride(player.stats) // _TRAIL_POINT_TICKS
        lights = [
            (light, spot) for light, spot in list(zip(shades, self._trail, strict=False))[hidden:] if spot
        ]
        frame.camera.stamp_all(frame.surface, lights, BLEND_ADD)

    def draw_gauges(self, frame: Frame) -> None:
        (player,), (train,) = frame.state.players, self.trains
        if not player.is_out:
            draw_rings(frame, 0, theme.FIRE)
            if player.train.moths:
                put_tag(frame, train_figure(frame, 0, train.first_in_danger is not None), frame.flames[0])

    def draw(self, frame: Frame, seat: int, size: float, look: FlameLook) -> None:
        """`size` shrinks the flame as it is put out or slips through the exit."""
        state, player, spot = frame.state, frame.state.players[seat], frame.flames[seat]
        mood = Mood.HURT if player.is_out else Mood.HAPPY if state.outcome in _GLAD_ENDINGS else None
        running = player.runner.moving and not mood
        is_worried = is_guttering(player.blaze) if player.blaze.ticks_left else player.score.in_peril
        mood = mood or (Mood.ALARMED if is_worried else Mood.CALM)
        pose = (
            player.runner.heading if state.clock and mood is not Mood.HAPPY else None,
            running,
            mood,
            frame.now,
        )
        if player.blaze.ticks_left:
            blazing = frame.body + frame.cell * (_SEAT_BLAZING_CELLS if is_party(state) else _BLAZING_CELLS)
            frame.stamp(stretched(rimmed(actor("flame_blazing", round(blazing * size), *pose)), player), spot)
        if is_party(state) or not player.blaze.ticks_left:  # a seat keeps its colour inside its blaze
            pixels = round(max(frame.body, frame.cell * THIN_WALLS.actor * look.growth) * size)
            frame.stamp(stretched(rimmed(actor(look.sprite, pixels, *pose, look.marks)), player), spot)


def draw_ghost(frame: Frame, ghost: Run) -> None:
    """The best run, raced as a faint flame with a faint train."""
    (player,), chain = ghost.state.players, chain_of(ghost, 0, frame.blend)
    train = in_line(chain, [(place, place, Plumage.CALM) for place in range(1, len(chain))], frame.seconds)
    draw_moths(frame.surface, frame.camera, train, frame.sizes.loot, faint=True, glowing=False)
    if player.dash_ticks_left:
        tail, behind = comet(frame, player, chain[0])
        frame.stamp(ghostly(tail), behind)
    if not player.is_out:
        image = actor("flame", frame.body, player.runner.heading, player.runner.moving, Mood.CALM, frame.now)
        frame.stamp(ghostly(stretched(image, player)), chain[0])


def flame_size(level: Level, state: State, player: Player) -> float:
    """In a run that goes on: a caught flame dwindles, and springs up again where it comes back."""
    back_at = max(state.lives.back_at, player.back_at)
    since_back = state.clock - back_at
    if player.is_out and since_back < 0:
        return min(1.0, -2 * since_back / level.tuning.rekindle_ticks)
    if player.is_out and is_party(state) and state.outcome is not Outcome.CAUGHT:
        return 0  # an ember, or the seat that steers the Minotaur
    is_waited_for = level.tuning.waits_after_catch and back_at == state.lives.back_at  # the clock stood still
    is_springing_up = back_at >= 0 and not (player.is_out or is_waited_for)
    return min(1.0, 0.5 + since_back / _SPRING_UP_TICKS) if is_springing_up else 1


def draw_flame_light(surface: Surface, camera: Camera, spot: Spot, size: float, look: FlameLook) -> None:
    radius = round(camera.cell * 1.6 * size) + 1
    shine(surface, theme.dimmed(look.light, _LIGHT_SHARE), radius, camera.to_screen(spot))


@cached
def _trail_lights(cell: int, colour: Colour) -> list[Surface]:
    """By age."""
    shades = (round(_TRAIL_SHADES * (1 - age / _TRAIL_POINTS)) for age in range(_TRAIL_POINTS))
    return [
        halo(theme.dimmed(colour, 0.3 * shade / _TRAIL_SHADES), cell * 22 // 100) for shade in shades if shade
    ]
