"""Words that several of the party's screens share."""

from collections.abc import Sequence

from game.computer.strengths import Strength
from game.language import N_, _, ngettext
from game.rules.modes import Identity, Team
from game.ui.draw.seat_looks import name_of
from game.ui.input.party_roster import Occupant, Person
from game.ui.input.seat_controls import KeyboardHalf, OnePad

HALF_NAMES = {KeyboardHalf.LEFT: N_("Left keys"), KeyboardHalf.RIGHT: N_("Right keys")}


def occupant_text(occupant: Occupant | None) -> str:
    match occupant:
        case Person((OnePad(),)):
            return _("Controller")
        case Person((KeyboardHalf() as half,)):
            return _(HALF_NAMES[half])
        case Person():
            return _("Keyboard")
        case Strength():
            return _("Computer")
    return ""


def team_text(identities: Sequence[Identity], team: Team) -> str:
    first, *others = (name_of(identities[seat]) for seat in team)
    return _("{player} and {partner}").format(player=first, partner=others[0]) if others else first


def goal_text(wins: int) -> str:
    return ngettext("First to {count} win", "First to {count} wins", wins).format(count=wins)
