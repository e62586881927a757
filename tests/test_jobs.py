"""A job does what fits into its time."""

import math
from types import SimpleNamespace

from game import jobs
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


def test_a_step_is_not_begun_if_another_as_long_as_the_last_would_not_fit(monkeypatch):
    steps = []
    monkeypatch.setattr(jobs, "time", SimpleNamespace(perf_counter=lambda: sum(steps)))

    def work():
        while True:
            steps.append(3)
            yield

    Job(work()).advance(10)
    assert sum(steps) == 9
