"""A job does what fits into its time."""

import math

from game.jobs import Job

HOUR = 3600


def chores(done):
    done.append("small")
    yield
    done.append("another")
    yield 2 * HOUR
    done.append("long")
    yield
    return "result"


def test_a_long_step_waits_for_a_slice_of_its_own_and_is_then_taken_though_it_does_not_fit():
    job = Job(chores(done := []))
    job.advance(HOUR)
    assert (done, job.is_done) == (["small", "another"], False)
    job.advance(0)
    assert (done, job.is_done) == (["small", "another", "long"], False)


def test_a_job_with_all_the_time_in_the_world_finishes():
    job = Job(chores([]))
    job.advance(math.inf)
    assert (job.is_done, job.result) == (True, "result")
