"""Plays the real loop, a frame at a time, through real SDL events."""

from functools import wraps
from itertools import count

import pygame

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.custom import prove_if_possible
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.maze.grid import Direction
from game.sessions.games import free_play
from game.sessions.single_level import CustomSession
from game.ui.draw.canvas import Canvas
from game.ui.input.keys import SCANCODES
from game.ui.navigation.destinations import Page, Play
from game.ui.scenes.main_menu.pages import MenuPage
from game.ui.shell.app import App
from game.ui.shell.loop import Game
from game.ui.wiring import scene_for
from tests.support.virtual_pad import VirtualPad

FRAME_SECONDS = 1 / 60
MENU_PATHS = {
    **dict.fromkeys(("New game", "Saved games", "Levels", "High scores", "Classic"), ("Campaigns",)),
    **dict.fromkeys(("Watch the opening", "Watch the ending"), ("Campaigns", "The story")),
    **dict.fromkeys(("Start Classic", "Continue Classic", "Daily maze"), ("Campaigns", "Classic")),
    **dict.fromkeys(("Workshop", "How to play", "The Trials", "My levels"), ("Extras",)),
    **dict.fromkeys(("Charms", "Past runs", "Looks", "Bestiary"), ("Extras", "Collection")),
    "Enter a seed": ("Extras",),
}


def level(number=1, seed=7, campaign=CLASSIC):
    """For `Driver`: straight into a level, as `labyrun play` goes."""
    return lambda app: Play(free_play(app.profile, campaign, campaign.origin(number, seed)))


def without_proof(number, seed=7):
    """A level of Descent, for a test that never wins it. Proving is most of a late level's deal."""

    def deal():
        origin = DESCENT.origin(number, seed)
        return Deal((yield from next_candidate(plan_for(origin), origin, count())), None)

    return lambda app: Play(CustomSession(app.profile, deal()))


def custom(drawn_level):
    return lambda app: Play(CustomSession(app.profile, prove_if_possible(drawn_level)))


class Keyboard:
    """Controls are named by their part in the default layout."""

    KEYS = {
        "confirm": "RETURN",
        "back": "ESCAPE",
        "pause": "ESCAPE",
        "item": "SPACE",
        "blaze": "F",
        "restart": "R",
        "map": "TAB",
        "show": "H",
    }

    def set(self, name, is_down, mod=0):
        scancode = SCANCODES[self.KEYS.get(name, name.upper())]
        kind = pygame.KEYDOWN if is_down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=mod, unicode=""))


class Pad:
    BUTTONS = dict(
        zip(
            [
                "a",
                "b",
                "x",
                "y",
                "select",
                "",
                "start",
                "l3",
                "r3",
                "lb",
                "rb",
                "up",
                "down",
                "left",
                "right",
            ],
            range(15),
            strict=True,
        )
    ) | {"confirm": 0, "item": 0, "back": 1, "blaze": 1, "restart": 4, "map": 2, "show": 3, "pause": 6}

    def __init__(self, device):
        self.device = device

    def set(self, name, is_down):
        (self.device.press if is_down else self.device.release)(self.BUTTONS[name])


def draws_sparingly(method):
    """A test sees only the last picture. So it draws that, a scene's first, and one in `draws_every`."""

    @wraps(method)
    def sparing(driver, *arguments, **options):
        game, undrawn_seconds = driver.game, []
        if driver.draws_every == 1 or "_draw" in vars(game):  # an outer call will draw
            return method(driver, *arguments, **options)

        def catch_up():
            Game._draw(game, sum(undrawn_seconds))
            undrawn_seconds.clear()

        def draw_some(seconds):
            undrawn_seconds.append(seconds)
            if len(undrawn_seconds) == driver.draws_every or game._has_changed_scene:
                catch_up()

        game._draw = draw_some
        try:
            result = method(driver, *arguments, **options)
        finally:
            del game._draw
        if undrawn_seconds and game.is_running:
            catch_up()
            driver.app.window.flip()
        return result

    return sparing


