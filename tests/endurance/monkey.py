"""A seeded monkey at the real loop: `python -m tests.endurance.monkey [--lives N] [--seed S] [--jobs J]`.

In each life it runs every errand once, in a drawn order, and flails about along the way.
A life's seed settles all that it does, so `--seed S --lives 1` repeats a failure.
"""

import argparse
import os
import random
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import api, clock_seed, language
from game.bots.messages import Terms
from game.bots.processes import BotProcess
from game.campaigns.catalogue import CLASSIC, DESCENT
from game.ui.navigation.destinations import WatchBot
from game.ui.scenes.main_menu.pages import MenuPage
from game.ui.scenes.sharing import gif
from game.ui.workshop.scenes.browse import BrowseScene
from tests.endurance.errands import PAGES, POST, WAYS_FROM_RUSH, WORKSHOP_PAGES, Errands
from tests.endurance.flailing import FILES, Log
from tests.support import party, rush
from tests.support.bot_files import bot_file, corridor
from tests.support.language import add_pseudo_language
from tests.support.scenes import count_time, every_scene

ERRANDS = [
    *(partial(Errands.visit, way=way) for way in PAGES),
    *(partial(Errands.tinker, way=way) for way in ([], *WORKSHOP_PAGES)),
    *(partial(Errands.open_post, name=name) for name in POST),
    *(partial(Errands.go_rushing, way=way) for way in WAYS_FROM_RUSH),
    *(partial(Errands.draft, number=number, charms=held) for number, held in ((3, 1), (4, 2), (5, 6))),
    *(partial(Errands.lose, campaign=campaign) for campaign in (CLASSIC, DESCENT)),
    *(partial(Errands.finish_the_story, campaign=campaign) for campaign in (CLASSIC, DESCENT)),
    *[Errands.descend, Errands.throw_a_party, Errands.hold_a_cup, Errands.change_language] * 2,
    *(Errands.cooperate, Errands.remix, Errands.come_back, Errands.look_at_the_map),
]


class Monkey(Errands):
    def act(self):
        moves = {
            self.tap_key: 24,
            self.press_pad: 20,
            self.wander: 6,
            self.toggle_key: 8,
            self.use_pad: 14,
            self.use_mouse: 12,
            self.type_something: 3,
            self.wait: 4,
            self.resize: 1,
            self.shrink: 8,
            self.plug_or_pull: 1.5,
            self.disturb: 1,
            self.drop_file: 0.3,
            self.use_twins: 2,
            self.paste: 1,
        }
        self.random.choices(list(moves), list(moves.values()))[0]()
        self.frames()

    def flail(self, moves):
        for _move in range(moves):
            if self.game.is_running:
                self.act()

    def run(self, errand, is_wild=True):
        """At each stop a wild monkey may flail and then go on, or look for the way out there and then."""
        self.plug_four()
        self.press_pad("l3")
        while self.scene.page is not MenuPage.TOP:
            self.key("ESCAPE")
        for _stop in errand(self):
            self.press_pad("l3")  # which does little
            if (chance := self.random.random() if is_wild else 1) < 0.1:
                break
            self.flail(self.random.choice([3, 10, 30]) if chance < 0.4 else 0)
            if not self.game.is_running:
                return
        self.flail(self.random.choice([0, 5, 20, 80]) * is_wild)
        self.must_get_out()


@contextmanager
def playground(seed):
    """A player's folder, which is all that the monkey can write to. Rounds are short, and time is counted."""
    enter, dice = BrowseScene._enter, random.Random(seed)
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        folder = Path(name)
        for file, content in FILES.items():
            (folder / file).write_bytes(content)
        patch.setenv("LABYRUN_HOME", name)
        patch.setattr(
            BrowseScene, "_enter", lambda scene, to: enter(scene, to if to.is_relative_to(folder) else folder)
        )
        party.shorten_rounds(patch, 240)
        rush.shorten(patch, 2400)  # the fever takes the last 1,800
        patch.setattr(gif, "SIZE", (96, 54))
        add_pseudo_language(patch)
        patch.setattr(clock_seed, "time", SimpleNamespace(time_ns=lambda: dice.randrange(10**9)))
        rush.set_day(patch, rush.DAY)
        count_time(patch, 0.002)  # little is dealt ahead, since most of it would never be played
        patch.setattr("game.ui.shell.loop._WAITING_FRAME_SECONDS", 1)
        try:
            yield folder
        finally:
            language.speak(language.ENGLISH)


def live(seed, errands, log, is_wild=True):
    """One player's folder, used over as many launches as it takes."""
    errands = list(errands)
    with playground(seed) as folder:
        while errands:
            with Monkey(f"{seed}/{len(errands)}", folder, log) as monkey:
                while errands and monkey.game.is_running:
                    monkey.run(errands.pop(0), is_wild)


def watch_a_bot(seed, log):
    """Only the command line leads there. The bot has a process of its own, so this part may not repeat."""
    with playground(seed) as folder:
        bot = bot_file(folder, 'def move(match):\n    return "right"')
        terms = Terms(bot, api.start(corridor(folder)), 600, 60, is_watched=True)
        with closing(BotProcess(terms)) as process:
            attempt = process.begin(1)
            while not attempt.match:
                process.receive()
            with Monkey(seed, folder, log, WatchBot(process, [1, 2], lambda attempt: None), None) as monkey:
                monkey.plug_four()
                monkey.press_pad("up")
                monkey.flail(monkey.random.choice([0, 30]))
                monkey.must_get_out()


def whole_life(seed):
    """Returns its log, and the traceback of any error."""
    log = Log()
    try:
        live(seed, [Errands.set_out, *random.Random(seed).sample(ERRANDS, len(ERRANDS))], log)
        watch_a_bot(seed, log)
    except Exception:
        return log, traceback.format_exc()
    return log, ""


def report(log):
    """Returns whether any scene was missed."""
    scenes = sorted(every_scene(), key=lambda scene: (-log.frames[scene], scene.__name__))
    print("   frames  presses  left by keys, by pads")
    for scene in scenes:
        print(*(f"{counts[scene]:9,}" for counts in vars(log).values()), f" {scene.__name__}")
    missed = [scene.__name__ for scene in scenes if not log.presses[scene]]
    print(f"{log.frames.total():,} frames; scenes not met with four pads: {', '.join(missed) or 'none'}")
    return bool(missed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lives", type=int, default=36, help="of about 29,000 frames each")
    parser.add_argument("--seed", type=int, default=0, help="of the first life")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SDL_AUDIODRIVER="dummy",
        SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
        SDL_NO_SIGNAL_HANDLERS="1",  # or the pool could not stop its workers
        LANGUAGE="en",
    )
    seeds, total, has_failed = range(options.seed, options.seed + options.lives), Log(), False
    with ProcessPoolExecutor(options.jobs) as pool:
        for seed, (log, error) in zip(seeds, pool.map(whole_life, seeds), strict=True):
            print(f"seed {seed}: {log.frames.total():,} frames, {error or 'no error'}", flush=True)
            total.add(log)
            has_failed |= bool(error)
    return report(total) or has_failed


if __name__ == "__main__":
    raise SystemExit(main())
