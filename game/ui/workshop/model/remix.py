"""A campaign's level or a Rush arena, made the maker's own."""

from dataclasses import replace

from game.campaigns.catalogue import CAMPAIGNS
from game.language import _
from game.rules.charms.catalogue import with_charms
from game.rules.level import Level
from game.rules.limits import MAX_NAME_CHARACTERS
from game.ui.draw.theme import theme_named


def remixed(level: Level) -> Level:
    """With no origin it can set none of a campaign's records. An arena stays as it opens."""
    build = tuple(charm for charm in level.build_of(0) if not charm.hardship)
    title = _("{name} remix").format(name=level.title or _name_of(level))[:MAX_NAME_CHARACTERS]
    return replace(with_charms(level, [build]), title=title, origin=None, par_ticks=0, party=None, halves=())


def _name_of(level: Level) -> str:
    origin = level.origin
    if not (origin and origin.campaign in CAMPAIGNS):
        return theme_named(level.theme).name
    return CAMPAIGNS[origin.campaign].level_name(origin.number) or _("Level {number}").format(
        number=origin.number
    )