class Driver:
    """`first` may be a function of the App, for a destination that needs one."""

    draws_every = 1  # of the frames within one call; tests/ui/conftest.py raises it

    def __init__(self, first=Page.MENU, size=(800, 600), home=Page.MENU):
        self.app = App()
        self.app.window.resize(size)
        pygame.event.clear()
        self.hands = Keyboard()
        self._pads = []
        first = first(self.app) if callable(first) else first
        self.game = Game(self.app, scene_for, first, home)
        self.frames()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pad in self._pads:
            pad.detach()
        self.app.close()

    @property
    def scene(self):
        return self.game.stack.top

    @property
    def name(self):
        return self.scene.name if self.game.is_running else None

    @draws_sparingly
    def frames(self, count=1):
        for _ in range(count):
            self.game.frame(FRAME_SECONDS)

    def skip(self):
        """The opening or the shaft, with one press. It passes at a pick, and keeps to the plain way."""
        if self.name == "pick" or getattr(self.scene, "fork", None):
            self.tap("down")
            self.tap(*["up"] * (self.name == "shaft"))
            self.game.stack.apply(self.scene.update(1))
            self.tap("confirm")
            self.game.stack.apply(self.scene.update(1))
            return
        self.scene.seconds = max(self.scene.seconds, 1)
        self.tap("confirm")

    @draws_sparingly
    def until(self, name, frames=3000):
        """It skips the opening, picks and the shaft, unless it is waiting for them."""
        for _ in range(frames):
            if self.name == name:
                return
            if self.name in ("opening", "shaft", "pick"):
                self.skip()
            else:
                self.frames()
        raise AssertionError(f"waited for the scene {name}, but it is still {self.name}")

    def plug(self, **options):
        """Plugs in a virtual pad. A mapped one becomes the hands that `tap` uses."""
        pad = VirtualPad(**options)
        self._pads.append(pad)
        self.frames()
        if options.get("mapped", True):
            self.hands = Pad(pad)
        return pad

    @draws_sparingly
    def tap(self, *names):
        for name in names:
            for is_down in (True, False):
                self.hands.set(name, is_down)
                self.frames()

    @draws_sparingly
    def hold(self, name, frames):
        self.hands.set(name, True)
        self.frames(frames)
        self.hands.set(name, False)
        self.frames()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))
        self.frames()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def click(self, units, button=1):
        points_per_unit = self.app.window.size[0] / Canvas(self.app.window.surface).width
        position = tuple(round(each * points_per_unit) for each in units)
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def labels(self):
        return [entry.label for entry in self.scene.entries()]

    def turn_to_page_of(self, label):
        """In the main menu, by the player's own presses."""
        while self.scene.page is not MenuPage.TOP:
            self.tap("back")
        self.choose(*MENU_PATHS.get(label, ()))

    @draws_sparingly
    def point_at(self, label):
        if self.name == "menu" and label not in self.labels():
            self.turn_to_page_of(label)
        wanted = self.labels().index(label)
        while self.scene.menu.chosen != wanted:
            before = self.scene.menu.chosen
            self.tap("down")
            assert self.scene.menu.chosen != before

    @draws_sparingly
    def choose(self, *labels):
        for label in labels:
            self.point_at(label)
            self.tap("confirm")

    @draws_sparingly
    def steer(self, commands):
        """One command a frame, as presses and releases. It waits out a hit-stop."""
        held = set()
        for command in commands:
            wanted = set(command.held)
            for way in sorted(held ^ wanted, key=wanted.__contains__):
                self.hands.set(Direction(way).name.lower(), way in wanted)
            held = wanted
            buttons = ["item"] * command.action + ["blaze"] * command.blaze
            for name in buttons:
                self.hands.set(name, True)
            self.frames()
            for name in buttons:
                self.hands.set(name, False)
            while self.name == "level" and self.scene.view.burns.is_stopped:
                self.frames()
        for way in held:
            self.hands.set(way.name.lower(), False)

    def win(self):
        self.until("level")
        self.steer(self.scene.session.deal.proof)
        self.until("win", frames=240)

    @draws_sparingly
    def get_caught(self):
        """Take one step, then stand still."""
        self.until("level")
        run = self.scene.run
        lost = run.state.lives.lost
        self.steer(self.scene.session.deal.proof[:12])
        for _ in range(6000):
            if run.state.lives.lost > lost or run.is_over:
                break
            self.frames()
        assert run.state.lives.lost > lost, "no hunter came"
        self.frames(55)

    def screenshot(self, path):
        self.frames(20)
        pygame.image.save(self.app.window.surface, path)
