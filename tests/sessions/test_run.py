"""A run's session: choices, prizes, its end, and what it stores."""

from dataclasses import replace

import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.run.draft import STARTING_LIVES, Draft, Hand, Pick
from game.campaigns.descent.run.forks import Fork, Prize, fork_before
from game.campaigns.descent.run.setup import DEPTHS, OPEN_CHARMS, Setup
from game.errors import InputError
from game.maze.grid import LEFT, RIGHT
from game.rules.charms.catalogue import CHARMS
from game.rules.level import Difficulty
from game.rules.space import centre
from game.rules.state import IDLE, Command, Outcome, Runner
from game.sessions.games import free_play, last_played, new_game, playable_games, resume
from game.sessions.party import coop
from game.sessions.run import sharing
from game.sessions.run.choices import choices
from game.sessions.run.collection import FLAMES, collection_of
from game.sessions.run.feats import FEATS
from game.sessions.run.sharing import parse_run_code, run_code, run_result_lines
from game.sessions.shared_seed import read_shared
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame, Scorecard
from tests.released.test_v2_last import LEFT_AT, continued, moment_of
from tests.support.corridor import PROOF, Corridor
from tests.support.saves import begin, copy_released, get_caught, run_at, win

TABLE = Category.of(DESCENT.origin(1, 7))
SIX = "homing pearls stinger retinue tinder bell"


@pytest.fixture(autouse=True)
def corridor(monkeypatch):
    corridor = Corridor(monkeypatch)
    monkeypatch.setattr(coop, "DESCENT", corridor.campaign)
    return corridor


def go_on(home):
    return resume(Profile(home), last_played(Profile(home)))


def deal_ahead(session):
    while not (job := session.pending_job()).is_done:
        job.advance(1)


def with_setup(game, **changes):
    return replace(game, draft=replace(game.draft, setup=Setup(**changes)))


def test_quitting_never_rerolls_and_a_choice_is_saved_at_once(home):
    win(session := resume(Profile(home), run_at(2, charms="homing")))
    assert go_on(home).due == session.due
    session.choose(choice := choices(session.due)[0])
    assert (go_on(home).due, begin(go_on(home)).level.charms) == (None, ((CHARMS["homing"], choice.taken),))


def test_a_window_that_is_behind_does_not_undo_a_choice(home):
    win(resume(Profile(home), run_at(2)))
    behind, ahead = go_on(home), go_on(home)
    ahead.choose(choices(ahead.due)[0])
    behind.journey = replace(behind.journey, burns=1)
    behind.save()
    assert go_on(home).draft == ahead.draft


@pytest.mark.parametrize(("number", "count"), [(8, 19), (7, 2)], ids=["trades", "fork"])
def test_every_choice_is_dealt_during_play_and_is_on_disk_after_a_relaunch(home, corridor, number, count):
    session = resume(Profile(home), run_at(number, charms=SIX))
    begin(session)
    deal_ahead(session)
    win(session)
    session = go_on(home)
    session.choose(choices(session.due)[-1]) if count > 2 else session.take_way(is_perilous=True)
    assert begin(session).level.charms == session.draft.loadout(number + 1).builds
    assert corridor.dealt == [number] + [number + 1] * count
    assert session.draft.loadout(number + 1) in corridor.loadouts


def test_the_first_zones_forks_wait_until_a_boss_has_been_met(home):
    game = new_game(DESCENT.origin(2, 7))
    assert resume(Profile(home), game).due is None
    Profile(home).met.add({"brinehorn"})
    assert isinstance(resume(Profile(home), game).due, Fork)


@pytest.mark.parametrize("prize", Prize)
def test_a_perilous_way_pays_its_prize_and_sets_no_record(home, prize):
    seed = next(seed for seed in range(99) if fork_before(seed, 8).prize is prize)
    game = run_at(8, seed=seed)
    session = resume(Profile(home), replace(game, draft=game.draft.forked(8, is_perilous=True)))
    result = win(session)
    times = 2 if prize is Prize.POINTS else 1
    assert (result.after.lives, result.after.score) == (
        3 + (prize is Prize.LIFE),
        times * result.run.state.points,
    )
    assert session.due.left == 1 + (prize is Prize.CHARM)
    assert not Profile(home).bests.on_maze(game.origin)


def test_a_charmed_win_and_its_retry_keep_their_stars_and_nothing_else(home):
    session = resume(profile := Profile(home), run_at(2, charms="homing"))
    win(session)
    win(session.retry())
    assert (profile.bests.star_count(), profile.bests.won("descent")) == (3, {2})
    assert (profile.bests.on_maze(DESCENT.origin(2, 7)), (home / "replays").exists()) == ([], False)


