from dataclasses import replace
from itertools import pairwise

import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.hardships import HARDSHIPS, hardened
from game.campaigns.descent.run.draft import Draft, Pick
from game.campaigns.descent.run.forks import Fork, Prize, fork_before
from game.campaigns.descent.run.setup import DEPTHS, FLAME_CHARMS, OPEN_CHARMS, Setup
from game.campaigns.loadout import Loadout
from game.errors import InputError
from game.rules.charm import Family, Topic
from game.rules.charms.catalogue import CHARMS
from game.rules.limits import check_level
from game.sessions.unlocks import STARS_FOR_LOOK
from game.work import finish

EVERYTHING = Setup(pool=frozenset(CHARMS))


def walk(draft, last=30, seats=1, is_perilous=False, first=1):
    """Takes each first offer. Returns the draft, and what was due before each level."""
    met = []
    for number in range(first, last + 1):
        while due := draft.due(number, seats):
            met.append((number, due))
            if isinstance(due, Fork):
                draft = draft.forked(number, is_perilous)
            else:
                draft = draft.picked(
                    number, due, due.offers[0].name, due.build[0].name if due.is_trade else None
                )
    return draft, met


def picks(met):
    return [(number, due) for number, due in met if isinstance(due, Pick)]


def test_a_pick_follows_every_second_level_and_a_boss_offers_rare_ones():
    _, met = walk(Draft(1, EVERYTHING))
    assert [number for number, _ in picks(met)] == list(range(3, 30, 2))
    for number, pick in picks(met):
        assert [charm.is_rare for charm in pick.offers] == [number % 6 == 1] * 3


@pytest.mark.parametrize("seed", range(12))
def test_offers_are_new_unlocked_and_met_one_thing_at_a_time(seed):
    draft, met = walk(Draft(seed), is_perilous=True)
    for number, pick in picks(met):
        names = {charm.name for charm in pick.offers}
        assert (len(names), names <= OPEN_CHARMS, set(pick.offers) & set(pick.build)) == (3, True, set())
        assert sum(charm.family is Family.CURSE for charm in pick.offers) <= (number > 6)
    assert not any((charm.gives | charm.likes) & Topic.BURNS for charm in picks(met)[0][1].offers)
    assert len(draft.build()) == 6


def test_the_seed_settles_the_offers():
    assert walk(Draft(5)) == walk(Draft(5))
    assert len({picks(walk(Draft(seed), 3)[1])[0][1].offers for seed in range(10)}) > 7


def test_a_full_hand_must_trade_and_anyone_may_pass():
    draft, _ = walk(Draft(2), 12)
    pick = draft.due(13)
    with pytest.raises(InputError, match="to drop"):
        draft.picked(13, pick, pick.offers[0].name)
    with pytest.raises(InputError, match="not on offer"):
        draft.picked(13, pick, pick.build[0].name, pick.build[1].name)
    passed = draft.picked(13, pick, None)
    assert (passed.build(), passed.due(13)) == (draft.build(), None)


def test_each_zone_forks_twice_and_one_prize_is_a_life():
    for zone in range(5):
        forks = [fork for place in range(1, 7) if (fork := fork_before(9, 6 * zone + place))]
        assert ([fork.prize for fork in forks].count(Prize.LIFE), len(forks)) == (1, 2)
        assert zone < 4 or "dark" not in [fork.hardship for fork in forks]


def test_only_the_perilous_way_has_the_hazard_and_the_prize():
    for seed in range(8):
        fork, plain, perilous = (
            fork_before(seed, 2),
            Draft(seed).forked(2, False),
            Draft(seed).forked(2, True),
        )
        assert (plain.loadout(2).hardships, perilous.loadout(2).hardships) == ((), (fork.hardship,))
        assert perilous.loadout(3).hardships == ()
        prizes = [
            (each.reward(2).lives, each.reward(2).points_times, each.due(3).left)
            for each in (plain, perilous)
        ]
        won = {Prize.LIFE: (1, 1, 1), Prize.POINTS: (0, 2, 1), Prize.CHARM: (0, 1, 2)}[fork.prize]
        assert prizes == [(0, 1, 1), won]


@pytest.mark.parametrize(("number", "owed"), [(2, 0), (9, 4), (30, 14), (501, 15)])
def test_a_game_from_before_charms_is_offered_what_it_missed(number, owed):
    assert len(picks(walk(Draft(1), number, first=number)[1])) == owed


def test_seats_pick_in_turn_from_their_own_offers():
    draft, met = walk(Draft(3), 5, seats=3, first=5)
    assert [pick.seat for _, pick in picks(met)] == [0, 1, 2, 0, 1, 2]
    assert len(set(draft.loadout(5, 3).builds)) == 3


def test_each_flame_starts_with_a_charm_of_its_own():
    assert FLAME_CHARMS.keys() == STARS_FOR_LOOK.keys()
    assert Draft(1, Setup("sun")).build() == (FLAME_CHARMS["sun"],)


def test_each_depth_adds_a_hardship_that_changes_something():
    level, effects = finish(DESCENT.deal(DESCENT.origin(7, 1))).level, []
    for depth in range(len(DEPTHS) + 1):
        draft = Draft(1, Setup(depth=depth))
        harder = check_level(hardened(level, draft.loadout(7).all_hardships))
        effects.append((harder, draft.reward(6), len(draft.due(3).offers)))
    assert len(DEPTHS) == 8
    assert all(before != after for before, after in pairwise(effects))


def test_partners_pay_for_a_shared_curse_once_and_a_peril_adds_to_it():
    curse = next(charm for charm in CHARMS.values() if charm.hardship == "fox")
    assert Loadout(((curse,), (replace(curse),)), ("fox",)).all_hardships == ["fox", "fox"]
    assert {charm.hardship for charm in CHARMS.values()} - {""} <= HARDSHIPS.keys()


@pytest.mark.parametrize("seed", range(6))
def test_no_hunter_is_added_to_the_first_zones_small_mazes(seed):
    draft = Draft(seed, Setup(depth=8), perils=frozenset({2, 4}))
    added = [
        sum(HARDSHIPS[name].adds_hunter for name in draft.loadout(number).hardships) for number in range(1, 8)
    ]
    assert added == [0, 0, 0, 0, 0, 0, 2]
