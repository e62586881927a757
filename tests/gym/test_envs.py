"""The Gymnasium environments, as docs/gym.md gives them."""

import copy
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from game import api
from game.gym import ACTIONS, PLANES, STATUS
from game.gym.envs import FIRST_DRAWN_SEED, LabyrunEnv
from game.rules.charms.catalogue import ARENA_CHARMS, build_named, with_charms
from game.rules.level import Level
from game.rules.tuning import Tuning
from tests.support.drawn import drawn

MANUAL = (Path(__file__).parents[2] / "docs" / "gym.md").read_text(encoding="utf-8")
DESCENT, RUSH = "game.gym:Labyrun/Descent-v0", "game.gym:Labyrun/Rush-v0"
UP, RIGHT, DASH_RIGHT = 1, 4, 9


def cells(seen, name):
    return np.argwhere(seen["planes"][PLANES.index(name)]).tolist()


def on(level: Level, **options):
    env = LabyrunEnv(lambda seed, prove: api.Match(level, 3), **options)
    env.reset()
    return env


def corridor(picture, **tuning):
    return drawn(picture, has_corridors=True, speed=20, tuning=Tuning(**tuning))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [DESCENT, RUSH])
def test_gymnasiums_own_checks_pass(name):
    check_env(gymnasium.make(name).unwrapped)


def test_a_seed_gives_the_level_of_the_api_every_time():
    env = gymnasium.make(DESCENT, level=2, charms=[ARENA_CHARMS[0].name])
    match = api.start("descent", level=2, seed=7, charms=[ARENA_CHARMS[0].name])
    for _ in range(2):
        assert env.reset(seed=7)[1] == {"seed": 7, "proven": True}
        assert (env.unwrapped.match.run.level, env.unwrapped.match.observe()) == (
            match.run.level,
            match.observe(),
        )
        env.step(UP)


@pytest.mark.parametrize("prove", [False, True])
def test_no_seed_gives_a_new_maze_that_the_api_can_deal_again(prove):
    env, tiles = gymnasium.make(DESCENT, level=4, prove=prove), set()
    env.reset(seed=7)
    for _ in range(2):
        info, seen = env.reset()[1], env.unwrapped.match.observe()
        assert (info["seed"] >= FIRST_DRAWN_SEED, info["proven"], seen["par_ticks"] > 0) == (
            True,
            prove,
            prove,
        )
        assert seen == api.start("descent", level=4, seed=info["seed"], prove=prove).observe()
        tiles.add(tuple(seen["tiles"]))
    assert len(tiles) == 2


@pytest.mark.parametrize(
    ("name", "options"), [*((DESCENT, {"level": n}) for n in (5, 8, 9, 13, 24)), (RUSH, {"zone": "crypt"})]
)
def test_the_arrays_say_what_a_bot_sees(name, options):
    env = gymnasium.make(name, ticks_per_step=None, **options).unwrapped
    env.np_random, dice = np.random.default_rng(1), np.random.default_rng(1)
    env.reset()
    for _ in range(120):
        arrays, _, terminated, _, _ = env.step(dice.integers(1, 5) if dice.random() < 0.9 else DASH_RIGHT)
        seen = env.match.observe()
        assert arrays in env.observation_space
        assert cells(arrays, "flame") == [[int(each + 0.5) for each in seen["player"]]]
        for plane in ("moths", "sparks", "cracks"):
            assert cells(arrays, plane) == seen[plane]
        assert cells(arrays, "goals") == sorted(map(list, set(map(tuple, seen["goals"]))))
        assert [cell for cell in seen["water"] if cell not in cells(arrays, "deadly")] == []
        hunters = {tuple(int(each + 0.5) for each in at) for at in seen["enemies"] if at}
        assert set(map(tuple, cells(arrays, "hunters") + cells(arrays, "harmless"))) == hunters
        if terminated:
            env.reset()
        else:
            row, col = cells(arrays, "flame")[0]
            assert [way for n, way in enumerate(PLANES[:4]) if arrays["planes"][n, row, col]] == (
                env.match.legal_moves()
            )


def test_a_sleeper_leaves_its_plane_for_the_queues():
    level = api.start("rush", seed=1).run.level
    way = level.maze.neighbours(level.start)[0]  # up the middle
    env = on(replace(level, sleepers=(way,)), ticks_per_step=None)
    waiting, woken = env.step(0)[0], env.step(UP)[0]
    assert (cells(waiting, "sleepers"), cells(waiting, "queue")) == ([list(way)], [])
    assert (cells(woken, "sleepers"), cells(woken, "queue")) == ([], [list(way)])


