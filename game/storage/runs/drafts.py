"""A run's `Draft` as the text of one column. Its seed is the row's."""

import json
from dataclasses import asdict

from game.campaigns.descent.run.draft import Draft, Hand
from game.campaigns.descent.run.setup import DEPTHS, FLAME_CHARMS, Setup
from game.formats import document
from game.rules.charm import MAX_CHARMS
from game.rules.charms.catalogue import CHARMS
from game.rules.level import MAX_LEVEL_NUMBER
from game.storage.rows import MAX_SCORE, json_in


def draft_text(draft: Draft | None) -> str:
    if not draft:
        return ""
    fields = {
        "flame": draft.setup.flame,
        "depth": draft.setup.depth,
        "pool": sorted(draft.setup.pool),
        "hands": list(map(asdict, draft.hands)),
        "perils": sorted(draft.perils),
        "last_fork": draft.last_fork,
        "is_older_game": draft.is_older_game,
    }
    return json.dumps(fields, separators=(",", ":"))


def parse_draft(text: str, seed: int) -> Draft | None:
    """A later release's names are kept as they are: see `is_known`."""
    if not text:
        return None
    fields = json_in(text, '"draft"')
    flame, depth = document.field(fields, "flame", str), document.number(fields, "depth", 0, MAX_SCORE)
    hands = (
        Hand(tuple(_items(hand, "charms", str)), document.number(hand, "picks_made", 0, MAX_SCORE))
        for hand in document.objects(fields, "hands")
    )
    return Draft(
        seed,
        Setup(flame, depth, frozenset(_items(fields, "pool", str))),
        tuple(hands),
        frozenset(_items(fields, "perils", int)),
        document.number(fields, "last_fork", 0, MAX_LEVEL_NUMBER),
        document.field(fields, "is_older_game", bool, False),
    )


def is_known(draft: Draft) -> bool:
    """Whether this release has its flame, its depth and every charm that it holds."""
    has_setup = draft.setup.flame in FLAME_CHARMS and draft.setup.depth <= len(DEPTHS)
    return has_setup and all(
        len(hand.charms) <= MAX_CHARMS and CHARMS.keys() >= set(hand.charms) for hand in draft.hands
    )


def _items(fields: document.Fields, name: str, kind: type[document.Value]) -> list[document.Value]:
    return [document.typed(each, kind, f'each of "{name}"') for each in document.field(fields, name, list)]
