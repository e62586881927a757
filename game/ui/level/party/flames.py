"""Several flames, each in its seat's colour and beside its shape, and the Minotaur that a seat steers."""

from game.language import _
from game.maze.grid import DELTA
from game.rules.party.minotaur import is_lunging
from game.rules.party.standings import leading_team
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.seat_looks import identity_in, seat_look
from game.ui.level.actors.flame import Flames
from game.ui.level.actors.gauges import draw_charge, draw_rings
from game.ui.level.actors.poses import Mood, actor, ghostly
from game.ui.level.camera import Spot, spot_of
from game.ui.level.frame import Frame
from game.ui.level.labels import outlined, put_tag
from game.ui.level.looks.flames import FlameLook
from game.ui.level.moths.sprites import ALARM_COLOUR
from game.ui.level.party import marks
from game.ui.level.party.trains import SeatTrain
from game.ui.level.queries import embers, hunted_seat, lunge_share

_AFTERIMAGE_CELLS = (1.2, 0.8, 0.4)


class PartyFlames(Flames):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.trains = [SeatTrain(run, seat) for seat in range(len(run.state.players))]

    def draw_gauges(self, frame: Frame) -> None:
        level, state = frame.level, frame.state
        waiting, ahead = embers(level, state), leading_team(level, state.players)
        if (hunted := hunted_seat(level, state)) is not None:
            marks.draw_sights(frame, frame.flames[hunted])
        tags = []
        for seat, (player, spot) in enumerate(zip(state.players, frame.flames, strict=True)):
            if seat == level.minotaur_seat:
                spot = _draw_lunge(frame, seat)
            elif seat in waiting:
                marks.draw_call(frame, seat, spot)
            elif not player.is_out:
                draw_rings(frame, seat, seat_look(level, seat).colour)
            elif level.party and level.rules.has_rivals:  # where it will come back
                marks.draw_call(frame, seat, spot := level.party.starts[seat])
            pixels, words = marks.tag_pixels(frame.camera), None
            if seat in waiting:
                words = outlined(_("Help!"), pixels, seat_look(level, seat).ink)
            elif player.train.moths:
                is_in_danger = self.trains[seat].first_in_danger is not None
                colour = ALARM_COLOUR if is_in_danger else seat_look(level, seat).ink
                words = outlined(str(player.train.moths), pixels * 5 // 4, colour)
            tags.append((marks.tag(identity_in(level, seat), pixels, words, seat in ahead), spot))
        for image, spot in tags:
            put_tag(frame, image, spot)

    def draw(self, frame: Frame, seat: int, size: float, look: FlameLook) -> None:
        if seat in embers(frame.level, frame.state):
            marks.draw_ember(frame, seat, frame.flames[seat])
        elif size:
            super().draw(frame, seat, size, look)


def _draw_lunge(frame: Frame, seat: int) -> Spot:
    """A ring that fills until it can lunge again, and streaks while it does. Returns where it is."""
    level, state, spot = frame.level, frame.state, frame.flames[seat]
    player, (hunter,), colour = state.players[seat], state.hunters, seat_look(level, seat).colour
    if not hunter.is_present:
        return spot_of(hunter.at)
    frame.shine(theme.dimmed(colour, 0.4), frame.cell * 3 // 2, spot)
    if is_lunging(level.tuning, player, state.clock) and player.runner.moving:
        pixels, (down, right) = frame.body, DELTA[hunter.heading]
        image = ghostly(actor("minotaur", pixels, hunter.heading, True, Mood.ALARMED, 0))
        for cells in _AFTERIMAGE_CELLS:
            frame.stamp(image, (spot[0] - down * cells, spot[1] - right * cells))
    else:
        draw_charge(frame, spot, lunge_share(level, state, seat), colour)
    return spot
