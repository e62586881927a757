"""Attempts that are left in mid-level, and what waiting, a new edition or other seats do to them."""

import shutil
from dataclasses import replace

import pytest

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CAMPAIGNS, DESCENT
from game.campaigns.descent.run.draft import STARTING_LIVES
from game.formats.replay_file import parse_commands
from game.maze.grid import Direction
from game.rules.level import Difficulty
from game.rules.state import IDLE, Command, Outcome
from game.sessions.attempt import Attempt, put_aside, take_up
from game.sessions.games import last_played, resume
from game.sessions.party import coop
from game.sessions.party.coop import CoopSession, coop_games, new_coop_game
from game.sessions.single_level import SingleLevelSession
from game.storage.ghosts import richest_name
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from game.work import finish
from tests.released.test_v2_last import LEFT_AT, continued, moment_of
from tests.support.corridor import PICTURE, PROOF, TUNING, Corridor
from tests.support.drawn import drawn
from tests.support.saves import begin, copy_released, get_caught, run_at, win

LIVES = STARTING_LIVES[Difficulty.NORMAL]

SHORT_HOUR = 150  # ticks


@pytest.fixture
def corridor(monkeypatch):
    corridor = Corridor(monkeypatch)
    monkeypatch.setattr(coop, "DESCENT", corridor.campaign)
    return corridor


@pytest.fixture
def short_hour(monkeypatch):
    monkeypatch.setattr("game.rules.replay.MAX_RUN_TICKS", SHORT_HOUR)


def raise_edition(monkeypatch):
    """Its levels are all others, and the old ones can no longer be dealt."""

    def deal(origin, _loadout=None):
        assert origin.edition == campaign.edition
        yield
        return Deal(drawn("S m1 X", origin=origin, tuning=TUNING), PROOF)

    campaign = replace(DESCENT, edition=DESCENT.edition + 1, deal=deal, deal_loaded=deal)
    monkeypatch.setitem(CAMPAIGNS, DESCENT.key, campaign)
    monkeypatch.setattr(coop, "DESCENT", campaign)
    return campaign


def started(home):
    return resume(Profile(home), run_at(2, lives=2, score=500))


def go_on(home):
    return resume(Profile(home), last_played(Profile(home)))


def play(session, *seats):
    """Until the commands or the run end, and then leaves it."""
    run = begin(session)
    for commands in zip(*(parse_commands(each) for each in seats), strict=True):
        if not run.is_over:
            session.settle(run.advance(*commands))
    session.note_break()
    return run


def moment(run):
    return run.state._replace(tick=0, lives=run.state.lives._replace(left=None))


def test_waiting_before_the_first_move_uses_up_none_of_the_hour(home, corridor, short_hour):
    left = play(started(home), f"{SHORT_HOUR}. {SHORT_HOUR}U 40R")
    assert moment(begin(go_on(home))) == moment(left)
    won = play(go_on(home), "96R")
    ghost = Profile(home).ghost_for(won.level)
    assert (ghost.final_state().outcome, ghost.ticks) == (Outcome.WON, won.state.clock)


def test_a_win_past_the_hour_sets_its_records_but_replaces_no_ghost(home, corridor, short_hour):
    profile, origin = Profile(home), DESCENT.origin(2, 7)
    first = win(SingleLevelSession(profile, corridor.campaign, origin)).run
    long = play(SingleLevelSession(profile, corridor.campaign, origin), "24R 1L* 80L 160R")
    best = profile.bests.get(origin, assisted=False)
    assert (long.is_recorded_whole, best.score) == (False, long.state.points)
    assert (
        profile.ghosts.load(best.replay) == profile.ghosts.load(richest_name(best.replay)) == first.replay()
    )


def test_an_attempt_past_the_hour_goes_on_from_the_hour_and_promises_no_more(home, corridor, short_hour):
    session = started(home)
    play(session, "24R 1L* 80L 60R")
    assert not session.keeps_attempt
    assert begin(go_on(home)).state.clock == SHORT_HOUR


@pytest.mark.parametrize("calm", [False, True])
def test_an_attempt_outlasts_its_edition_and_the_next_level_is_the_new_ones(
    home, corridor, monkeypatch, calm
):
    session = started(home)
    session.is_always_calm = calm
    left = play(session, "40R")
    shutil.rmtree(home / "deals")
    edition = raise_edition(monkeypatch).edition
    go_on(home).save()  # as Continue does, before a wait that may be called off
    session = go_on(home)
    assert moment(begin(session)) == moment(left)
    session.catches = 2
    assert not session.offers_proof, "that proof is of another maze"
    assert play(session, "96R").state.outcome is Outcome.WON
    assert Profile(home).bests.get(left.level.origin, assisted=calm)
    assert begin(session.retry()).level.origin == replace(left.level.origin, edition=edition)
    assert begin(session).level.origin == replace(left.level.origin, number=3, edition=edition)


@pytest.mark.parametrize(("calm", "lives"), [(False, 1), (True, 2)])
def test_a_fight_that_began_calm_restarts_for_nothing_once_calm_mode_is_off(home, calm, lives):
    session = resume(Profile(home), SavedGame(DESCENT.origin(6, 7), Scorecard(2, 500)))
    session.is_always_calm = calm
    run = begin(session)
    run.advance(Command((run.level.maze.ways_out(run.level.start)[0],)))
    session.is_always_calm = False
    session.restart()
    assert session.scorecard.lives == lives


