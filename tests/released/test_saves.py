"""A data folder of version 2 opens whole. tests/storage/test_version_1.py does the same for version 1's."""

from datetime import date

from game.formats.replay_file import parse_commands, read_replay
from game.rules.level import Difficulty, Origin
from game.rules.scoring import Stars
from game.rules.state import Outcome
from game.sessions.attempt import take_up
from game.storage.profile import Profile
from game.storage.rows import Category
from game.work import finish
from tests.support.saves import NORMAL, RELEASED, copy_released

HARD_MAZE, DAILY_MAZE = Origin(1, 10**30, Difficulty.HARD), Origin(29, 20270131)


def test_the_folder_of_version_2_opens_whole(home):
    profile = Profile(copy_released("v2/played", home))
    descent, *classic = profile.saved_games.all()
    assert (descent.origin, descent.scorecard.lives) == (Origin(1, 7, campaign="descent"), 2)
    assert len(parse_commands(descent.unfinished.commands)) == 90
    as_dealt = read_replay(
        RELEASED / "v2-last" / "descent-lanterns.replay"
    ).level  # no later edition deals it
    assert finish(take_up(descent.unfinished, as_dealt)).state.clock == 90
    games = [
        (game.origin, game.scorecard.lives, game.scorecard.score, game.scorecard.assisted) for game in classic
    ]
    assert games == [(Origin(3, 7), 2, 3970, True), (Origin(2, 10**30, Difficulty.HARD), 3, 2345, False)]
    lines = profile.high_scores.table(NORMAL) + profile.high_scores.table(Category.of(HARD_MAZE))
    assert [(line.initials, line.score, line.origin) for line in lines] == [
        ("ADA", 3970, Origin(2, 7)),
        ("ZOË", 2345, HARD_MAZE),
    ]
    assert [line.run for line in lines] == [game.scorecard.run for game in classic]
    assert {
        number: (best.ticks, best.score, best.stars, best.assisted)
        for number, best in profile.bests.by_level(NORMAL, 0).items()
    } == {1: (252, 1935, Stars.ESCAPE | Stars.PAR, False), 2: (396, 2035, Stars.ESCAPE | Stars.PAR, True)}
    for origin in (Origin(1, 7), Origin(2, 7), HARD_MAZE, DAILY_MAZE):
        (best,) = profile.bests.on_maze(origin)
        state = profile.ghosts.load(best.replay).final_state()
        assert (state.outcome, state.clock, state.points) == (Outcome.WON, best.ticks, best.score)
    assert (len(profile.met.names()), profile.high_scores.last_initials()) == (12, "ADA")
    assert (profile.settings.value.route_hint, profile.take_notices()) == (True, [])


def test_its_daily_rush_is_on_the_calendar_and_in_the_table_and_replays_to_its_score(home):
    profile, day = Profile(copy_released("v2/played", home)), date(2027, 1, 31)
    (record,) = profile.rush_days.between(day, day)
    run = record.best
    assert (run.score, run.longest_train, run.origin.seed, record.tries) == (452_500, 14, 20270131, 1)
    assert profile.rush_runs.table(run.origin, assisted=False) == [run]
    assert profile.rush_runs.replay(run).final_state().points == run.score_at(10_800) == run.score
