"""A job does what fits into its time."""

import math
from types import SimpleNamespace

import pytest

from game import jobs
from game.jobs import Job


def three_steps(done):
    for step in range(3):
        done.append(step)
        yield
    return "result"


@pytest.mark.parametrize(("seconds", "steps"), [(-1, 1), (0, 1), (1.5, 2), (2.5, 3)])
def test_a_job_stops_when_its_time_is_up_but_takes_one_step_at_least(monkeypatch, seconds, steps):
    job = Job(three_steps(done := []))
    monkeypatch.setattr(jobs, "time", SimpleNamespace(perf_counter=lambda: len(done)))
    job.advance(seconds)
    assert (len(done), job.is_done) == (steps, False)


def test_a_job_with_all_the_time_in_the_world_finishes_and_keeps_its_result():
    job = Job(three_steps([]))
    for _ in range(2):
        job.advance(math.inf)
    assert (job.is_done, job.result) == (True, "result")
