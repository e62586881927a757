"""What each player did in a round, and an award for it: a different one each, and always true."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.language import N_, _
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
    Deed.STOLEN: (N_("Light Fingers"), N_("Most moths stolen: {count}"), N_("Moths stolen: {count}")),
    Deed.CATCHES: (N_("Sharp Horns"), N_("Most flames caught: {count}"), N_("Flames caught: {count}")),
    Deed.BEST_TRAIN: (
        N_("Grand Parade"),
        N_("Longest train delivered: {count}"),
        N_("Delivered a train of {count}"),
    ),
    Deed.SCATTERED: (N_("Wrecker"), N_("Most moths scattered: {count}"), N_("Moths scattered: {count}")),
    Deed.BURNS: (N_("Firebrand"), N_("Most hunters burnt: {count}"), N_("Hunters burnt: {count}")),
    Deed.DELIVERED: (N_("Lamplighter"), N_("Most moths delivered: {count}"), N_("Moths delivered: {count}")),
    Deed.LUNGES: (N_("Headlong"), N_("Most lunges: {count}"), N_("Lunges: {count}")),
    Deed.NEAR_MISSES: (N_("Daredevil"), N_("Most near misses: {count}"), N_("Near misses: {count}")),
    Deed.SPARKS: (N_("Bright Spark"), N_("Most sparks taken: {count}"), N_("Sparks taken: {count}")),
    Deed.LOST: (N_("Open-handed"), N_("Most moths lost: {count}"), N_("Moths lost: {count}")),
    Deed.CAUGHT: (N_("Phoenix"), N_("Caught most often: {count}"), N_("Times caught: {count}")),
    Deed.TICKS_RUN: (N_("Restless"), N_("Longest on the move: {count} s"), N_("On the move for {count} s")),
}
# Any player has done each of these deeds or has not, so four players never run out of awards.
_NEVER_DID = {
    Deed.CAUGHT: Award(N_("Untouchable"), N_("Never caught")),
    Deed.LOST: Award(N_("Safe Hands"), N_("Never lost a moth")),
    Deed.STOLEN: Award(N_("Honest Soul"), N_("Stole from nobody")),
    Deed.BURNS: Award(N_("Gentle Glow"), N_("Burnt no hunter")),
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


def deeds_together(*turns: Sequence[Deeds]) -> list[Deeds]:
    """By seat, over several turns."""
    together = []
    for done in zip(*turns, strict=True):
        together.append(sum(done, Deeds()))
        together[-1][Deed.BEST_TRAIN] = max(each[Deed.BEST_TRAIN] for each in done)
    return together


def awards(deeds: Sequence[Deeds]) -> tuple[Award, ...]:
    """By seat. First come those who did most of something, then those who merely did it, or never did."""
    offers = [
        (seat, Award(_(title), _(most if is_most else some).format(count=_figure(done, deed))))
        for is_most in (True, False)
        for deed, (title, most, some) in _FEATS.items()
        for seat, done in enumerate(deeds)
        if done[deed] and is_most == all(done[deed] > other[deed] for other in deeds if other is not done)
    ]
    offers += [
        (seat, Award(_(award.title), _(award.reason)))
        for deed, award in _NEVER_DID.items()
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
