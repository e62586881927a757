"""A level's charms in a file: a list for one build, or a list of those for several seats.

Each is a name, or a name and a power. The game writes both, so that a retuned charm changes no old file.
"""

from dataclasses import replace
from typing import Any

from game.formats.document import check_names, field, typed
from game.language import _
from game.rules.charm import Build, Charm


def charms_to_fields(builds: tuple[Build, ...]) -> list[Any]:
    lists = [[{"name": charm.name, "power": charm.power} for charm in build] for build in builds]
    return lists[0] if len(lists) == 1 else lists


def charms_from_fields(entries: list[Any]) -> tuple[Build, ...]:
    lists = entries if all(isinstance(entry, list) for entry in entries) else [entries]
    return tuple(tuple(map(_charm, build)) for build in lists)


def _charm(entry: object) -> Charm:
    from game.rules.charms.catalogue import (
        charm_named,  # it loads most of the rules, which `solve` never needs
    )

    fields = {"name": entry} if isinstance(entry, str) else typed(entry, dict, _('each of "charms"'))
    check_names(fields, ("name", "power"), _("a charm"))
    charm = charm_named(field(fields, "name", str).strip().lower())
    return replace(charm, power=field(fields, "power", int, charm.power))
