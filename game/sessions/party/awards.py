"""What each player did in a round, and an award for it: a different one each, and always true."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.rules import events
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.space import TICKS_PER_SECOND


class Deed(Enum):
    STOLEN = auto()
    CATCHES = auto()
    SCATTERED = auto()
    BEST_TRAIN = auto()
    BURNS = auto()
    DELIVERED = auto()
    LUNGES = auto()
    NEAR_MISSES = auto()
    SPARKS = auto()
    LOST = auto()
    CAUGHT = auto()
    TICKS_RUN = auto()


Deeds = Counter[Deed]


@dataclass(frozen=True)
class Award:
    title: str
    reason: str


# For each deed: a title, the reason when nobody did more, and the reason otherwise. The rarest come first.
_FEATS = {
    Deed.STOLEN: ("Light Fingers", "Most moths stolen: {}", "Moths stolen: {}"),
    Deed.CATCHES: ("Sharp Horns", "Most flames caught: {}", "Flames caught: {}"),
    Deed.BEST_TRAIN: ("Grand Parade", "Longest train delivered: {}", "Delivered a train of {}"),
    Deed.SCATTERED: ("Wrecker", "Most moths scattered: {}", "Moths scattered: {}"),
    Deed.BURNS: ("Firebrand", "Most hunters burnt: {}", "Hunters burnt: {}"),
    Deed.DELIVERED: ("Lamplighter", "Most moths delivered: {}", "Moths delivered: {}"),
    Deed.LUNGES: ("Headlong", "Most lunges: {}", "Lunges: {}"),
    Deed.NEAR_MISSES: ("Daredevil", "Most near misses: {}", "Near misses: {}"),
    Deed.SPARKS: ("Bright Spark", "Most sparks taken: {}", "Sparks taken: {}"),
    Deed.LOST: ("Open-handed", "Most moths lost: {}", "Moths lost: {}"),
    Deed.CAUGHT: ("Phoenix", "Caught most often: {}", "Times caught: {}"),
    Deed.TICKS_RUN: ("Restless", "Longest on the move: {} s", "On the move for {} s"),
}
# Any player has done each of these deeds or has not, so four players never run out of awards.
_ABSTENTIONS = {
    Deed.CAUGHT: Award("Untouchable", "Never caught"),
    Deed.LOST: Award("Safe Hands", "Never lost a moth"),
    Deed.STOLEN: Award("Honest Soul", "Stole from nobody"),
    Deed.BURNS: Award("Gentle Glow", "Burnt no hunter"),
}


def count_deeds(deeds: Sequence[Deeds], run: Run, happened: Iterable[events.Event]) -> None:
    """Call after every tick, with each seat's deeds so far."""
    for seat, player in enumerate(run.state.players):
        is_in_play = not player.is_out or seat == run.level.minotaur_seat
        deeds[seat][Deed.TICKS_RUN] += is_in_play and bool(player.runner.moving)
    for event in happened:
        match event:
            case events.Gathered(seat, Loot.SPARK):
                deeds[seat][Deed.SPARKS] += 1
            case events.Delivered(seat, _, moths):
                deeds[seat][Deed.DELIVERED] += len(moths)
                deeds[seat][Deed.BEST_TRAIN] = max(deeds[seat][Deed.BEST_TRAIN], len(moths))
            case events.Burned(seat):
                deeds[seat][Deed.BURNS] += 1
            case events.NearMiss(seat):
                deeds[seat][Deed.NEAR_MISSES] += 1
            case events.Scattered(seat, _, flights):
                deeds[seat][Deed.LOST] += len(flights)
            case events.Stole(seat, victim, moths):
                deeds[seat][Deed.STOLEN] += len(moths)
                deeds[victim][Deed.LOST] += len(moths)
            case events.Preyed(seat, scattered, catches):
                deeds[seat].update({Deed.SCATTERED: scattered, Deed.CATCHES: catches})
            case events.Lunged(seat):
                deeds[seat][Deed.LUNGES] += 1
            case events.Caught(seat):
                deeds[seat][Deed.CAUGHT] += 1


def awards(deeds: Sequence[Deeds]) -> tuple[Award, ...]:
    """By seat. First come those who did most of something, then those who merely did it, or never did."""
    offers = [
        (seat, Award(title, (most if is_most else some).format(_figure(done, deed))))
        for is_most in (True, False)
        for deed, (title, most, some) in _FEATS.items()
        for seat, done in enumerate(deeds)
        if done[deed] and is_most == all(done[deed] > other[deed] for other in deeds if other is not done)
    ]
    offers += [
        (seat, award)
        for deed, award in _ABSTENTIONS.items()
        for seat, done in enumerate(deeds)
        if not done[deed]
    ]
    given: dict[int, Award] = {}
    for seat, award in offers:
        if seat not in given and all(award.title != other.title for other in given.values()):
            given[seat] = award
    return tuple(given[seat] for seat in range(len(deeds)))


def _figure(done: Deeds, deed: Deed) -> int:
    return -(-done[deed] // TICKS_PER_SECOND) if deed is Deed.TICKS_RUN else done[deed]
