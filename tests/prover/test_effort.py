"""The provers' bounds, by counted effort and traced memory. The benchmarks check both against the clock."""

import tracemalloc
from functools import partial

import pytest

from game.campaigns.custom import prove_if_possible
from game.prover.effort import Effort
from game.prover.keys.planner import prove
from game.prover.stars.planner import prove_stars
from game.work import finish
from tests.support.big_levels import (
    ENDLESS_SHALLOWS,
    RESTLESS,
    SLOW_FLOOD,
    carved,
    chased,
    corridor,
    furnished,
)

PROVERS = pytest.mark.parametrize(
    "prover", [prove, partial(prove_stars, most_ticks=10**5)], ids=["keys", "stars"]
)


def peak_bytes(work):
    tracemalloc.start()
    try:
        finish(work)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def effort_of(prover, level):
    effort = Effort()
    assert finish(prover(level, effort=effort))
    return effort.spent


@PROVERS
def test_memory_grows_no_faster_than_a_route_with_a_spark_in_every_cell(prover):
    short, long = (peak_bytes(prover(furnished(corridor(20, rows)))) for rows in (2, 20))
    assert long < 13 * short


@PROVERS
def test_effort_grows_no_faster_than_a_route_with_a_hunter_far_behind(prover):
    short, long = (effort_of(prover, chased(corridor(30, rows))) for rows in (4, 40))
    assert 7 * short < long < 13 * short


@PROVERS
def test_the_same_proof_counts_the_same_whatever_is_cached_from_before(prover):
    level = furnished(carved(10), keys=2, hunters="minotaur", speed=20, doors=2)
    assert effort_of(prover, level) == effort_of(prover, level)


def test_keys_count_towards_a_route_that_is_too_long_to_try():
    def proof_and_steps(keys):
        work = partial(prove_if_possible, furnished(carved(30), keys=keys))
        return finish(work(Effort(40_000))).proof, sum(1 for _ in work(Effort(40_000)))

    assert proof_and_steps(0)[0]
    proof, steps = proof_and_steps(20)
    assert proof is None
    assert steps < 30


@pytest.mark.parametrize(
    "things",
    [
        {"hunters": "minotaur", "doors": 5},
        {"goal": "lanterns", "moths": 500, "lanterns": 20, "twists": 200, **RESTLESS},
        {"goal": "boss", "hunters": "boss", "blaze_sparks": 1, "blaze_ticks": 1},
        {"goal": "thief", "hunters": "thief thief", "blaze_sparks": 5000},
        {"goal": "flood", "keys": 20, **SLOW_FLOOD},
        {"goal": "flood", "keys": 20, **ENDLESS_SHALLOWS},
    ],
)
def test_a_proof_stops_at_its_limit_which_bounds_its_memory_too(things):
    level, effort = furnished(carved(40), **things), Effort(50_000)
    assert peak_bytes(prove_if_possible(level, effort)) < 100 * effort.limit
    assert effort.limit < effort.spent < 2 * effort.limit
