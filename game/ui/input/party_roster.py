"""Who sits where in a party: people with their devices, and computer players."""

from dataclasses import dataclass, replace

from game.computer.strengths import Strength
from game.rules.modes import DEFAULT_IDENTITIES, PlayerColour
from game.rules.party.limits import MAX_SEATS
from game.rules.state import Command
from game.ui.input.controls import Controls
from game.ui.input.seat_controls import KeyboardHalf, OnePad, Seat, SeatDevice

FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Person:
    devices: tuple[SeatDevice, ...]  # prompts name the first


WHOLE_KEYBOARD = Person(tuple(KeyboardHalf))
VACANT = Person(())  # a seat in play that waits for someone to take it
Occupant = Person | Strength


class Seating:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.occupants: list[Occupant | None] = [None] * MAX_SEATS
        self.identities = list(DEFAULT_IDENTITIES[:MAX_SEATS])  # by seat, and all of different colours
        self.handicaps = [0] * MAX_SEATS
        self.partner: int | None = None  # of the first seat, in two against two

    @property
    def people(self) -> dict[int, Person]:
        return {seat: each for seat, each in enumerate(self.occupants) if isinstance(each, Person)}

    @property
    def taken_seats(self) -> list[int]:
        return [seat for seat, each in enumerate(self.occupants) if each is not None]

    @property
    def teams(self) -> tuple[int, ...]:
        """As in a `Party`. There are none unless every seat is taken."""
        if self.partner is None or self.players < MAX_SEATS:
            return ()
        return tuple(int(seat not in (0, self.partner)) for seat in range(MAX_SEATS))

    @property
    def handicaps_in_play(self) -> tuple[int, ...]:
        """As in a `Party`, once the players have closed up."""
        handicaps = [*(self.handicaps[seat] for seat in self.taken_seats), 0, 0][: self.players]
        return tuple(handicaps) if any(handicaps) else ()

    @property
    def players(self) -> int:
        """How many would play if the round began now."""
        return max(FEWEST_PLAYERS, min(MAX_SEATS, len(self.taken_seats) + (not self.people)))

    def seat_of(self, device: SeatDevice | None) -> int | None:
        return next((seat for seat, person in self.people.items() if device in person.devices), None)

    def next_seat(self) -> int | None:
        """The first empty one, or else the first that a computer can give up."""
        free = [seat for seat in range(MAX_SEATS) if seat not in self.people]
        return min(free, key=lambda seat: self.occupants[seat] is not None, default=None)

    def join(self, person: Person) -> int | None:
        if (seat := self.next_seat()) is not None:
            self.occupants[seat], self.handicaps[seat] = person, 0
        return seat

    def leave(self, seat: int) -> None:
        """The seat stays empty, and its name and handicap go with the player."""
        self.occupants[seat], self.handicaps[seat] = None, 0
        self.rename(seat, "")

    def rename(self, seat: int, name: str) -> None:
        self.identities[seat] = replace(self.identities[seat], name=name)

    def free_colours(self, seat: int) -> list[PlayerColour]:
        """Those that no other person wears."""
        worn = {self.identities[other].colour for other in self.people if other != seat}
        return [colour for colour in PlayerColour if colour not in worn]

    def recolour(self, seat: int, colour: PlayerColour) -> None:
        """A computer or an empty seat that has the colour takes the old one in exchange."""
        old = self.identities[seat].colour
        swaps = {old: colour, colour: old}
        self.identities = [
            replace(each, colour=swaps.get(each.colour, each.colour)) for each in self.identities
        ]

    def complete(self) -> None:
        """For the start. With nobody seated the keyboard plays, and whoever is alone gets company.

        The rules allow no gap between seats, so the players close up, each with their colour and name.
        """
        if not self.people:
            self.join(WHOLE_KEYBOARD)
        if len(self.taken_seats) < FEWEST_PLAYERS:
            self.occupants[self.occupants.index(None)] = Strength.STEADY
        order = sorted(range(MAX_SEATS), key=lambda seat: self.occupants[seat] is None)
        self.occupants = [self.occupants[seat] for seat in order]
        self.identities = [self.identities[seat] for seat in order]
        self.handicaps = [self.handicaps[seat] for seat in order]

    def lost_seats(self) -> list[int]:
        """Those that wait for a person. SDL never reuses an id, so a pad that returns has no seat."""
        return [
            seat
            for seat, person in self.people.items()
            if person == VACANT
            or any(
                isinstance(each, OnePad) and not self._controls.is_plugged(each.instance)
                for each in person.devices
            )
        ]

    def take_command(self, seat: int) -> Command:
        """Idle where no person sits."""
        return self._seat(seat).take_command()

    def rumble(self, seat: int, strength: float, milliseconds: int) -> None:
        self._seat(seat).rumble(strength, milliseconds)

    def _seat(self, seat: int) -> Seat:
        occupant = self.occupants[seat]
        return Seat(self._controls, occupant.devices if isinstance(occupant, Person) else ())
