"""Each seat's flame and train, and who is what just now."""

from game.rules.level import Level
from game.rules.state import Activity, State
from game.ui.draw import theme
from game.ui.draw.seat_looks import SEAT_LOOKS, SeatLook
from game.ui.level.flame_looks import FlameLook, Flight
from game.ui.level.seats import is_party

_UPRIGHT = Flight(weave_cells=0, yaw_radians=0, is_upright=True)  # a shape is known only one way up
_GROWTH = 1.25  # so that the shape reads in the smallest cell


def _flame_look(seat: SeatLook) -> FlameLook:
    marks = ("tint", f'fill="{theme.css(seat.colour)}"'), (f"seat-{seat.number}", "")
    wings = theme.mix(seat.colour, theme.WHITE, 0.35)
    return FlameLook(
        seat.name, "moths", "flame_seat", seat.colour, "train_seat", wings, _UPRIGHT, marks, _GROWTH
    )


SEAT_FLAMES = tuple(map(_flame_look, SEAT_LOOKS))


def seat_ink(seat: int) -> theme.Colour:
    """Its colour, light enough for words."""
    return theme.mix(SEAT_LOOKS[seat].colour, theme.WHITE, 0.3)


def embers(level: Level, state: State) -> list[int]:
    """The seats that wait for a partner."""
    out = [seat for seat, player in enumerate(state.players) if player.is_out]
    return out if is_party(state) and not level.rules.has_rivals and len(out) < len(state.players) else []


def hunted_seat(level: Level, state: State) -> int | None:
    """The rival whose train, longer than any other, draws the Minotaur."""
    if not level.rules.has_rivals or level.minotaur_seat is not None:
        return None
    if not any(hunter.kind.leads and hunter.activity is Activity.HUNTING for hunter in state.hunters):
        return None
    trains = [
        0 if player.is_out or state.clock < player.safe_until else player.train.moths
        for player in state.players
    ]
    most = max(trains)
    return trains.index(most) if most and trains.count(most) == 1 else None
