"""What is brought up to date a few times a second keeps out of full frames, and is never left for long."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaigns.catalogue import DESCENT, deal
from game.ui.level.rota import Chore, Rota
from game.work import finish


def frames_done(rates, loads, frames_per_second=60):
    """For each rate. `loads` are the chores that each frame has had before them."""
    rota = Rota()
    done = {Chore(rota, rate): [] for rate in rates}
    for frame, load in enumerate(loads):
        rota.begin_frame(frame / frames_per_second)
        rota.chores += load
        for chore, frames in done.items():
            if chore.is_due():
                chore.note_done()
                frames.append(frame)
    return list(done.values())


@pytest.mark.parametrize("rate", [5, 10, 15, 20])
def test_alone_it_keeps_its_rate(rate):
    assert frames_done([rate], [0] * 600) == [list(range(0, 600, 60 // rate))]


def test_two_of_one_rate_fall_into_different_frames():
    first, second = frames_done([10, 10], [0] * 600)
    assert set(first) & set(second) == {0}
    assert len(second) >= 99


def test_it_waits_for_a_full_frame_to_pass():
    assert frames_done([15], [0, 0, 0, 0, 2, 0]) == [[0, 5]]


@given(st.lists(st.integers(0, 9), min_size=40, max_size=80), st.sampled_from([30, 60, 144]))
def test_however_full_the_frames_none_misses_a_whole_period(loads, frames_per_second):
    rates = [15, 10, 5, 20]
    for rate, frames in zip(rates, frames_done(rates, loads, frames_per_second), strict=True):
        longest = max(after - before for before, after in pairwise([*frames, len(loads)]))
        assert longest <= 2 * frames_per_second / rate


def test_a_new_subject_does_not_wait_and_stays_due_until_it_is_done():
    chore = Chore(rota := Rota(), 10)
    chore.note_done("old")
    rota.chores = 9
    assert [chore.is_due(subject) for subject in ("old", "new", "new")] == [False, True, True]


def test_frames_that_paint_all_of_the_light_do_fewer_chores(stage, monkeypatch):
    shown = stage(finish(deal(DESCENT.origin(28, 7))).level, "1.", (1280, 720)).frames(30)
    done, note = [], Chore.note_done
    monkeypatch.setattr(Chore, "note_done", lambda *given: done.append(is_full) or note(*given))
    for is_full in [False] * 120 + [True] * 120:
        if is_full:
            shown.view.terrain._light.forget()
        shown.frames()
    assert 0.5 < done.count(True) / done.count(False) < 0.8
