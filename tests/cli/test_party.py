"""`labyrun party`: its scenes, its recording, and what it refuses."""

import json
import logging

import pytest

from game.cli.main import main
from game.formats.replay_file import read_replay
from game.sessions.passage import OPENING_MARK, zone_mark
from game.storage.profile import Profile
from game.ui.shell.loop import Game
from tests.support.driver import FRAME_SECONDS, Keyboard
from tests.support.party import hurry_countdown


def run_a_second_and_pause(game):
    game.app.window.resize((320, 240))
    for key, has_arrived in (
        ("E", lambda scene: scene.seating.people),
        ("RETURN", lambda scene: scene.name == "level" and scene.run.state.clock > 60),
        ("ESCAPE", lambda scene: scene.name == "pause"),
    ):
        for is_down in (True, False):
            Keyboard().set(key, is_down)
        for _ in range(3000):
            game.frame(FRAME_SECONDS)
            if has_arrived(game.stack.top):
                break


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


def test_recording_over_the_players_data_is_refused_before_a_window_opens(home, capsys):
    home.mkdir()
    assert main(["party", "--record", str(home / "saves.db")]) == 2
    assert "your own data" in capsys.readouterr().err
