"""A seat's train. Its moths stay upright and never weave, so that the seat's shape can be read."""

import math

from pygame import Surface

from game.rules.modes import PartyMode
from game.rules.party.stealing import is_guarded
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import render_tile
from game.ui.level.camera import between
from game.ui.level.frame import Frame
from game.ui.level.looks.flames import FlameLook
from game.ui.level.moths.sprites import Moth, draw_moths
from game.ui.level.moths.train_motion import JOIN_SECONDS, TrainView, chain_of

_JOIN_HOP_CELLS = 0.5
_OUT_OF_PHASE = 0.43  # of a wingbeat, from one moth to the next
_BUBBLE_CELLS = 0.74


class SeatTrain(TrainView):
    def draw(self, frame: Frame, look: FlameLook) -> None:
        """A woken or stolen moth flies to the tail."""
        self.spots = spots = chain_of(self._run, self._seat, frame.blend)[1:]
        joining = list(self.joining)[::-1][: len(spots)]
        for from_end, ((start, _), age) in enumerate(joining, 1):
            row, col = between(start, spots[-from_end], ease_out(progress := age / JOIN_SECONDS))
            spots[-from_end] = row - _JOIN_HOP_CELLS * math.sin(math.pi * progress) * frame.lively, col
        is_scramble = frame.level.party and frame.level.party.mode is PartyMode.SCRAMBLE  # or nobody steals
        if is_scramble and is_guarded(frame.state.players[self._seat], frame.state.clock):
            for spot in spots:
                frame.stamp(_bubble(round(frame.cell * frame.sizes.loot * _BUBBLE_CELLS)), spot)
        beats = frame.seconds * look.flight.beats_per_second
        moths = [
            Moth(spot, self._plumage(place), 0, beats + place * _OUT_OF_PHASE, 1, look)
            for place, spot in enumerate(spots)
        ]
        draw_moths(frame.surface, frame.camera, moths, frame.sizes.loot, glowing=False)


@cached
def _bubble(pixels: int) -> Surface:
    return render_tile(
        '<circle cx="50" cy="50" r="45" fill="#0b1124" fill-opacity=".55" stroke="#fff" stroke-width="7"/>',
        pixels,
    )
