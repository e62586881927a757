"""The Gymnasium environment beside ALE's Ms. Pac-Man: `pip install -e ".[bench]"`.

The profile of `step` is flat, with no line over 2%, and a larger cache of searches gains nothing.
"""

import time

from game import api
from tests.benchmarks.measure import Row, best_seconds

TURNS, STEPS_PER_TURN = 10, 1000
STEPS = TURNS * STEPS_PER_TURN
DESCENT = "game.gym:Labyrun/Descent-v0"


def random_play(env, seed_of_reset=None):
    """Yields the CPU seconds of each turn. Every reset counts but the first."""
    env.reset(seed=0)
    env.action_space.seed(0)
    while True:
        started = time.process_time()
        for _ in range(STEPS_PER_TURN):
            _, _, terminated, truncated, _ = env.step(env.action_space.sample())
            if terminated or truncated:
                env.reset(seed=seed_of_reset)
        yield time.process_time() - started


def gym():
    import gymnasium

    def descent(**options):
        return gymnasium.make(DESCENT, level=9, ticks_per_step=4, **options)

    ale = gymnasium.make("ale_py:ALE/MsPacman-v5")  # four frames a step
    players = {
        "ALE": random_play(ale),
        "Descent 9, a new maze at each reset": random_play(descent()),
        "Descent 9, one proven maze": random_play(descent(), seed_of_reset=0),
        "Descent 9, a new proven maze at each reset": random_play(descent(prove=True)),
        "Rush, a new arena at each reset": random_play(gymnasium.make("game.gym:Labyrun/Rush-v0")),
    }
    # Taking turns, so that a busy spell on the machine falls on all alike.
    turns = [[next(player) for player in players.values()] for _ in range(TURNS)]
    theirs, *ours = (STEPS / sum(seconds) for seconds in zip(*turns, strict=True))
    yield Row("ALE's Ms. Pac-Man", theirs, "steps a second")
    for place, (what, rate) in enumerate(zip(list(players)[1:], ours, strict=True)):
        target = {} if place else {"at_least": 2}
        yield Row(f"{what} ({rate:,.0f} a second)", rate / theirs, "times ALE's", **target)

    match = api.start("descent", level=9, seed=0, lives=99)
    for way in ("up", "down", "left", "right") * 5000:
        match.step(way)
    assert match.observe()["tick"] == 20_000
    clone, ales = best_seconds(match.clone, ale.unwrapped.clone_state, calls=100)
    yield Row(f"A clone after 20,000 ticks ({clone * 1e6:.1f} µs)", clone / ales, "times ALE's", at_most=1)