def test_the_reward_is_as_documented():
    env = on(replace(corridor("Smmmm   2X", dash_moths=2), par_ticks=9000), ticks_per_step=None)
    steps = [env.step(DASH_RIGHT if move == 4 else RIGHT) for move in range(9)]
    escape = Tuning.escape_points / 1000
    assert [step[1] for step in steps] == pytest.approx([0.1] * 4 + [-0.2, 0, 0, 0.3, 10 + escape])
    assert [step[2] for step in steps] == [False] * 8 + [True]
    assert (steps[-1][4]["won"], steps[-1][4]["events"]) == (True, ["escaped"])


def test_a_catch_costs_one_and_a_life():
    env = on(corridor("S  M" + " " * 20 + "X", rekindle_ticks=45), ticks_per_step=None)
    seen, reward, terminated, _, _ = [env.step(RIGHT) for _ in range(3)][-1]
    assert (reward, terminated, seen["status"][STATUS.index("lives")]) == (-1, False, pytest.approx(2 / 3))


def test_the_share_of_lives_counts_those_that_a_curse_takes():
    level = with_charms(corridor("S  M" + " " * 20 + "X", rekindle_ticks=45), [build_named(["glass"])])
    env = on(level, ticks_per_step=None)
    seen = [env.step(RIGHT) for _ in range(3)][-1][0]
    assert seen["status"][STATUS.index("lives")] == pytest.approx(1 / 3)


def test_a_flame_that_never_moves_is_truncated():
    env = on(corridor("S X"), max_ticks=12)
    assert [env.step(0)[2:4] for _ in range(3)] == [(False, False), (False, False), (False, True)]
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_changing_an_observation_changes_no_later_one():
    env = on(corridor("S m X"))
    env.step(0)[0]["planes"][:] = 0
    assert cells(env.step(0)[0], "moths") == [[0, 2]]


def test_both_kinds_of_vector_environment_play_alike_through_their_resets():
    played = []
    for mode in ("sync", "async"):
        envs = gymnasium.make_vec(DESCENT, 2, mode, level=4, max_ticks=40)
        envs.reset(seed=7)
        played.append([envs.step(np.array([UP, RIGHT])) for _ in range(12)])
        envs.close()
    assert played[0][9][3].all()
    assert [step[0]["planes"].tobytes() for step in played[0]] == [
        step[0]["planes"].tobytes() for step in played[1]
    ]


def test_a_picture_needs_no_display_and_shows_the_flame_move():
    program = f"""
import gymnasium
env = gymnasium.make({DESCENT!r}, render_mode="rgb_array", ticks_per_step=24)
env.reset(seed=1)
before = env.render()
env.step({UP})
after = env.render()
print(after.shape, after.dtype, before.std() > 10, (before != after).any())
"""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    printed = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    assert printed.endswith("(608, 800, 3) uint8 True True\n")


def test_a_window_shows_every_tick_until_it_is_closed():
    program = f"""
import gymnasium, pygame
from game.ui.shell.window import Window
Window.flip = lambda window: print("shown", pygame.transform.average_color(window.surface)[:3] > (0, 0, 0))
env = gymnasium.make({DESCENT!r}, render_mode="human", ticks_per_step=3)
env.reset()
env.step({UP})
pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
env.step({UP})
env.reset()
env.close()
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert re.findall(r"shown \w+", printed) == ["shown True"] * 4


def test_a_copy_of_an_environment_plays_on_by_itself():
    env = gymnasium.make(DESCENT)
    env.reset()
    twin = copy.deepcopy(env)
    moved = twin.step(UP)[0]["status"]
    assert (env.unwrapped.match.observe()["tick"], list(env.step(UP)[0]["status"])) == (0, list(moved))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gymnasium.make(DESCENT, ticks_per_step=0), "ticks_per_step must be"),
        (lambda: gymnasium.make(DESCENT, level=0), "level must be"),
        (lambda: gymnasium.make(RUSH, zone="attic"), "no zone"),
        (lambda: on(corridor("S X"), render_mode="ansi"), "render_mode is"),
        (lambda: on(corridor("S X")).step(len(ACTIONS)), "an action is"),
        (lambda: on(corridor("S X")).step(-1), "an action is"),
        (lambda: on(corridor("S X")).step("up"), "an action is"),
        (lambda: on(corridor("S X")).step(1.5), "an action is"),
    ],
)
def test_bad_input_names_the_cause(call, cause):
    with pytest.raises(api.InputError, match=cause):
        call()


def test_the_manual_names_every_array():
    assert [name for name in (*PLANES, *STATUS) if f"`{name}`" not in MANUAL] == []


def test_the_manuals_script_learns_to_beat_random_play(capsys):
    script = MANUAL.split("```python\n")[1].split("```")[0]
    exec(script.replace("300, 30", "30, 2").replace("in (1, 2)", "in (1,)"), {})
    random, learnt = map(float, re.findall(r"reward (\S+),", capsys.readouterr().out))
    assert learnt > random + 5
