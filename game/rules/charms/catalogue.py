"""Every charm, by the name that files and flags use, and putting charms into a level."""

import copyreg
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.errors import InputError
from game.language import _
from game.rules.charm import MAX_CHARMS, Build, Charm, Family, Topic
from game.rules.charms import blaze, curse, dash, lantern, train
from game.rules.level import Level

_ROWS = *train.ROWS, *blaze.ROWS, *dash.ROWS, *lantern.ROWS, *curse.ROWS
CHARMS = {charm.name: charm for charm in _ROWS}
ARENA_CHARMS = tuple(
    charm
    for charm in CHARMS.values()
    if charm.family is not Family.CURSE and not (charm.likes | charm.gives) & (Topic.LIGHTING | Topic.WALLS)
)
"""Those that work where lanterns never fill and walls come and go."""


def charm_named(name: str) -> Charm:
    if name not in CHARMS:
        from difflib import get_close_matches  # only needed for this message

        near = get_close_matches(name[:40], CHARMS, 1)
        advice = _("did you mean {near}?").format(near=near[0]) if near else _("`labyrun charms` lists them")
        raise InputError(_("there is no charm {name!r}; {advice}").format(name=name[:40], advice=advice))
    return CHARMS[name]


def _with_power(name: str, power: int) -> Charm:
    return replace(charm_named(name), power=power)


copyreg.pickle(Charm, lambda charm: (_with_power, (charm.name, charm.power)))  # its hooks cannot be pickled


def build_named(names: Iterable[str]) -> Build:
    """As a person would type them: in any case, with spaces round them, and perhaps one twice."""
    build = tuple(map(charm_named, dict.fromkeys(filter(None, (name.strip().lower() for name in names)))))
    if len(build) > MAX_CHARMS:
        raise InputError(
            _("a flame holds at most {most} charms, not {count}").format(most=MAX_CHARMS, count=len(build))
        )
    return build


def with_charms(level: Level, builds: Sequence[Build]) -> Level:
    """A build for each seat, or one that all of them hold."""
    if not any(builds):
        return replace(level, charms=()) if level.charms else level
    return replace(level, charms=tuple(builds))


def helped_by(offer: Charm, build: Build) -> list[Charm]:
    """Those that feed the offer, or that it feeds."""
    return [held for held in build if offer.gives & held.likes or held.gives & offer.likes]


def hindered_by(offer: Charm, build: Build) -> list[Charm]:
    return [held for held in build if offer.gives & held.shuns or held.gives & offer.shuns]
