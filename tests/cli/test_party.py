"""`labyrun party`: its scenes, its recording, and what it refuses."""

import json
import logging

import pygame
import pytest

from game.cli.main import main
from game.formats.level_file import dump_level
from game.formats.replay_file import read_replay
from game.sessions.passage import OPENING_MARK, zone_mark
from game.storage.profile import Profile
from game.ui.shell.loop import Game
from tests.support.drawn import drawn
from tests.support.driver import FRAME_SECONDS, Keyboard
from tests.support.party import hurry_countdown


def run_a_second_and_pause(game):
    game.app.window.resize((320, 240))
    pygame.event.clear()
    for key, has_arrived in (
        ("E", lambda scene: scene.seating.people and scene.job().is_done),
        ("RETURN", lambda scene: scene.name == "level" and scene.run.state.clock > 64),
        ("ESCAPE", lambda scene: scene.name == "pause"),
    ):
        for is_down in (True, False):
            Keyboard().set(key, is_down)
        for _ in range(3000):
            game.frame(FRAME_SECONDS)
            if has_arrived(game.stack.top):
                break
        else:
            raise AssertionError(f"{key} led nowhere")


@pytest.mark.parametrize("mode", ["coop", "scramble", "hunt"])
def test_each_mode_plays_in_the_usual_scenes_and_records_a_command_a_seat(
    mode, home, tmp_path, monkeypatch, caplog, capsys
):
    monkeypatch.setattr(Game, "run", run_a_second_and_pause)
    hurry_countdown(monkeypatch)
    Profile(home).met.add({OPENING_MARK, zone_mark("cistern"), "minotaur"})
    caplog.set_level(logging.INFO, "labyrun")
    path = tmp_path / "round.replay"
    assert main(["party", "--mode", mode, "--seed", "7", "--record", str(path)]) == 0
    assert [line for line in caplog.messages if "scene" in line] == [
        "scene lobby",
        "scene level",
        "scene pause",
    ]
    replay = read_replay(path)
    assert (replay.level.origin.seed, len(replay.seats)) == (7, 2)
    assert [any(command.held for command in seat) for seat in replay.seats] == [False, True]
    main(["replay", "--check", str(path)])
    assert json.loads(capsys.readouterr().out)["outcome"] == "unfinished"


ROOM = """
    ###########
    #S mmm mm #
    # #m# #*# #
    #m*  3  *m#
    # #m# #m# #
    #X mm   m #
    ###########
"""


@pytest.mark.parametrize("mode", ["cup", "hunt"])
def test_a_drawn_level_is_the_arena_of_every_round(mode, tmp_path, monkeypatch):
    monkeypatch.setattr(Game, "run", run_a_second_and_pause)
    hurry_countdown(monkeypatch)
    maze, record = tmp_path / "room.json", tmp_path / "round.replay"
    maze.write_bytes(dump_level(drawn(ROOM)))
    assert main(["party", "--mode", mode, "--maze", str(maze), "--record", str(record)]) == 0
    level = read_replay(record).level
    assert (level.maze, level.rules.has_rivals, len(set(level.party.starts))) == (drawn(ROOM).maze, True, 2)


@pytest.mark.parametrize(
    ("flags", "cause"), [([], "cannot be an arena: "), (["--mode", "coop"], "Co-op plays Descent")]
)
def test_a_maze_that_cannot_be_played_is_refused_with_its_cause(flags, cause, tmp_path, capsys):
    (tmp_path / "bare.json").write_bytes(dump_level(drawn("#S X#")))
    assert main(["party", "--maze", str(tmp_path / "bare.json"), *flags]) == 2
    assert cause in capsys.readouterr().err


def test_recording_over_the_players_data_is_refused_before_a_window_opens(home, capsys):
    home.mkdir()
    assert main(["party", "--record", str(home / "saves.db")]) == 2
    assert "your own data" in capsys.readouterr().err
