"""A level's Party in a file."""

from typing import Any

from game.formats.document import Fields, check_names, field, member, objects, typed
from game.formats.floor_fields import cell_from
from game.language import _
from game.rules.modes import Identity, Party, PartyMode, PlayerColour

_NUMBERS_BY_SEAT = "teams", "handicaps", "carried_points"


def party_to_fields(party: Party) -> dict[str, Any]:
    fields: dict[str, Any] = {"mode": party.mode.value, "starts": party.starts, "lots": party.lots}
    if party.minotaur is not None:
        fields |= {"minotaur": party.minotaur, "calm": party.is_calm}
    if party.steals_by_dash:
        fields["steals_by_dash"] = True
    if party.identities:
        fields["players"] = [{"colour": each.colour.value, "name": each.name} for each in party.identities]
    return fields | {name: getattr(party, name) for name in _NUMBERS_BY_SEAT if getattr(party, name)}


def party_from_fields(fields: Fields) -> Party:
    check_names(
        fields,
        ("mode", "starts", "lots", "minotaur", "calm", "steals_by_dash", "players", *_NUMBERS_BY_SEAT),
        '"party"',
    )
    return Party(
        member(fields, "mode", PartyMode),
        tuple(cell_from(cell, _("a seat's start")) for cell in field(fields, "starts", list)),
        _numbers(fields, "lots"),
        field(fields, "minotaur", int) if "minotaur" in fields else None,
        field(fields, "calm", bool, False),
        field(fields, "steals_by_dash", bool, False),
        tuple(map(_identity_from, objects(fields, "players"))),
        **{name: _numbers(fields, name) for name in _NUMBERS_BY_SEAT if name in fields},
    )


def _numbers(fields: Fields, name: str) -> tuple[int, ...]:
    return tuple(
        typed(each, int, _('each of "{name}"').format(name=name)) for each in field(fields, name, list)
    )


def _identity_from(fields: Fields) -> Identity:
    check_names(fields, ("colour", "name"), _('each of "players"'))
    return Identity(member(fields, "colour", PlayerColour), field(fields, "name", str, ""))
