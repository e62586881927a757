"""A guess at what a player will choose between levels. It steers the dealing ahead, and computer seats."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.campaigns.descent.run.draft import Draft, Hand, Pick
from game.rules.charm import Build, Charm, Family
from game.rules.charms.catalogue import helped_by, hindered_by

_MOST_PICKS_FORESEEN = 2


class Choice(NamedTuple):
    taken: Charm | None = None  # None passes
    dropped: Charm | None = None


def worth(charm: Charm, build: Build) -> int:
    """Beside the others in a build. A curse counts against itself, since partners pay for it too."""
    others = tuple(held for held in build if held != charm)
    fit = len(helped_by(charm, others)) - 2 * len(hindered_by(charm, others))
    return fit + 2 * charm.is_rare - 4 * (charm.family is Family.CURSE)


def choices(pick: Pick) -> list[Choice]:
    """All of them, the likeliest first: each offer, in a trade for the weakest held, and then passing."""
    offers = sorted(pick.offers, key=lambda offer: -worth(offer, pick.build))
    if not pick.is_trade:
        return [*map(Choice, offers), Choice()]
    weakest_first = sorted(pick.build, key=lambda held: worth(held, pick.build))
    trades = [Choice(offer, held) for held in weakest_first for offer in offers]
    return [*trades[: len(offers)], Choice(), *trades[len(offers) :]]


def computers_choice(pick: Pick) -> Choice:
    """It trades only for a better charm."""
    taken, dropped = best = choices(pick)[0]
    return Choice() if taken and dropped and worth(taken, pick.build) <= worth(dropped, pick.build) else best


def after_choice(draft: Draft, number: int, pick: Pick, choice: Choice) -> Draft:
    return draft.picked(number, pick, *(charm.name if charm else None for charm in choice))


def outcomes(draft: Draft, number: int) -> Iterator[Draft]:
    """Once the first seat has settled all that is due, the likeliest first. None, with many picks to go."""
    due = draft.due(number)
    if not due:
        yield draft
    elif not isinstance(due, Pick):
        yield from (draft.forked(number, is_perilous) for is_perilous in (False, True))
    elif due.left <= _MOST_PICKS_FORESEEN:
        for choice in choices(due):
            yield from outcomes(after_choice(draft, number, due, choice), number)


def draft_holding(draft: Draft, build: Build, number: int) -> Draft:
    """At that level by the plain way, with this build and no pick due."""
    draft = replace(draft, hands=(Hand(tuple(charm.name for charm in build)),))
    while isinstance(due := draft.due(number), Pick):
        draft = draft.picked(number, due, None)
    return draft.forked(number, is_perilous=False)
