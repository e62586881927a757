"""The figures that the ending tells, across sittings, restarts and game overs."""

from dataclasses import replace

import pytest

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CLASSIC, DESCENT
from game.errors import InputError
from game.rules.level import GoalKind
from game.rules.state import IDLE
from game.sessions.games import last_played, new_game, resume, session_of
from game.storage.journey import Journey, parse_journey
from game.storage.profile import Profile
from tests.support.corridor import PROOF, TUNING, Corridor
from tests.support.drawn import drawn
from tests.support.saves import begin, win


@pytest.fixture
def corridor(monkeypatch):
    return Corridor(monkeypatch)


def started(home, campaign, number=1):
    return session_of(Profile(home), campaign, new_game(campaign.origin(number, 7)))


def continued(home):
    return resume(Profile(home), last_played(Profile(home)))


def stored(home):
    return last_played(Profile(home)).journey


def get_caught(session, run):
    lost = run.state.lives.lost
    run.advance(PROOF[0])
    while run.state.lives.lost == lost:
        game_over = session.settle(run.advance(IDLE))
    return not game_over


def test_wins_add_up_across_sittings(home, corridor):
    first = win(started(home, corridor.campaign)).run.state
    second = win(continued(home)).run.state
    journey = stored(home)
    assert (journey.moths, journey.longest_train, journey.stars, journey.catches) == (6, 3, 6, 0)
    assert journey.ticks == first.clock + second.clock


def test_an_attempt_left_after_a_catch_counts_once(home, corridor):
    session = started(home, corridor.campaign)
    get_caught(session, begin(session))
    session.note_break()
    session = continued(home)
    run = begin(session)
    while not run.is_over:
        run.advance(PROOF[0])
    session.settle([])
    assert (stored(home).catches, stored(home).ticks) == (1, run.state.clock)


def test_a_game_over_keeps_the_journey_and_adds_its_catches_and_time(home, corridor):
    session = started(home, corridor.campaign)
    ticks = win(session).run.state.clock
    run, lives = begin(session), session.scorecard.lives
    while get_caught(session, run):
        pass
    journey = stored(home)
    assert (journey.moths, journey.catches, journey.ticks) == (3, lives, ticks + run.state.clock)


def test_a_restart_counts_its_time_but_puts_its_moths_back(home, corridor):
    session = started(home, corridor.campaign)
    run = begin(session)
    for command in PROOF[:80]:
        run.advance(command)
    assert run.state.tally.moths == 3
    session.restart()
    assert stored(home) == Journey(longest_train=3, ticks=80)


def test_a_retry_adds_only_the_stars_that_were_missing(home, corridor):
    session = started(home, corridor.campaign)
    run = begin(session)
    for command in PROOF[:84]:
        run.advance(command)
    while not run.is_over:  # with the clock put past par
        run.state = run.state._replace(clock=run.state.clock + run.level.par_ticks)
        run.advance(PROOF[0])
    session.settle([])
    before = stored(home)
    win(session.retry())
    after = stored(home)
    assert (before.stars, after.stars, after.moths, after.ticks) == (2, 3, 3, before.ticks)


def test_the_endless_levels_and_classic_keep_no_journey(home, corridor):
    for campaign, number in (corridor.campaign, 31), (CLASSIC, 1):
        win(started(home, campaign, number))
        assert stored(home) == Journey()


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"won": [{"level": 1, "moths": -1, "stars": 1}]}'])
def test_a_damaged_journey_is_refused(text):
    with pytest.raises(InputError):
        parse_journey(text)


def test_restarting_to_leave_calm_mode_is_free_where_a_thief_has_stayed(home):
    level = drawn("S*..T..X", goal=GoalKind.THIEF, tuning=TUNING)

    def deal(origin, _loadout):
        yield
        return Deal(level, PROOF)

    session = started(home, replace(DESCENT, deal_loaded=deal))
    begin(session).advance(PROOF[0])
    assert session.keeps_attempt
    assert not session.restart_costs_life
