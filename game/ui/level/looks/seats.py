"""Each seat's flame and train, and the colour of its words."""

from game.ui.draw import theme
from game.ui.draw.seat_looks import SEAT_LOOKS, SeatLook
from game.ui.level.looks.flames import FlameLook, FlightStyle

_UPRIGHT = FlightStyle(weave_cells=0, yaw_radians=0, is_upright=True)  # a shape is known only one way up
_GROWTH = 1.25  # so that the shape reads in the smallest cell


def _flame_look(seat: SeatLook) -> FlameLook:
    marks = ("tint", f'fill="{theme.css(seat.colour)}"'), (f"seat-{seat.number}", "")
    wings = theme.mix(seat.colour, theme.WHITE, 0.35)
    return FlameLook(seat.name, "", "flame_seat", seat.colour, "train_seat", wings, _UPRIGHT, marks, _GROWTH)


SEAT_FLAMES = tuple(map(_flame_look, SEAT_LOOKS))


def seat_ink(seat: int) -> theme.Colour:
    """Its colour, light enough for words."""
    return theme.mix(SEAT_LOOKS[seat].colour, theme.WHITE, 0.3)
