"""A seeded monkey at the real loop: `python -m tests.endurance.monkey [--frames N] [--seed S]`.

Chance alone would never win a level, so now and then the monkey plays a level's proof.
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from multiprocessing import Pool
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.sessions.rush import RushSession
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from game.ui import wiring
from game.ui.input.actions import Action, Device
from game.ui.input.bindings import bound
from game.ui.workshop.scenes.browse import BrowseScene
from tests.support.driver import Driver, Keyboard
from tests.support.party import shorten_rounds
from tests.support.rush import play_out, shorten
from tests.support.twins import press_together

FRAMES_PER_LIFE = 5000
STARTS = [None, (CLASSIC, 2), (DESCENT, 4), (CLASSIC, 30), (DESCENT, 30), (CLASSIC, 13), (DESCENT, 20)]
MOST_PADS = 5  # one more than there are seats
EXITS = ("Quit to menu", "Leave this maze", "Back to the lobby", "Don’t save")
KEYS = [
    *["RETURN", "DOWN", "UP", "LEFT", "RIGHT"] * 5,
    *["ESCAPE", "SPACE", "TAB"] * 2,
    "BACKSPACE",
    "F3",
    "F11",
]
KEYS += [*"WASDHEQXZYPFR", "EQUALS", "MINUS", "SLASH", "PERIOD", "KP_2", "KP_6", "UNKNOWN"]
SIZES = [
    (1, 1),
    (2, 300),
    (300, 2),
    (37, 23),
    (160, 120),
    (320, 240),
    (321, 241),
    (400, 300),
    (640, 200),
    (640, 480),
]
TEXTS = ["a", "Z", "7", "-", "é", "ß", "字", "\0", "\xad", "/", "..", " ", "<b>", "9" * 120]
PASTES = ["", "7", "字\n" * 3000, "labyrun rush --zone abyss --seed -1 --edition 2", "labyrun play --seed 3"]
WAYS_FROM_RUSH = [
    ["RETURN"],
    ["DOWN", "RETURN", "RETURN"],
    *(["UP", *["RIGHT"] * n, "RETURN"] for n in range(3)),
]
FILES = {
    "maze.txt": b"#####\n#S  #\n# # #\n#  E#\n#####\n",
    "walled.txt": b"0 1 0\n",
    "junk.png": b"\x89PNG\r\n\x1a\n??",
}
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
]


def every_scene():
    return {scene.name for table in wiring.SCENE_TABLES for scene in table().values()}


class Monkey(Driver):
    def __init__(self, seed, folder):
        self.random, self.folder, self.seen, self.pads = random.Random(seed), folder, Counter(), []
        super().__init__(size=(320, 240))

    def frames(self, count=1):
        for _ in range(count):
            if self.game.is_running:
                self.game.frame(self.random.choices([1 / 60, 1 / 144, 1 / 20, 0, 5], [80, 5, 12, 2, 1])[0])
                self.seen[self.name] += 1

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
            self.party_on: 10,
            self.go_rushing: 0.4,
            self.rush_on: 10,
            self.paste: 1,
            self.must_get_out: 0.3,
        }
        self.random.choices(list(moves), list(moves.values()))[0]()
        self.frames()

    def key(self, name):
        for is_down in (True, False):
            Keyboard().set(name, is_down)
        self.frames()

    def tap_key(self):
        self.key(self.random.choice(KEYS))

    def toggle_key(self):
        Keyboard().set(
            self.random.choice(KEYS), self.random.random() < 0.4, self.random.choice([0, 0, pygame.KMOD_ALT])
        )

    def wander(self):
        """Take any entry of a menu, each as likely as the next."""
        if hasattr(self.scene, "entries") and self.labels():
            for _ in range(self.random.randrange(len(self.labels()))):
                self.key("DOWN")
            self.key("RETURN")

    def use_pad(self):
        if self.pads:
            pad, is_mapped = self.random.choice(self.pads)
            pad.axis(
                self.random.randrange(6 if is_mapped else 2),
                self.random.choice([0, 0, self.random.uniform(-1, 1)]),
            )
            if not is_mapped:
                pad.hat(self.random.randrange(16))
            self.random.choice([pad.press, pad.release])(self.random.randrange(15 if is_mapped else 10))

    def plug_or_pull(self):
        if len(self.pads) > self.random.randrange(MOST_PADS + 1):
            self.pads.pop(self.random.randrange(len(self.pads)))[0].detach()
        else:
            is_mapped = self.random.random() < 0.6
            self.pads.append((self.plug(mapped=is_mapped, held=[0] * self.random.randrange(2)), is_mapped))

    def use_twins(self):
        mapped = [pad for pad, is_mapped in self.pads if is_mapped]
        if len(mapped) > 1:
            name = self.random.choice(["a", "b", "start", "down", "right"])
            press_together(self, self.random.sample(mapped, 2), name, self.random.randrange(3))

    def throw_a_party(self):
        """Four pads, of which some sit down."""
        self.must_get_out()
        if self.name != "menu":
            return
        self.hands = Keyboard()
        self.choose("Party")
        for _ in range(self.random.randrange(3)):
            self.key("RIGHT")
        self.pads = [(self.plug(), True) for _ in range(4)]
        for pad, _ in self.pads[: self.random.randint(1, 4)]:
            press_together(self, [pad], "a")
        self.key("RETURN")

    def party_on(self):
        """Chance alone would pause a round too often for it ever to end."""
        if self.name == "pause" and self.scene._session.seats > 1:
            self.frames(10)
            self.key("RETURN")
        elif self.name == "level" and self.scene.session.seats > 1:
            for _ in range(20):
                self.use_pad()
                self.frames(4)

    def go_rushing(self):
        """To any of the screens round Rush, or straight into it."""
        self.must_get_out()
        if self.name == "menu":
            self.hands = Keyboard()
            self.choose("Rush")
            for name in self.random.choice(WAYS_FROM_RUSH):
                self.key(name)

    def rush_on(self):
        """Chance alone would never score, so the computer plays the rest of the run."""
        if self.name == "level" and isinstance(self.scene.session, RushSession):
            play_out(self.scene.run, ticks_to_leave=5)
            self.frames(100)

    def paste(self):
        pygame.scrap.put_text(self.random.choice(PASTES))
        pygame.key.set_mods(pygame.KMOD_CTRL)
        self.key("V")
        pygame.key.set_mods(0)

    def use_mouse(self):
        at = tuple(self.random.randint(-5, side + 5) for side in self.app.window.size)
        buttons = [self.random.random() < 0.3 for _ in range(3)]
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=buttons)
        kind = self.random.choice(
            [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL]
        )
        self.post(
            kind, pos=at, button=self.random.choice([1, 1, 1, 1, 2, 3, 6]), x=0, y=self.random.randint(-3, 3)
        )

    def type_something(self):
        self.type(self.random.choice(TEXTS))

    def wait(self):
        self.frames(self.random.randrange(40))

    def resize(self):
        self.app.window._window.minimum_size = (1, 1)  # some window managers ignore the minimum
        self.app.window.resize(self.random.choice(SIZES))

    def disturb(self):
        self.post(self.random.choice([*WINDOW_EVENTS, pygame.KEYMAPCHANGED]))
        self.frames(self.random.randrange(5))
        self.post(pygame.WINDOWRESTORED)

    def drop_file(self):
        self.post(pygame.DROPFILE, file=str(self.folder / self.random.choice([*FILES, "missing", "."])))

    def let_go(self):
        while self.pads:
            self.pads.pop()[0].detach()
        for name in sorted(set(KEYS)):
            Keyboard().set(name, False)
        self.post(pygame.WINDOWRESTORED)
        self.frames(12)

    def play_a_level(self):
        """From a fresh start: to the end, or for one step and then into a hunter's arms."""
        if self.name != "level" or self.random.random() < 0.8:
            return
        self.let_go()
        if self.name == "level":
            self.key("ESCAPE")
        if self.name != "pause" or not (proof := self.scene._session.deal.proof):
            return
        self.app.change_settings(speed_percent=100, keep_running=False)
        self.hands = Keyboard()
        self.choose("Restart")
        if self.name == "ask":
            self.choose("Give up")
        if self.name != "level":
            return
        run = self.scene.run
        for command in (
            proof if self.random.random() < 0.6 else proof[:12] + (proof[0]._replace(held=()),) * 900
        ):
            names = [bound(self.app.settings, Action[way.name], Device.KEYBOARD)[0] for way in command.held]
            if command.blaze:
                names.append(bound(self.app.settings, Action.BLAZE, Device.KEYBOARD)[0])
            for is_down in (True, False):
                for name in names:
                    Keyboard().set(name, is_down)
            self.game.frame((1 - self.scene._clock.blend) / 60)
            self.seen[self.name] += 1
            if run.is_over or self.name != "level":
                break
        self.frames(60)

    def must_get_out(self):
        """Whatever has been remapped, going back and taking the way out on offer reaches the main menu."""
        self.let_go()
        start = self.name
        for _ in range(200):
            if self.name in ("menu", None):
                return
            labels = self.labels() if hasattr(self.scene, "entries") else []
            if exits := [label for label in labels if label in EXITS]:
                self.key("RETURN" if labels[self.scene.menu.chosen] == exits[0] else "DOWN")
            else:
                self.key("ESCAPE")
        raise AssertionError(f"no way out from {start}: stuck in {self.name}")


def live(seed):
    """One player's folder, used over as many launches as it takes. Returns the frames spent in each scene."""
    seen, enter = Counter(), BrowseScene._enter
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, content in FILES.items():
            (folder / file).write_bytes(content)
        if start := STARTS[seed % len(STARTS)]:
            campaign, number = start
            game = SavedGame(campaign.origin(number, seed), Scorecard(lives=1 + seed // 2 % 2))
            Profile(folder).saved_games.save(game)

        def confined(scene, to):  # or it could save a maze anywhere on the disk
            enter(scene, to if to.is_relative_to(folder) else folder)

        with (
            mock.patch.dict(os.environ, LABYRUN_HOME=name),
            mock.patch.object(BrowseScene, "_enter", confined),
            pytest.MonkeyPatch.context() as patch,
        ):
            shorten_rounds(patch, 240)
            shorten(patch)
            while seen.total() < FRAMES_PER_LIFE:
                with Monkey(f"{seed}/{seen.total()}", folder) as monkey:
                    while monkey.game.is_running and seen.total() + monkey.seen.total() < FRAMES_PER_LIFE:
                        try:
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
