"""The monkey's aimless moves: any key, pad, click, text or window, at any frame rate."""

import random
from collections import Counter

import pygame

from game.formats.level_file import dump_level
from game.formats.replay_file import dump_replay
from game.formats.sharing.challenge_file import dump_challenge
from game.formats.sharing.pack_file import dump_pack
from game.formats.sharing.text_line import to_line
from tests.support.driver import Driver, Keyboard
from tests.support.sharing import challenge, pack, sprint
from tests.support.twins import press_together

MOST_PADS = 5  # one more than there are seats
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
PASTES.append(to_line(dump_challenge(challenge())))
FILES = {
    "maze.txt": b"#####\n#S  #\n# # #\n#  E#\n#####\n",
    "walled.txt": b"0 1 0\n",
    "a.pack": dump_pack(pack()),
    "a.challenge": dump_challenge(challenge()),
    "a.level": dump_level(sprint()),
    "a.replay": dump_replay(challenge().replay),
    "junk.png": b"\x89PNG\r\n\x1a\n??",
}
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
]


class Flailing(Driver):
    def __init__(self, seed, folder):
        self.random, self.folder, self.seen, self.pads = random.Random(seed), folder, Counter(), []
        super().__init__(size=(320, 240))

    def frames(self, count=1):
        for _ in range(count):
            if self.game.is_running:
                self.game.frame(self.random.choices([1 / 60, 1 / 144, 1 / 20, 0, 5], [80, 5, 12, 2, 1])[0])
                self.seen[self.name] += 1

    def key(self, name, mod=0):
        for is_down in (True, False):
            Keyboard().set(name, is_down, mod)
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

    def paste(self):
        pygame.scrap.put_text(self.random.choice(PASTES))
        self.key("V", pygame.KMOD_CTRL)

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