@pytest.mark.parametrize("seed", [16, 14, 13], ids=["boss", "coop", "calm"])
def test_a_released_attempt_takes_its_level_from_the_deals_at_the_first_launch(home, monkeypatch, seed):
    raise_edition(monkeypatch)
    Profile(copy_released("v2-last/played", home)).close()
    shutil.rmtree(home / "deals")
    assert moment_of(begin(continued(Profile(home), seed))) == LEFT_AT[seed]


def test_a_released_attempt_whose_level_has_gone_starts_afresh_and_says_so(home, monkeypatch):
    raise_edition(monkeypatch)
    session = continued(Profile(copy_released("v2-last/played", home)), 12)
    before = session.scorecard
    assert (begin(session).state.clock, session.scorecard) == (0, before)
    assert "at no cost" in session.remark


@pytest.mark.parametrize(
    ("change", "clock"),
    [
        ({"level": ""}, 20),
        ({"level": "garbled"}, 20),
        ({"level": "", "fingerprint": "0" * 16}, 0),
        ({"commands": "what?"}, 0),
        ({"commands": "999R"}, 0),
    ],
)
def test_an_attempt_that_fits_no_level_gives_way_to_a_fresh_one(home, corridor, change, clock):
    play(started(home), "20R")
    game = last_played(Profile(home))
    state = begin(resume(Profile(home), replace(game, unfinished=replace(game.unfinished, **change)))).state
    assert (state.clock, state.lives.left) == (clock, 2)


@pytest.mark.parametrize("assisted", [False, True])
def test_an_attempt_is_taken_up_with_its_mark_of_assists(assisted):
    attempt = Attempt(drawn(PICTURE, tuning=TUNING), lives=3)
    attempt.advance(PROOF[0])
    attempt.is_assisted = assisted
    assert finish(take_up(put_aside(attempt), attempt.level)).is_assisted == assisted


def test_an_attempt_is_taken_up_with_more_catches_than_one_life_would_allow(home, corridor):
    session = resume(Profile(home), SavedGame(DESCENT.origin(2, 7), Scorecard(3)))
    for _ in range(2):
        get_caught(session)
    again = go_on(home)
    assert (begin(again).state.lives[:2], again.offers_proof) == ((1, 2), True)


def test_continuing_in_the_dark_remembers_the_corridors_that_were_lit():
    level, explored = drawn("S" + " " * 20 + "X", light_cells=2, tuning=TUNING), bytearray(22)
    attempt = Attempt(level, lives=3)
    while attempt.state.players[0].runner.at[1] < 10 * 1200:
        attempt.advance(PROOF[0])
    finish(take_up(put_aside(attempt), level, lambda _: explored))
    assert list(explored) == [1] * 12 + [0] * 10


def test_what_an_earlier_attempt_lit_is_remembered_in_its_own_maze_alone(home, corridor):
    corridor.light_cells = 1
    session = resume(Profile(home), SavedGame(DESCENT.origin(2, 7), Scorecard(3)))
    level = begin(session).level
    session.explored(level)[-1] = True  # as the view does
    session.note_break()
    assert go_on(home).explored(level) == session.explored(level)
    mirrored = drawn("X" + " " * (len(level.maze.exits) - 2) + "S", light_cells=1)
    assert not any(go_on(home).explored(mirrored))


@pytest.mark.parametrize(
    ("lives", "endless", "after"), [(3, False, (2, 500)), (3, True, (3, 500)), (1, False, (LIVES, 0))]
)
def test_a_restart_costs_a_life_or_marks_the_score_and_is_saved_at_once(
    home, corridor, lives, endless, after
):
    profile = Profile(home)
    profile.settings.update(lambda settings: replace(settings, endless_lives=endless))
    session = resume(profile, SavedGame(DESCENT.origin(2, 7), Scorecard(lives, 500)))
    play(session, "20R")
    game_over, game = session.restart(), last_played(Profile(home))
    assert (game.scorecard.lives, game.scorecard.score) == after
    assert (game.scorecard.assisted, game.unfinished, game.journey.ticks) == (endless, None, 20)
    assert bool(game_over and game_over.gave_up) == (lives == 1)


@pytest.mark.parametrize("wall", Direction)
def test_coop_goes_on_from_the_same_moment_whatever_was_pressed_before_the_first_move(home, corridor, wall):
    session = CoopSession(Profile(home), new_coop_game(7), seats=2)
    run = begin(session)
    for commands in [(IDLE, Command((wall,)))] * 5 + [(PROOF[0], IDLE)] * 30:
        run.advance(*commands)
    session.note_break()
    assert moment(begin(CoopSession(Profile(home), coop_games(Profile(home))[0], seats=2))) == moment(run)


@pytest.mark.parametrize(("seats", "clock", "lives"), [(3, 20, LIVES), (2, 0, LIVES - 1), (4, 0, LIVES - 1)])
def test_coop_with_another_number_of_seats_costs_what_a_restart_does(home, corridor, seats, clock, lives):
    profile = Profile(home)
    play(CoopSession(profile, new_coop_game(7), seats=3), "20R", "20R", "20R")
    session = CoopSession(profile, coop_games(profile)[0], seats)
    session.job.advance(60)
    assert coop_games(profile)[0].scorecard.lives == LIVES, "the lobby deals for every seating that it shows"
    state = begin(session).state
    assert (len(state.players), state.clock, state.lives.left) == (seats, clock, lives)
    assert coop_games(profile)[0].scorecard.lives == lives