def test_a_curse_takes_two_lives_but_not_for_a_restart_and_its_replay_plays_the_same(home):
    get_caught(session := resume(Profile(home), run_at(3, lives=5, charms="glass")))
    session = go_on(home)
    get_caught(session)
    assert session.scorecard.lives == go_on(home).scorecard.lives == 1
    assert session.run.replay().final_state().outcome is Outcome.UNFINISHED
    get_caught(session := resume(Profile(home), run_at(3, lives=5, charms="glass")))
    session.restart()
    assert session.scorecard.lives == 2


def test_the_last_life_ends_a_run_and_carrying_on_is_unranked(home):
    game = with_setup(run_at(30, lives=1, score=900, charms="homing"), depth=2)
    profile = Profile(home)
    assert get_caught(resume(profile, game))
    session = go_on(home)
    assert (session.has_ended, session.scorecard.lives) == (True, STARTING_LIVES[Difficulty.NORMAL])
    win(session)
    (past,) = profile.past_runs.all()
    assert (past.origin.number, past.is_won, past.draft, go_on(home).has_ended) == (
        30,
        False,
        game.draft,
        False,
    )
    assert all(line.run == past.run for line in profile.high_scores.table(TABLE))
    assert collection_of(profile).deepest == 0


def test_a_win_opens_the_next_depth_and_its_score_says_its_own(home):
    win(resume(profile := Profile(home), with_setup(run_at(30), depth=2)))
    assert collection_of(profile).deepest == 3
    assert [line.depth for line in profile.high_scores.table(TABLE)] == [2]
    assert [run.is_won for run in profile.past_runs.all()] == [True]


def test_a_lost_run_gives_way_only_to_one_that_got_as_far(home):
    Profile(home).saved_games.save(run_at(1))
    for number in (5, 9, 3, 4):
        get_caught(resume(Profile(home), run_at(number, lives=1)))
    assert [game.origin.number for game in playable_games(Profile(home))] == [4, 9, 1]


def test_a_build_from_the_command_line_is_never_ranked(home, corridor):
    session = free_play(Profile(home), corridor.campaign, DESCENT.origin(9, 7), build=(CHARMS["bell"],))
    assert (session.due, win(session).run.level.charms) == (None, ((CHARMS["bell"],),))
    assert not Profile(home).high_scores.table(TABLE)


def test_a_released_game_finishes_its_attempt_and_is_then_offered_the_picks_that_it_missed(home):
    session = continued(Profile(copy_released("v2-last/played", home)), 16)
    assert (session.due, moment_of(begin(session))) == (None, LEFT_AT[16])
    session.restart()
    assert (type(session.due), session.due.left, session.origin.number) == (Pick, 2, 6)


def test_a_game_with_a_later_releases_charm_is_kept_but_not_listed(home):
    game = replace(run_at(3), draft=Draft(7, hands=(Hand(("unheard",), 1),)))
    (profile := Profile(home)).saved_games.save(game)
    assert (playable_games(profile), profile.saved_games.all(), profile.take_notices()) == ([], [game], [])


def test_each_seat_holds_its_own_build_and_all_pay_for_a_curse(home, corridor):
    hands = Hand(("bell",), 1), Hand(("foxglove",), 1)
    game = coop.new_coop_game(7)
    game = replace(game, origin=replace(game.origin, number=3), draft=Draft(7, hands=hands))
    level = begin(coop.CoopSession(Profile(home), game, seats=2)).level
    assert [level.build_of(seat) for seat in (0, 1)] == [(CHARMS["bell"],), (CHARMS["foxglove"],)]
    assert corridor.loadouts[-1].all_hardships == [CHARMS["foxglove"].hardship]
    assert coop.CoopSession(Profile(home), game, seats=3).due.seat == 2


def test_every_locked_charm_has_a_feat_of_its_own():
    assert sorted(charm.feat for charm in CHARMS.values() if charm.feat) == sorted(FEATS)


def test_a_feat_counts_what_came_before_a_quit_and_unlocks_for_later_runs_only(home):
    (charm,) = (charm for charm in CHARMS.values() if charm.feat == "every_spark")
    session = resume(Profile(home), run_at(9))
    run = begin(session)
    for command in PROOF[:40]:
        run.advance(command)
    session.note_break()
    win(session := go_on(home))
    collection = collection_of(Profile(home))
    assert (charm in collection.unannounced, collection.bests["long_train"]) == (True, 3)
    assert session.draft.setup.pool == OPEN_CHARMS
    assert charm.name in resume(Profile(home), new_game(DESCENT.origin(1, 8))).draft.setup.pool


