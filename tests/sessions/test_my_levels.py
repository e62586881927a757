"""Records on any level, packs in play, challenges, and lines of `labyrun level` dealt again."""

import json
from dataclasses import replace

import pytest

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import DESCENT
from game.cli.main import main
from game.errors import InputError
from game.formats.replay_file import parse_commands, read_replay
from game.formats.sharing.challenge_file import Contest
from game.formats.sharing.pack_file import PackLevel
from game.rules.loot import Loot
from game.sessions.my_levels import recounting
from game.sessions.my_levels.challenges import ChallengeSession, rival_of
from game.sessions.my_levels.packs import PackSession, trials, winning_part
from game.sessions.my_levels.receiving import OnlyMazeError, read_text
from game.sessions.single_level import CustomSession
from game.storage.my_levels import files
from game.storage.profile import Profile
from game.work import finish
from tests.support.sharing import QUICK, SLOW, challenge, deadly, sprint

INTO_THE_MINOTAUR = parse_commands("200R")


def play(session, commands):
    run = session.start_attempt()
    for command in commands:
        result = session.settle(run.advance(command))
        if run.is_over:
            return result
    raise AssertionError("the run did not end")


def win(home, level, commands):
    return play(CustomSession(Profile(home), Deal(level, None)), commands)


def test_any_level_keeps_its_best_time_score_and_ghost(home):
    level = sprint(par_ticks=600)
    assert win(home, level, SLOW).former_best is None
    quick = win(home, level, QUICK)
    assert (quick.former_best.ticks, win(home, level, SLOW).former_best.ticks) == (72, 48)
    bests = Profile(home).level_bests
    assert [(best.ticks, best.score) for best in bests.on_level(level)] == [(48, quick.run.state.points)]
    assert bests.ghost_for(level, level).seats == (QUICK,)


def test_a_record_outlasts_a_new_title_and_not_an_edit(home):
    level = sprint()
    win(home, level, QUICK)
    bests = Profile(home).level_bests
    renamed = replace(level, title="Other", author="Bo", theme="crypt", medal_ticks=())
    assert bests.on_level(renamed) == bests.on_level(level) != []
    assert bests.ghost_for(renamed, renamed).level.title == "Other"
    for edit in (
        {"exit": (0, 2)},
        {"loot": {(0, 1): Loot.GEM}},
        {"lives": 9},
        {"tuning": replace(level.tuning, run_speed_units=50)},
    ):
        edited = replace(level, **edit)
        assert (bests.on_level(edited), bests.ghost_for(edited, edited)) == ([], None)
    (under_new_par,) = bests.on_level(replace(level, par_ticks=600))
    assert (under_new_par.ticks, under_new_par.score) == (48, None)


def test_a_calm_win_counts_apart_and_leaves_no_ghost_for_the_real_level(home):
    profile, level = Profile(home), deadly()
    assert play(PackSession(profile, [PackLevel(level)], calm=True), INTO_THE_MINOTAUR).assisted
    assert [best.assisted for best in profile.level_bests.on_level(level)] == [True]
    assert profile.level_bests.ghost_for(level, level) is None


def test_a_level_that_claims_an_origin_sets_no_record_of_the_campaign(home):
    origin = DESCENT.origin(30, 7)
    rival = finish(rival_of(challenge(level=sprint(origin=origin))))
    play(ChallengeSession(Profile(home), rival), QUICK)
    assert Profile(home).bests.on_maze(origin) == []


def test_a_packs_last_life_leads_to_no_screen_and_a_false_proof_is_not_shown(home):
    session = PackSession(Profile(home), [PackLevel(deadly(), proof=INTO_THE_MINOTAUR)])
    assert [play(session, INTO_THE_MINOTAUR) for _ in range(2)] == [None, None]
    session.pending_job().advance(60)
    assert not session.offers_proof
    assert finish(winning_part(sprint(), QUICK + SLOW)) == QUICK


GEM_BEHIND = sprint(picture="$S...X")
RICH = parse_commands("12L 60R")


