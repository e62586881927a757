"""What makes a Party level playable."""

from game.errors import InputError
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.modes import Party, PartyMode

MAX_SEATS = 4


def check_party(level: Level, party: Party) -> None:
    seats, is_hunt = len(party.starts), party.mode is PartyMode.HUNT
    if not 2 <= seats <= MAX_SEATS:
        raise InputError(f"a party has starts for 2 to {MAX_SEATS} seats, not {seats}")
    if sorted(party.lots) != list(range(seats)):
        raise InputError(f"a party's lots must be the numbers from 0 to {seats - 1}, in any order")
    if level.rules.has_rivals != bool(level.halves):
        raise InputError('"scramble" and "hunt" are played in an arena, and "coop" is not')
    if is_hunt != (party.minotaur is not None) or (party.is_calm and not is_hunt):
        raise InputError('a party has a minotaur, and may be calm, if its mode is "hunt", and not otherwise')
    if party.minotaur is not None:
        _check_minotaur(level, party, party.minotaur)


def _check_minotaur(level: Level, party: Party, seat: int) -> None:
    if not 0 <= seat < len(party.starts):
        raise InputError(f"the minotaur's seat must be from 0 to {len(party.starts) - 1}, not {seat}")
    if [(hunter.kind, hunter.cell) for hunter in level.hunters] != [
        (HunterKind.MINOTAUR, party.starts[seat])
    ]:
        raise InputError(f"a hunt has one enemy: a minotaur on its seat's start, at {party.starts[seat]}")
