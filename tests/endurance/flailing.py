"""The monkey's aimless moves: any key, pad, click, text or window, at any frame rate."""

import random
from collections import Counter
from dataclasses import dataclass, field

import pygame

from game.formats.level_file import dump_level
from game.formats.replay_file import dump_replay
from game.formats.sharing.challenge_file import dump_challenge
from game.formats.sharing.pack_file import dump_pack
from game.formats.sharing.text_line import to_line
from game.language import _
from game.ui.input.actions import Context
from game.ui.navigation.destinations import Page
from game.ui.shell.placement import SMALLEST_SIZE
from tests.support.driver import MENU_PATHS, Driver, Keyboard
from tests.support.sharing import challenge, pack, sprint
from tests.support.twins import press_together

SEATS = 4
MOST_PADS = SEATS + 1
EXITS = ("Quit to menu", "Leave this maze", "Back to the lobby", "Leave the lobby", "Don’t save")
EXITS += ("Lift the cup",)  # a pad's B only points at it
BUTTONS = [*["a", "up", "down", "left", "right"] * 3, "b", "x", "y", "start", "select", "lb", "rb", "l3"]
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


@dataclass
class Log:
    """Each counts by the class of the scene."""

    frames: Counter = field(default_factory=Counter)
    presses: Counter = field(default_factory=Counter)  # on a pad, with four or more plugged in
    left_by_keys: Counter = field(default_factory=Counter)  # on the way out to the main menu
    left_by_pads: Counter = field(default_factory=Counter)

    def add(self, other):
        for name, counts in vars(self).items():
            counts.update(getattr(other, name))


class Flailing(Driver):
    def __init__(self, seed, folder, log=None, first=Page.MENU, home=Page.MENU):
        self.random, self.folder, self.log, self.pads = random.Random(seed), folder, log or Log(), []
        super().__init__(first, SMALLEST_SIZE, home)

    def frame(self, seconds):
        if self.game.is_running:
            self.log.frames[type(self.scene)] += 1
            self.game.frame(seconds)

    def frames(self, count=1):
        for seconds in self.random.choices([1 / 60, 1 / 144, 1 / 20, 0, 5], [80, 5, 12, 2, 1], k=count):
            self.frame(seconds)

    def labels(self):
        return super().labels() if self.name and hasattr(self.scene, "entries") else []

    def go(self, *labels):
        """By their English, as far as they are on offer. Returns whether all were."""
        for label in labels:
            if self.name == "menu" and _(label) not in self.labels():
                self.go(*MENU_PATHS.get(label, ()))
            if _(label) not in self.labels():
                return False
            for _row in range((self.labels().index(_(label)) - self.scene.menu.chosen) % len(self.labels())):
                self.key("DOWN")
            self.key("RETURN")
        return True

    def keys(self, *names):
        for name in names:
            self.key(name)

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
        if labels := self.labels():
            self.keys(*["DOWN"] * self.random.randrange(len(labels)), "RETURN")

    def press_pad(self, name=None):
        if self.name and (mapped := [pad for pad, is_mapped in self.pads if is_mapped]):
            self.log.presses[type(self.scene)] += len(self.pads) >= SEATS
            press_together(self, [self.random.choice(mapped)], name or self.random.choice(BUTTONS))

    def plug_four(self):
        while len(self.pads) < SEATS:
            self.pads.append((self.plug(), True))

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
        buttons = [self.random.random() < 0.3 for _each in range(3)]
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

    def shrink(self):
        """A large window and the frame meter make every frame dear, so neither stays for long."""
        if self.app.window.is_fullscreen:
            self.key("F11")
        if self.game.meter.is_shown:
            self.key("F3")
        self.app.window.resize(SMALLEST_SIZE)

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
        self.shrink()
        self.frames(12)

    def must_get_out(self):
        """Whatever has been remapped, going back and taking the way out on offer reaches the main menu.

        It is done with the keyboard alone, or with four fresh pads alone.
        """
        self.let_go()
        if by_pads := self.random.random() < 0.5:
            self.plug_four()
        passed = []
        for _press in range(200):
            if self.name is None or (self.name == "menu" and len(self.game.stack.scenes) == 1):
                (self.log.left_by_pads if by_pads else self.log.left_by_keys).update(set(passed))
                return
            passed.append(type(self.scene))
            key, button = self._way_out()
            self.press_pad(button) if by_pads else self.key(key)
        hands = "pads" if by_pads else "keyboard"
        raise AssertionError(f"no way out from {passed[0].name} by {hands}: stuck in {self.name}")

    def _way_out(self):
        """The key and the button that lead further out."""
        if self.name == "pick" and self.scene.cursor == self.scene.view.pass_spot:
            self.frames(45)  # a cup's pick has no way back, and takes a Pass only after a quiet moment
            return "RETURN", "a"
        labels = self.labels()
        if exits := [place for place, label in enumerate(labels) if label in map(_, EXITS)]:
            return ("RETURN", "a") if self.scene.menu.chosen == exits[0] else ("DOWN", "down")
        return "ESCAPE", "start" if self.scene.context is Context.PLAY else "b"
