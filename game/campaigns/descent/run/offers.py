"""The charms that a pick offers."""

from collections.abc import Sequence, Set

from game.maze.dice import Dice
from game.rules.charm import Build, Charm, Family, Topic
from game.rules.charms.catalogue import CHARMS, helped_by

OFFERS = 3
_BLAZE_TOPICS = Topic.METER | Topic.BLAZES | Topic.BURNS


def candidates(pool: Set[str], is_rare: bool, knows_blaze: bool, has_met_boss: bool) -> list[Charm]:
    """In name order, so that a charm added to the catalogue changes no earlier pool's offers.

    A newcomer meets one thing at a time: no charm of the blaze before the blaze, and no curse before a boss.
    """
    return [
        charm
        for charm in map(CHARMS.__getitem__, sorted(pool & CHARMS.keys()))
        if charm.is_rare == is_rare
        and (knows_blaze or not (charm.gives | charm.likes) & _BLAZE_TOPICS)
        and (has_met_boss or charm.family is not Family.CURSE)
    ]


def offers(dice: Dice, choices: Sequence[Sequence[Charm]], build: Build, count: int = OFFERS) -> Build:
    """From the first of `choices`, and from later ones only if it runs out.

    Half of all picks are sure to have one that suits the build, so that a plan can be followed, but not
    always the same one. At most one is a curse.
    """
    held = {charm.name for charm in build}
    fresh = [charm for each in choices for charm in dice.shuffled(each) if charm.name not in held]
    newest = {charm.family for charm in build[-2:]}
    suiting = [charm for charm in fresh if charm in choices[0] and charm.family in newest]
    suiting.sort(key=lambda charm: not helped_by(charm, build))
    chosen: list[Charm] = []
    for charm in (*suiting[: dice.below(2)], *fresh):
        is_second_curse = charm.family is Family.CURSE and any(each.family is Family.CURSE for each in chosen)
        if charm not in chosen and not is_second_curse:
            chosen.append(charm)
    return tuple(dice.shuffled(chosen[:count]))
