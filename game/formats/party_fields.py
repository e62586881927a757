"""A level's Party in a file."""

from typing import Any

from game.formats.document import Fields, check_names, field, member, typed
from game.formats.floor_fields import cell_from
from game.rules.modes import Party, PartyMode


def party_to_fields(party: Party) -> dict[str, Any]:
    fields: dict[str, Any] = {"mode": party.mode.value, "starts": party.starts, "lots": party.lots}
    if party.minotaur is not None:
        fields |= {"minotaur": party.minotaur, "calm": party.is_calm}
    return fields


def party_from_fields(fields: Fields) -> Party:
    check_names(fields, ("mode", "starts", "lots", "minotaur", "calm"), '"party"')
    return Party(
        member(fields, "mode", PartyMode),
        tuple(cell_from(cell, "a seat's start") for cell in field(fields, "starts", list)),
        tuple(typed(lot, int, 'each of "lots"') for lot in field(fields, "lots", list)),
        field(fields, "minotaur", int) if "minotaur" in fields else None,
        field(fields, "calm", bool, False),
    )
