"""`labyrun rush`, with the real loop run for a few frames."""

import pytest

from game.cli.main import main
from game.formats.replay_file import read_replay
from game.sessions.rush_arenas import RUSH
from game.ui.shell.loop import Game
from tests.support.driver import Keyboard


@pytest.fixture
def scenes(monkeypatch):
    """Those that a player sees, who runs for a moment and then pauses."""
    seen = []

    def play(game):
        for _ in range(5000):
            game.frame(1 / 60)
            if (name := game.stack.top.name) not in seen:
                seen.append(name)
            if name == "pause":
                return
            if name == "level":
                Keyboard().set("left" if game.stack.top.run.state.clock < 20 else "pause", True)

    monkeypatch.setattr(Game, "run", play)
    return seen


def test_it_plays_any_arena_and_records_a_replay_that_can_be_checked(scenes, tmp_path, capsys):
    path = tmp_path / "mine.replay"
    assert main(["rush", "--zone", "Crypt", "--seed", "5", "--calm", "--record", str(path)]) == 0
    assert scenes[-2:] == ["level", "pause"]
    replay = read_replay(path)
    assert (replay.level.origin, replay.level.hunters) == (RUSH.origin(3, 5), ())
    assert main(["replay", str(path), "--check"]) == 0
    assert '"outcome": "unfinished"' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--edition", "99"], "of Rush, not 99"), (["--record", "."], "it is a folder")]
)
def test_bad_flags_are_refused_before_a_window_opens(scenes, capsys, flags, cause):
    assert main(["rush", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert not scenes