@pytest.mark.parametrize("pool", [OPEN_CHARMS, frozenset(CHARMS), frozenset()])
def test_a_shared_result_gives_the_same_run(home, pool):
    setup, origin = Setup(FLAMES[-1], len(DEPTHS), pool), DESCENT.origin(12, 7, Difficulty.HARD)
    session = resume(Profile(home), new_game(origin, setup))
    shared = read_shared("\n".join(run_result_lines(session.record(session.scorecard, origin))))
    assert (shared.setup, shared.seed, shared.number, shared.difficulty) == (setup, 7, 1, Difficulty.HARD)


def test_a_code_outlasts_new_charms_and_one_from_a_later_release_is_refused(monkeypatch):
    old = run_code(Setup())
    with monkeypatch.context() as later:
        later.setitem(sharing._BITS, "unheard", 1 << 90)
        assert parse_run_code(old) == Setup()
        new = run_code(Setup(pool=OPEN_CHARMS | {"unheard"}))
    with pytest.raises(InputError, match="newer"):
        parse_run_code(new)


def test_any_one_slip_in_a_code_is_refused():
    code = run_code(Setup())
    slips = {code[:place] + each + code[place + 1 :] for place in range(len(code)) for each in "7BZ-é"}
    for text in slips - {code} | {"", "A", code * 9}:
        with pytest.raises(InputError, match="slip"):
            parse_run_code(text)


def test_a_lost_run_never_gives_way_to_one_of_another_difficulty(home):
    easy = replace(run_at(5, lives=1), origin=DESCENT.origin(5, 7, Difficulty.EASY))
    for game in (easy, run_at(9, lives=1)):
        get_caught(resume(Profile(home), game))
    assert [game.origin.number for game in playable_games(Profile(home))] == [9, 5]


def test_a_game_from_before_runs_is_kept_once_it_is_lost(home):
    old = SavedGame(replace(DESCENT.origin(5, 7), edition=1), Scorecard(2))
    get_caught(resume(Profile(home), old))
    assert get_caught(go_on(home))
    get_caught(resume(Profile(home), run_at(9, lives=1)))
    assert [game.origin.number for game in playable_games(Profile(home))] == [9, 5]


def catch_in_order(session, *seats):
    """Puts each set of seats on the fox, a tick each, once both flames are in play."""
    run = session.run
    while run.state.tick < 70 or any(each.is_out for each in run.state.players) or run.state.is_safe():
        run.advance(*[Command((LEFT, RIGHT)[run.state.tick // 6 % 2 :][:1])] * 2)
    for caught in seats:
        (fox,) = run.state.hunters
        places = [fox.at if seat in caught else centre(run.level.exit) for seat in (0, 1)]
        players = (
            each._replace(runner=Runner(at)) for each, at in zip(run.state.players, places, strict=True)
        )
        run.state = run.state._replace(players=tuple(players))
        result = session.settle(run.advance(IDLE, IDLE))
    return result


def two_partners(home, lives, *builds):
    hands = tuple(Hand(build, 1) for build in builds)
    game = replace(coop.new_coop_game(7), scorecard=Scorecard(lives), draft=Draft(7, hands=hands))
    begin(session := coop.CoopSession(Profile(home), game, seats=2))
    return session


def test_a_curse_costs_partners_a_second_life_only_when_its_holder_is_the_last_out(home):
    session = two_partners(home, 4, ("glass",), ())
    catch_in_order(session, {1}, {0})
    assert catch_in_order(session, {0}, {1}) is None
    assert (session.scorecard.lives, session.run.state.lives.left, session.run.replay().lives) == (1, 1, 4)


def test_partners_who_hold_one_curse_and_are_caught_at_once_pay_for_it_once(home):
    catch_in_order(session := two_partners(home, 4, ("glass",), ("glass",)), {0, 1})
    assert session.scorecard.lives == 2


@pytest.mark.parametrize("release", ["v1/played", "v2/played", "v2-last/played"])
def test_every_released_game_outlasts_its_last_life_and_a_later_lost_run(home, release):
    profile = Profile(copy_released(release, home))
    before = {game.slot: game.origin.number for game in profile.saved_games.all()}
    for game in playable_games(profile):
        session = resume(profile, game)
        while game.origin.campaign == DESCENT.key and not session.has_ended:
            begin(session).advance(PROOF[0])
            session.restart()
    for difficulty in Difficulty:
        get_caught(resume(profile, replace(run_at(99, lives=1), origin=DESCENT.origin(99, 7, difficulty))))
    after = {game.slot: game.origin.number for game in Profile(home).saved_games.all()}
    assert before
    assert after.items() >= before.items()
