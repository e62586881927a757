"""A seat's train. Its moths stay upright and never weave, so four long trains cost little."""

import math

from pygame import BLEND_PREMULTIPLIED, Surface

from game.rules.modes import PartyMode
from game.rules.party.stealing import is_guarded
from game.rules.replay import Run
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.seat_looks import seat_badge
from game.ui.draw.sprites import render_tile
from game.ui.level.actors.poses import rimmed
from game.ui.level.camera import Camera, Spot, between
from game.ui.level.looks.flames import SEAT_FLAMES
from game.ui.level.moths.sprites import Plumage, wingbeat
from game.ui.level.moths.train import TrainView, chain_of

_JOIN_SECONDS = 0.4
_JOIN_HOP_CELLS = 0.5
_FRAMES_APART = 3  # of a wingbeat, from one moth to the next
_NUMBERED_FROM_MOTHS = 3
_TAIL_BADGE_CELLS = 0.6
_SMALLEST_BADGE_PIXELS = 17
_BUBBLE_CELLS = 0.74


class SeatTrain(TrainView):
    def __init__(self, run: Run, seat: int) -> None:
        super().__init__(run, seat)
        self._arrivals: list[tuple[float, Spot]] = []  # when and where each set off, the newest first

    def join(self, woke_at: Spot, now: float) -> None:
        """It flies to the tail, whether it has just woken or has been stolen."""
        earlier = (each for each in self._arrivals if now - each[0] < _JOIN_SECONDS)
        self._arrivals = [(now, woke_at), *earlier]

    def draw(self, surface: Surface, camera: Camera, blend: float, now: float, lively: bool) -> None:
        """The last of a long train carries the seat's number."""
        if not self._run.state.players[self._seat].train.moths:
            return
        spots, cell, look = chain_of(self._run, self._seat, blend)[1:], camera.cell, SEAT_FLAMES[self._seat]
        settled = len(spots)
        for from_end, (began, start) in enumerate(self._arrivals[: len(spots)], 1):
            if (progress := (now - began) / _JOIN_SECONDS) < 1:
                row, col = between(start, spots[-from_end], ease_out(progress))
                spots[-from_end] = row - _JOIN_HOP_CELLS * math.sin(math.pi * progress) * lively, col
                settled -= 1
        calm, alarmed = wingbeat(cell, look, Plumage.CALM), wingbeat(cell, look, Plumage.ALARMED)
        safe = len(spots) if self.first_in_danger is None else self.first_in_danger
        frame, frames = int(now * look.flight.beats_per_second * len(calm)) * lively, len(calm)
        x, y, blits = camera.x, camera.y, []
        for place, (row, col) in enumerate(spots):
            image, across, down = (calm if place < safe else alarmed)[
                (frame + place * _FRAMES_APART) % frames
            ]
            blits.append((image, (x + col * cell + across, y + row * cell + down)))
        if self._is_guarded():
            bubble = _bubble(round(cell * _BUBBLE_CELLS))
            x, y = x - bubble.width // 2, y - bubble.height // 2
            surface.fblits([(bubble, (x + col * cell, y + row * cell)) for row, col in spots])
        surface.fblits(blits[::-1], BLEND_PREMULTIPLIED)
        if settled >= _NUMBERED_FROM_MOTHS:
            badge = rimmed(
                seat_badge(self._seat, max(_SMALLEST_BADGE_PIXELS, round(cell * _TAIL_BADGE_CELLS)))
            )
            surface.blit(badge, badge.get_rect(center=camera.to_screen(spots[settled - 1])))

    def _is_guarded(self) -> bool:
        """Only in Scramble is there anyone to guard it from."""
        party, state = self._run.level.party, self._run.state
        is_scramble = party is not None and party.mode is PartyMode.SCRAMBLE
        return is_scramble and is_guarded(state.players[self._seat], state.clock)


@cached
def _bubble(pixels: int) -> Surface:
    return render_tile(
        '<circle cx="50" cy="50" r="45" fill="#0b1124" fill-opacity=".55" stroke="#fff" stroke-width="7"/>',
        pixels,
    )
