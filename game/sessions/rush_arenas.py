"""Rush's arenas as a player has them: which are open, the best score in each, and the stars for grades."""

from dataclasses import dataclass, replace

from game.campaigns.campaign import Campaign, Deal
from game.campaigns.catalogue import DESCENT
from game.campaigns.rush import arenas
from game.campaigns.rush.arenas import ARENAS, Arena
from game.campaigns.rush.grades import Grade, points_for
from game.language import N_
from game.rules.level import Origin
from game.storage.profile import Profile
from game.work import Work

GRADES_WITH_A_STAR = (Grade.C, Grade.B, Grade.A)


def _deal(origin: Origin) -> Work[Deal]:
    from game.campaigns.rush.deal import deal_arena  # loaded after the menu's first frame

    return Deal((yield from deal_arena(origin)), proof=None)


# To menus and shared seeds, Rush is a campaign with one level in each zone. It has no saved games.
RUSH = Campaign(
    key=arenas.RUSH,
    title=N_("Rush"),
    edition=arenas.EDITION,
    zones=tuple(arena.zone for arena in ARENAS),
    levels_per_zone=1,
    deal=_deal,
    summary=N_("Three minutes in a maze that carves itself anew with every delivery."),
)


@dataclass(frozen=True)
class ArenaRecord:
    arena: Arena
    is_open: bool
    best: int | None  # in this edition
    is_assisted: bool  # the best counts an assisted run only while there is no other
    stars: int
    former_best: int | None  # in edition 1


def opening_level(arena: Arena) -> int:
    """The first of its zone in Descent."""
    return DESCENT.zones.index(arena.zone) * DESCENT.levels_per_zone + 1


def arena_records(profile: Profile) -> list[ArenaRecord]:
    """Wins are never forgotten, so deleting a saved game shuts no arena."""
    going = [game.origin.number for game in profile.saved_games.all() if game.origin.campaign == DESCENT.key]
    reached = max([profile.bests.furthest_won(DESCENT.key) + 1, *going])
    scores, records = profile.rush_runs.top_scores(), []
    for number, arena in enumerate(ARENAS, 1):
        plain, assisted = (scores.get((RUSH.edition, number, each)) for each in (False, True))
        best, is_open = assisted if plain is None else plain, opening_level(arena) <= reached
        former = scores.get((1, number, False), scores.get((1, number, True)))
        records.append(ArenaRecord(arena, is_open, best, best != plain, _stars(scores, number), former))
    return records


def _stars(scores: dict[tuple[int, int, bool], int], number: int) -> int:
    """As in the campaigns, assisted runs and earlier editions count."""
    tops = [
        (replace(RUSH.origin(number, 0), edition=edition), score)
        for (edition, place, _), score in scores.items()
        if place == number
    ]
    return sum(any(points_for(grade, origin) <= top for origin, top in tops) for grade in GRADES_WITH_A_STAR)
