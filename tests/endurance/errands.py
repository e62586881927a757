"""The monkey's moves with a purpose, which reach the scenes that chance alone would not."""

import pygame

from game.campaigns.catalogue import DESCENT
from game.rules.scoring import Stars
from game.sessions.run.collection import won_mark
from game.sessions.rush import RushSession
from game.ui.input.actions import Action, Device
from game.ui.input.bindings import bound
from tests.endurance.flailing import KEYS, Flailing
from tests.support import party
from tests.support.driver import Keyboard
from tests.support.rush import play_out
from tests.support.sharing import QUICK
from tests.support.twins import press_together

EXITS = ("Quit to menu", "Leave this maze", "Back to the lobby", "Don’t save")
WAYS_FROM_RUSH = [
    ["RETURN"],
    ["DOWN", "RETURN", "RETURN"],
    *(["UP", *["RIGHT"] * n, "RETURN"] for n in range(3)),
]

WORKSHOP_PAGES = [(), ("Remix",), *(("Details", page) for page in ("Charms", "Medals", "Speeds and rules"))]


class Errands(Flailing):
    def throw_a_party(self, seated=None):
        """Four pads, of which some sit down. With the number `seated` given, they begin a cup."""
        self.must_get_out()
        if self.name != "menu":
            return
        self.hands = Keyboard()
        self.choose("Party")
        for _ in range(0 if seated else self.random.randrange(4)):
            self.key("RIGHT")
        self.pads = [(self.plug(), True) for _ in range(4)]
        for pad, _ in self.pads[: seated or self.random.randint(1, 4)]:
            press_together(self, [pad], "a")
        self.choose("Options")
        for _ in range(self.random.randrange(20)):
            self.key(self.random.choice(["DOWN", "RIGHT"]))
        self.key("ESCAPE")
        self.key("RETURN")

    def hold_a_cup(self):
        """Chance alone would never see one through. It stops at the champion, or sooner."""
        self.throw_a_party(seated=4)
        for _ in range(self.random.choice([20, 200, 200])):
            if self.name == "level":
                self.scene.session.cup.wins_needed = 2
                party.deliver_and_end_turn(self, moths=self.random.randint(1, 30))
            elif self.name in ("highlight", "standings", "pick", "loading"):
                self.scene.update(1)  # each waits for the mashing to stop
                press_together(self, [self.random.choice(self.pads)[0]], "a")
            else:
                return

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

    def let_go(self):
        while self.pads:
            self.pads.pop()[0].detach()
        for name in sorted(set(KEYS)):
            Keyboard().set(name, False)
        self.post(pygame.WINDOWRESTORED)
        self.frames(12)

    def play_a_level(self):
        """From a fresh start: to the end, with wild dashes, or for one step and then into a hunter's arms."""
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
        if self.name == "level":
            stands_still = proof[:12] + (proof[0]._replace(held=()),) * 900
            self.follow(self.random.choice([proof, proof, proof, self.with_dashes(proof), stands_still]))

    def dash_about(self):
        """From the menu, with a game saved. Returns the run, which may have come to any end."""
        self.choose("Continue")
        if self.name == "news":
            self.choose("Go on")
        self.until("level")
        run = self.scene.run
        self.follow(self.with_dashes(self.scene.session.deal.proof))
        return run

    def with_dashes(self, proof):
        """The first half gathers a train and gets the goal under way. Then the dashes lead it astray."""
        half = len(proof) // 2
        wild = (each._replace(action=self.random.random() < 0.05) for each in proof[half:])
        return (*proof[:half], *wild)

    def see_the_sights(self):
        """The bestiary or the opening, which lie too deep in the menus for chance."""
        self.must_get_out()
        if self.name == "menu":
            self.hands = Keyboard()
            self.choose(self.random.choice(["Bestiary", "Watch the opening"]))

    def start_a_run(self):
        """By way of the charms found and the past runs. Chance alone would open no depth."""
        self.app.profile.met.add({won_mark(0)})
        self.app.profile.bests.add_stars(DESCENT.origin(1, 7), Stars.ESCAPE)
        for way in (["Charms"], ["Past runs"], ["New game", "Start"]):
            self.must_get_out()
            if self.name == "menu":
                self.hands = Keyboard()
                self.choose(*way)
                self.key(self.random.choice(["RETURN", "RIGHT", "DOWN"]))

    def open_post(self):
        """A friend's files, or the player's own levels. Each of the friend's is won by running right."""
        self.must_get_out()
        if self.name != "menu":
            return
        self.hands = Keyboard()
        if (name := self.random.choice(["a.pack", "a.challenge", "a.level", "a.replay", ""])) == "":
            self.choose("My levels")
            self.frames(3)
            self.choose(self.random.choice(["The Trials", "Make a pack"]))
            return
        self.drop(self.folder / name)
        self.frames(4)
        self.key("RIGHT" if name == "a.replay" else "RETURN")
        if self.name == "level":
            self.app.change_settings(speed_percent=100)
            self.follow(QUICK)

    def tinker(self, way=None):
        """One of the workshop's inner pages."""
        self.must_get_out()
        if self.name == "menu":
            self.hands = Keyboard()
            self.choose("Workshop")
            if way := way if way is not None else self.random.choice(WORKSHOP_PAGES):
                self.tap("tab")
                self.choose(*way)
            else:  # dig a cell, put a lantern there, and ask for its number
                self.tap("confirm", "3", "confirm", "confirm")

    def set_out(self):
        """From a new player's menu, by way of the opening and the shaft, with everything done to both."""
        self.choose("Play")
        for scene in ("opening", "shaft"):
            self.until(scene)
            for move in (self.resize, self.plug_or_pull, self.use_pad, self.use_mouse, self.tap_key) * 3:
                if self.name == scene:
                    move()
                    self.frames()
        self.must_get_out()

    def finish_the_story(self):
        """From the menu, with a game saved at the last level. The ending gets four pads."""
        self.choose("Continue")
        self.until("level")
        self.frames(30)
        self.follow(self.scene.session.deal.proof)
        self.until("win")
        self.frames(30)
        self.choose("Into the daylight")
        self.frames(31)
        self.tap("back")  # past the climb
        self.pads = [(self.plug(), True) for _ in range(4)]
        moves = self.tap_key, self.use_pad, self.use_twins, self.use_mouse, self.resize, self.disturb
        for _ in range(200):
            if self.name in ("initials", "ending", "victory"):
                self.random.choice(moves)()
                self.wait()
        self.must_get_out()

    def follow(self, commands):
        run = self.scene.run
        for command in commands:
            actions = [Action[way.name] for way in command.held]
            actions += [Action.ITEM] * command.action + [Action.BLAZE] * command.blaze
            names = [bound(self.app.settings, action, Device.KEYBOARD)[0] for action in actions]
            for is_down in (True, False):
                for name in names:
                    Keyboard().set(name, is_down)
            self.game.frame((1 - self.scene._clock.blend) / 60)
            self.seen[self.name] += 1
            if run.is_over or self.name != "level":
                break
            while self.scene.view.burns.is_stopped:  # no tick would take the next command
                self.game.frame(1 / 240)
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