@pytest.mark.parametrize(
    ("theirs", "mine", "contest", "verdict"),
    [
        (RICH, QUICK, Contest.TIME, 1),
        (RICH, QUICK, Contest.SCORE, -1),
        (QUICK, RICH, Contest.SCORE, 1),
        (QUICK, SLOW, Contest.SCORE, -1),
        (QUICK, QUICK, Contest.TIME, 0),
        (RICH[:20], SLOW, Contest.TIME, 1),
    ],
)
def test_who_wins(home, theirs, mine, contest, verdict):
    rival = finish(rival_of(challenge(theirs, GEM_BEHIND, contest=contest)))
    assert rival.verdict(play(ChallengeSession(Profile(home), rival), mine).run.state) == verdict


def test_a_challenge_is_played_with_its_senders_lives_and_hidden_assists_show(home):
    session = ChallengeSession(Profile(home), finish(rival_of(challenge(lives=5))))
    assert session.start_attempt().state.lives.left == 5
    sent = challenge(), challenge(assisted=True), challenge(lives=None), challenge(lives=50)
    assert [finish(rival_of(each)).is_assisted for each in sent] == [False, True, True, True]


def test_a_recount_is_the_replay_and_pauses_after_every_tick():
    replay = replace(challenge().replay, level=trials().levels[1].level, seats=(trials().levels[1].proof,))
    recount = finish(recounting.recount(replay))
    assert recount.state == replay.final_state()
    assert [recount.score_at(0), recount.score_at(replay.ticks)] == [0, recount.state.points]
    assert len(list(recounting.recount(challenge().replay))) == len(SLOW)


def test_a_run_that_would_take_too_long_to_check_is_refused_before_a_tick(monkeypatch):
    monkeypatch.setattr(recounting, "MOST_EFFORT", 100)
    with pytest.raises(InputError, match="too long"):
        next(rival_of(challenge()))


def printed(capsys, *arguments):
    assert main(["level", "--seed", "7", *map(str, arguments)]) == 0
    return capsys.readouterr().out


def test_a_printed_line_opens_with_its_boss_moths_and_charms(capsys, tmp_path):
    line = printed(capsys, 6, "--campaign", "descent", "--charms", "refuge", "--proof", tmp_path / "proof")
    level = finish(read_text(line)).level
    assert level == read_replay(tmp_path / "proof").level
    assert (level.boss.name, level.build_of(0)[0].name, bool(level.moths)) == ("brinehorn", "refuge", True)


def test_several_lines_are_a_pack_and_a_changed_line_is_only_a_maze(capsys):
    lines = printed(capsys, "1-2")
    assert [each.level.origin.number for each in finish(read_text(lines)).levels] == [1, 2]
    first = json.loads(lines.splitlines()[0])
    for change in ({"keys": [[0, 0]]}, {"campaign": "descent", "edition": 1}, {"campaign": "../x"}):
        with pytest.raises(OnlyMazeError):
            finish(read_text(json.dumps(first | change)))
    for name in ("level", "seed", "difficulty", "campaign", "edition", "charms", "tiles"):
        for odd in (None, -1.5, [[]], "x", 10**200):
            with pytest.raises(InputError):
                finish(read_text(json.dumps(first | {name: odd})))
    with pytest.raises(InputError, match="at most 100 levels"):
        finish(read_text(lines * 51))


def test_a_file_for_a_friend_goes_to_documents_and_replaces_nothing(home, tmp_path, monkeypatch):
    monkeypatch.setattr(files.platformdirs, "user_documents_path", lambda: tmp_path)
    monkeypatch.setattr(files.time, "strftime", lambda _: "now")
    assert files.save_for_friend(home, ".gif", b"0").parent == home / "shared"
    monkeypatch.delenv("LABYRUN_HOME")
    saved = [files.save_for_friend(home, ".gif", data) for data in (b"1", b"2")]
    assert [(path.parent, path.read_bytes()) for path in saved] == [
        (tmp_path / "Labyrun", each) for each in (b"1", b"2")
    ]
