"""A seeded monkey at the real loop: `python -m tests.endurance.monkey [--frames N] [--seed S]`.

Chance alone would never win a level, so now and then the monkey plays a level's proof.
"""

import argparse
import os
import tempfile
from collections import Counter
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from unittest import mock

import pytest

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from game.ui import wiring
from game.ui.scenes.sharing import gif
from game.ui.workshop.scenes.browse import BrowseScene
from tests.endurance.errands import Errands
from tests.endurance.flailing import FILES
from tests.support.party import shorten_rounds
from tests.support.rush import shorten

FRAMES_PER_LIFE = 5000
STARTS = [None, (CLASSIC, 2), (DESCENT, 4), (CLASSIC, 30), (DESCENT, 30), (CLASSIC, 13), (DESCENT, 20)]
NEW_GOAL_LEVELS = 8, 9, 14  # the queen, a beacon and a vigil
STARTS += [(replace(DESCENT, edition=1), 5), *((DESCENT, number) for number in NEW_GOAL_LEVELS)]


def every_scene():
    """But for a bot's, which only the command line opens."""
    return {scene.name for table in wiring.SCENE_TABLES for scene in table().values()} - {"bot"}


class Monkey(Errands):
    def act(self):
        moves = {
            self.tap_key: 30,
            self.wander: 14,
            self.toggle_key: 8,
            self.use_pad: 14,
            self.use_mouse: 12,
            self.type_something: 3,
            self.wait: 3,
            self.resize: 1.5,
            self.plug_or_pull: 1.5,
            self.disturb: 1,
            self.drop_file: 0.2,
            self.play_a_level: 8,
            self.use_twins: 2,
            self.throw_a_party: 0.25,
            self.hold_a_cup: 0.15,
            self.party_on: 10,
            self.go_rushing: 0.4,
            self.rush_on: 10,
            self.see_the_sights: 0.2,
            self.start_a_run: 0.2,
            self.tinker: 0.1,
            self.open_post: 0.3,
            self.paste: 1,
            self.must_get_out: 0.3,
        }
        self.random.choices(list(moves), list(moves.values()))[0]()
        self.frames()


def live(seed):
    """One player's folder, used over as many launches as it takes. Returns the frames spent in each scene."""
    seen, enter, finishes = Counter(), BrowseScene._enter, False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, content in FILES.items():
            (folder / file).write_bytes(content)
        if start := STARTS[seed % len(STARTS)]:
            campaign, number = start
            game = SavedGame(campaign.origin(number, seed), Scorecard(lives=1 + seed // 2 % 2))
            Profile(folder).saved_games.save(game)
            finishes = number == campaign.last_story_level and seed % 2 == 0

        def confined(scene, to):  # or it could save a maze anywhere on the disk
            enter(scene, to if to.is_relative_to(folder) else folder)

        with (
            mock.patch.dict(os.environ, LABYRUN_HOME=name),
            mock.patch.object(BrowseScene, "_enter", confined),
            pytest.MonkeyPatch.context() as patch,
        ):
            shorten_rounds(patch, 240)
            shorten(patch)
            patch.setattr(gif, "SIZE", (96, 54))
            while seen.total() < FRAMES_PER_LIFE:
                with Monkey(f"{seed}/{seen.total()}", folder) as monkey:
                    try:
                        if finishes and not seen:
                            monkey.finish_the_story()
                        elif start and campaign.key == DESCENT.key and not seen:
                            monkey.dash_about()
                        elif not start and not seen:
                            monkey.set_out()
                        while monkey.game.is_running and (seen + monkey.seen).total() < FRAMES_PER_LIFE:
                            monkey.act()
                    except Exception as error:
                        error.add_note(f"The monkey's seed was {seed}.")
                        raise
                seen += monkey.seen
    return seen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1"
    )
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or the pool could not stop its workers
    with Pool() as pool:
        seeds = range(options.seed, options.seed + -(-options.frames // FRAMES_PER_LIFE))
        seen = sum(pool.imap_unordered(live, seeds), Counter())
    missed = sorted(every_scene() - set(seen))
    print(*(f"{frames:9,}  {name}" for name, frames in seen.most_common() if name), sep="\n")
    print(f"{seen.total():,} frames with no error; scenes not reached: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
