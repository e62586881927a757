"""Background work gets a little of most frames, and none of a full one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.shell.spare_time import AWAITED, IN_A_MENU, IN_PLAY, SpareTime

FRAME = 0.016


def after(*costs):
    spare = SpareTime()
    for cost in costs:
        spare.note(cost)
    return spare


def test_a_player_who_waits_gets_most_and_a_chase_least():
    spare = after(0.001)
    in_play, in_a_menu, awaited = (
        spare.seconds(0.001, FRAME, each) for each in (IN_PLAY, IN_A_MENU, AWAITED)
    )
    assert 0.001 < in_play < in_a_menu < awaited < 0.4 * FRAME


@pytest.mark.parametrize("urgency", [IN_PLAY, IN_A_MENU, AWAITED])
def test_a_frame_gives_up_what_it_has_spent_beyond_the_usual(urgency):
    spare = after(0.002, 0.0001, 0.002, 0.009, 0.002)
    usual = spare.seconds(0.002, FRAME, urgency)
    assert spare.seconds(0.0001, FRAME, urgency) == usual
    assert spare.seconds(0.0025, FRAME, urgency) == pytest.approx(usual - 0.0005)
    assert spare.seconds(0.002 + 0.6 * usual, FRAME, urgency) == 0


@given(st.lists(st.floats(0.0001, 0.1), min_size=1, max_size=30))
def test_on_any_machine_half_of_the_frames_do_some_work(costs):
    spare = after(*costs)
    assert sum(spare.seconds(cost, FRAME, IN_PLAY) > 0.001 for cost in costs) >= len(costs) / 2


def test_what_is_usual_follows_a_change_of_scene_within_a_third_of_a_second():
    assert after(*[0.001] * 500, *[0.006] * 20).seconds(0.006, FRAME, IN_PLAY) > 0
