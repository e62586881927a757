"""Several flames, each in its seat's colour and wearing its badge, and the Minotaur that a seat steers."""

from pygame import Surface

from game.language import _
from game.maze.grid import DELTA
from game.rules import events
from game.rules.party.minotaur import is_lunging, lunge_wait_ticks
from game.rules.party.standings import leaders
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.draw.sprites import shine, stamp
from game.ui.level.actors.flame import draw_flame
from game.ui.level.actors.gauges import draw_charge, draw_rings
from game.ui.level.actors.hunters import HUNTER_SHARE
from game.ui.level.actors.poses import Mood, actor, ghostly
from game.ui.level.camera import Camera, Spot, spot_of
from game.ui.level.labels import label_pixels
from game.ui.level.looks.flames import SEAT_FLAMES, FlameLook
from game.ui.level.party import marks
from game.ui.level.party.trains import SeatTrain
from game.ui.level.queries import embers, hunted_seat

_AFTERIMAGE_CELLS = (1.2, 0.8, 0.4)


class PartyFlames:
    """It has the methods of a `LoneFlame`. The look that the player has chosen gives way to the seats'."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.trains = [SeatTrain(run, seat) for seat in range(len(run.state.players))]

    def react(self, happened: list[events.Event], now: float) -> None:
        for event in happened:
            if isinstance(event, events.Stole):
                for moth in event.moths:
                    self.trains[event.seat].join(spot_of(moth), now)

    def looks(self, chosen: FlameLook) -> tuple[FlameLook, ...]:
        return SEAT_FLAMES[: len(self.trains)]

    def draw_trails(self, surface: Surface, camera: Camera, look: FlameLook) -> None:
        """There are none: four would be taken for trains."""

    def draw_trains(
        self, surface: Surface, camera: Camera, blend: float, now: float, lively: bool, look: FlameLook
    ) -> None:
        for train in self.trains:
            train.draw(surface, camera, blend, now, lively)

    def draw_gauges(self, surface: Surface, camera: Camera, flames: list[Spot], seconds: float) -> None:
        level, state = self._run.level, self._run.state
        waiting, ahead = embers(level, state), leaders(state.players) if level.rules.has_rivals else ()
        if (hunted := hunted_seat(level, state)) is not None:
            marks.draw_sights(surface, camera, flames[hunted], seconds)
        tags = []
        for seat, (player, spot) in enumerate(zip(state.players, flames, strict=True)):
            words = ""
            if seat == level.minotaur_seat:
                spot = self._draw_lunge(surface, camera, seat, spot, seconds)
            elif seat in waiting:
                marks.draw_call(surface, camera, seat, spot, seconds)
                words = _("Help!")
            elif not player.is_out:
                draw_rings(surface, camera, level, state, player, spot, seconds, SEAT_LOOKS[seat].colour)
            elif level.party and level.rules.has_rivals:  # where it will come back
                spot = level.party.starts[seat]
                marks.draw_call(surface, camera, seat, spot, seconds)
            tags.append((spot, marks.tag(seat, label_pixels(camera), words, ahead == (seat,))))
        marks.draw_seat_tags(surface, camera, tags)

    def draw_flames(
        self,
        surface: Surface,
        camera: Camera,
        flames: list[Spot],
        sizes: list[float],
        now: float,
        look: FlameLook,
    ) -> None:
        state, waiting = self._run.state, embers(self._run.level, self._run.state)
        for seat in waiting:
            marks.draw_ember(surface, camera, seat, flames[seat], now)
        for seat, (player, spot, size) in enumerate(zip(state.players, flames, sizes, strict=True)):
            if size and seat not in waiting:
                draw_flame(surface, camera, state, player, spot, now, size, SEAT_FLAMES[seat])

    def _draw_lunge(self, surface: Surface, camera: Camera, seat: int, spot: Spot, seconds: float) -> Spot:
        """A ring that fills until it can lunge again, and streaks while it does. Returns where it is."""
        tuning, state = self._run.level.tuning, self._run.state
        player, (hunter,), colour = state.players[seat], state.hunters, SEAT_LOOKS[seat].colour
        if not hunter.is_present:
            return spot_of(hunter.at)
        shine(surface, theme.dimmed(colour, 0.4), camera.cell * 3 // 2, camera.to_screen(spot))
        if is_lunging(tuning, player, state.clock) and player.runner.moving:
            pixels, (down, right) = round(camera.cell * HUNTER_SHARE), DELTA[hunter.heading]
            image = ghostly(actor("minotaur", pixels, hunter.heading, True, Mood.ALARMED, 0))
            for cells in _AFTERIMAGE_CELLS:
                stamp(surface, image, camera.to_screen((spot[0] - down * cells, spot[1] - right * cells)))
        else:
            share = 1 - lunge_wait_ticks(tuning, player, state.clock) / tuning.lunge_rest_ticks
            draw_charge(surface, camera, spot, share, colour, seconds)
        return spot
