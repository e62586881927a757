"""What makes a Party level playable."""

from game.errors import InputError
from game.language import _
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.modes import Party, PartyMode

MAX_SEATS = 4
MAX_NAME_LENGTH = 10
_MAX_HANDICAP_PERCENT = 90
_MAX_CARRIED_POINTS = 10**9


def check_party(level: Level, party: Party) -> None:
    seats, is_hunt = len(party.starts), party.mode is PartyMode.HUNT
    if not 2 <= seats <= MAX_SEATS:
        raise InputError(
            _("a party has starts for 2 to {most} seats, not {seats}").format(most=MAX_SEATS, seats=seats)
        )
    if sorted(party.lots) != list(range(seats)):
        raise InputError(
            _("a party's lots must be the numbers from 0 to {last}, in any order").format(last=seats - 1)
        )
    if level.rules.has_rivals != level.rules.is_timed:
        raise InputError(_('"scramble" and "hunt" are played in an arena, and "coop" is not'))
    if is_hunt != (party.minotaur is not None) or (party.is_calm and not is_hunt):
        raise InputError(
            _('a party has a minotaur, and may be calm, if its mode is "hunt", and not otherwise')
        )
    if party.minotaur is not None:
        _check_minotaur(level, party, party.minotaur)
    _check_seats(party)


def check_player_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH or not name.isprintable() or name != name.strip():
        raise InputError(
            _("a name has at most {most} printable characters, and no space at its ends").format(
                most=MAX_NAME_LENGTH
            )
        )
    return name


def _check_seats(party: Party) -> None:
    for name, by_seat in (
        ("players", party.identities),
        ("teams", party.teams),
        ("handicaps", party.handicaps),
        ("carried_points", party.carried_points),
    ):
        if len(by_seat) not in (0, len(party.starts)):
            raise InputError(
                _('a party of {count} has as many "{name}", not {other}').format(
                    count=len(party.starts), name=name, other=len(by_seat)
                )
            )
    for identity in party.identities:
        check_player_name(identity.name)
    if len({identity.colour for identity in party.identities}) < len(party.identities):
        raise InputError(_("two players cannot have one colour"))
    if len(party.rivals) < 2:
        raise InputError(_("a party needs at least two teams"))
    if not all(0 <= each <= _MAX_HANDICAP_PERCENT for each in party.handicaps):
        raise InputError(_("a handicap must be from 0 to {most}").format(most=_MAX_HANDICAP_PERCENT))
    if not all(0 <= each <= _MAX_CARRIED_POINTS for each in party.carried_points):
        raise InputError(_("carried points must be from 0 to {most:,}").format(most=_MAX_CARRIED_POINTS))


def _check_minotaur(level: Level, party: Party, seat: int) -> None:
    if not 0 <= seat < len(party.starts):
        raise InputError(
            _("the minotaur's seat must be from 0 to {last}, not {seat}").format(
                last=len(party.starts) - 1, seat=seat
            )
        )
    if [(hunter.kind, hunter.cell) for hunter in level.hunters] != [
        (HunterKind.MINOTAUR, party.starts[seat])
    ]:
        raise InputError(
            _("a hunt has one enemy: a minotaur on its seat's start, at {cell}").format(
                cell=party.starts[seat]
            )
        )
