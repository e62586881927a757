"""The monkey's moves with a purpose, which reach the scenes that chance alone would not.

An errand starts from the main menu, and is a generator: the monkey flails about wherever it yields.
That may take it anywhere, so each step afterwards is tried only if it is still on offer.
"""

from dataclasses import replace

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.descent.run.draft import Hand
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.charm import MAX_CHARMS
from game.rules.charms.catalogue import CHARMS
from game.rules.level import Difficulty
from game.rules.scoring import Stars
from game.rules.state import IDLE
from game.sessions.party.coop import new_coop_game
from game.sessions.party.rounds import CupSession
from game.sessions.run.collection import won_mark
from game.storage.saved_games import SavedGame, Scorecard
from game.ui.input.actions import Action, Device
from game.ui.input.bindings import bound
from game.ui.scenes.bestiary.foes import FOES
from tests.endurance.flailing import SEATS, Flailing
from tests.support import party, rush
from tests.support.driver import Keyboard
from tests.support.saves import run_at
from tests.support.sharing import QUICK
from tests.support.twins import press_together

PAGES = [
    *([name] for name in ("New game", "Saved games", "Levels", "High scores", "Enter a seed", "How to play")),
    *([name] for name in ("Charms", "Past runs", "Looks", "Bestiary", "Watch the opening", "The Trials")),
    *(["Settings", name] for name in ("Screen and sound", "Assists")),
    ["Settings", "Controls", "Remap keys and buttons"],
    ["New game", "Start"],
    ["Daily maze"],
    ["My levels", "Make a pack", "Add a level"],
]
WORKSHOP_PAGES = [
    *([name] for name in ("New maze", "Remix", "Open", "Save as", "Export")),
    *(["Details", name] for name in ("Charms", "Medals", "Speeds and rules")),
    ["Watch an algorithm", "A* search"],
]
WAYS_FROM_RUSH = [
    ["RETURN"],
    ["DOWN", "RETURN", "RETURN"],
    *(["UP", *["RIGHT"] * n, "RETURN"] for n in range(3)),
]
POST = "a.pack", "a.challenge", "a.level", "a.replay"
_WAITS = "loading", "wait", "open"
_BETWEEN_LEVELS = *_WAITS, "opening", "shaft", "pick", "news", "highlight", "standings", "initials"


class Errands(Flailing):
    # Menus

    def visit(self, way):
        if "Saved games" in way:
            self.app.profile.saved_games.save(run_at(2, seed=1))
            self.app.profile.saved_games.save(run_at(2, seed=2))
            self.look_again()
        self.app.profile.met.add({won_mark(0), *self.random.sample([foe.key for foe in FOES], 2)})
        self.app.profile.bests.add_stars(DESCENT.origin(1, 7), Stars.ESCAPE)
        for label in way:
            self.go(label)
            self.frames(3)
            yield

    def change_language(self):
        for label in self.random.sample(["Language", "Larger text"], self.random.randint(1, 2)):
            self.go("Settings")
            self.go(label)
            self.key("ESCAPE")
        yield

    def tinker(self, way):
        """With no `way`: dig a cell, put a lantern there, and ask for its number."""
        self.go("Workshop")
        self.keys(*["TAB"] if way else ["RETURN", "3", "RETURN", "RETURN"])
        yield
        for label in way:
            self.go(label)
            yield

    def remix(self):
        self.go("Workshop")
        self.key("TAB")
        self.go("Remix")
        self.keys("DOWN", *["RIGHT"] * self.random.randrange(3), "UP", "RETURN")
        while self.name == "workshop" and self.scene.editor.task:
            self.scene.editor.task.job.advance(1)
            self.frames()
        yield
        if self.name == "workshop":
            self.key("TAB")
            self.go(self.random.choice(["Play as a Rush", "Play in a party"]))
            yield from self.hold_a_cup() if self.name == "lobby" else self.rush_on()

    def open_post(self, name):
        """Each of a friend's levels is won by running right."""
        self.drop(self.folder / name)
        self.wait_for()
        yield
        self.key("RIGHT" if self.name == "replay" else "RETURN")
        if self.name == "level":
            self.follow(QUICK)
        yield
        if self.go("Share") or self.go("Send one back"):
            yield
        if self.go("Save a GIF") or self.go("Save") or self.go("Save a challenge"):
            yield
            self.wait_for("ask")

    # Campaigns

    def set_out(self):
        """A new player's way, through the opening and the shaft."""
        self.go("Play")
        for scene in ("opening", "shaft", "level"):
            self.wait_for(scene)
            yield

    def resume(self, game):
        self.app.profile.saved_games.save(game)
        self.look_again()
        self.go("Continue")

    def look_again(self):
        """The menu reads the saved games whenever it comes to the top."""
        self.go("Settings")
        self.key("ESCAPE")

    def run_at(self, number, lives=3, charms=None):
        count = self.random.randint(0, MAX_CHARMS) if charms is None else charms
        names = " ".join(self.random.sample(list(CHARMS), count))
        return run_at(number, lives, 1000 * number, names, self.random.randrange(1000))

    def draft(self, number, charms):
        """A pick comes before an odd level, and a fork before most others. Six charms make a pick a trade."""
        game = self.run_at(number, charms=charms)
        hand = Hand(game.draft.hand(0).charms, game.draft.hand(0).picks_made - number % 2)
        self.resume(replace(game, draft=replace(game.draft, hands=(hand,), last_fork=0)))
        yield
        yield from self.play_on()

    def descend(self, number=None):
        self.resume(self.run_at(number or self.random.randint(1, DESCENT.last_story_level)))
        yield from self.play_on()

    def lose(self, campaign):
        """The last life."""
        number = self.random.randint(1, 5)
        classic = SavedGame(CLASSIC.origin(number, self.random.randrange(1000)), Scorecard(1, 5000))
        self.resume(classic if campaign is CLASSIC else self.run_at(number, lives=1))
        if self.wait_for("level"):
            self.follow((*self.scene.session.deal.proof[:12], *[IDLE] * 1500))
        yield
        self.wait_for("game-over" if campaign is CLASSIC else "run-summary")
        yield

    def come_back(self):
        """To a game of an earlier edition."""
        self.resume(SavedGame(replace(DESCENT, edition=1).origin(3, 7), Scorecard(2)))
        yield
        yield from self.play_on()

    def finish_the_story(self, campaign):
        number = campaign.last_story_level
        classic = SavedGame(CLASSIC.origin(number, 7), Scorecard(3, 5000))
        self.resume(classic if campaign is CLASSIC else run_at(number, score=5000))
        if self.wait_for("level"):
            self.follow(self.scene.session.deal.proof)
        self.wait_for("win")
        self.frames(30)
        self.go("Into the daylight")
        yield
        if self.name == "climb-card":
            self.frames(40)
            self.key(self.random.choice(["RETURN", "ESCAPE", "ESCAPE"]))
            yield from self.play_on()
        if not self.wait_for("ending", "victory"):
            self.must_get_out()
            self.plug_four()
            self.go("Watch the ending")
        if self.name == "climb-card":
            self.frames(40)
            self.key("ESCAPE")
        yield

    def play_on(self):
        """A level's proof, which chance alone would never match. Wild dashes may lead it astray."""
        if self.wait_for("level") and (proof := self.scene.session.deal.proof):
            half = len(proof) // 2
            wild = (each._replace(action=self.random.random() < 0.05) for each in proof[half:])
            self.follow(self.random.choice([proof, proof, (*proof[:half], *wild), proof[:half]]))
        if self.name == "level":
            self.key("ESCAPE")
        yield
        if self.go("Next level"):
            yield

    def look_at_the_map(self):
        self.go("Start Classic") or self.go("Continue Classic")
        if self.wait_for("level"):
            self.key(bound(self.app.settings, Action.MAP, Device.KEYBOARD)[0])
        yield

    def go_rushing(self, way):
        self.go("Rush")
        yield
        for name in way:
            self.key(name)
            if name == "RETURN":
                yield
        yield from self.rush_on()

    def rush_on(self):
        """Chance alone would never score, so the computer plays the first part of a run unseen."""
        if self.wait_for("level") and self.scene.run.level.rules.is_timed and self.scene.session.seats == 1:
            rush.play_out(self.scene.run, ticks_to_leave=self.random.randrange(5, 300))
            self.mash_until_it_ends()
            yield

    # Parties

    def throw_a_party(self):
        """Some of the four sit down, to any mode and any options."""
        self.go("Party")
        self.keys(*["RIGHT"] * self.random.randrange(4))
        self.sit_down(self.random.randint(1, SEATS))
        yield
        self.choose_options()
        yield
        if self.wait_for("level"):
            self.mash_until_it_ends(computers=self.random.randrange(SEATS))
            yield

    def cooperate(self):
        """Four players, each with picks to make. The computer steers for them, to a win or a lost run."""
        difficulty = self.random.choice(list(Difficulty))
        game = new_coop_game(self.random.randrange(1000), difficulty)
        origin = replace(game.origin, number=self.random.choice([2, 3, 4, 5, 6, 8, 9, 15]))
        self.app.profile.saved_games.save(replace(game, origin=origin, scorecard=Scorecard(1)))
        self.go("Party")
        self.key("RIGHT")
        self.sit_down(SEATS)
        self.key("RETURN")
        yield
        if self.wait_for("level"):
            self.mash_until_it_ends(computers=self.random.choice([1, SEATS, SEATS]), presses=250)
            self.press_pad("start")
            yield
            self.go("Next level") or self.go("Carry on")
            yield

    def hold_a_cup(self):
        """It is cut to two wins, and the first flame is handed a train at the end of each turn."""
        self.go("Party")
        self.sit_down(SEATS)
        self.choose_options()
        stops = {"highlight", "standings", "pick", "champion"}
        while self.wait_for("level", *stops):
            if self.name in stops:
                stops.remove(self.name)
                yield
            elif isinstance(session := self.scene.session, CupSession) and len(session.cup.rounds) < 8:
                session.cup.wins_needed = 2
                party.deliver_and_end_turn(self, moths=self.random.randint(1, 30))
            else:
                return

    def sit_down(self, count):
        for pad, _is_mapped in self.pads[:count]:
            press_together(self, [pad], "a")

    def choose_options(self):
        if self.go("Options"):
            self.keys(*self.random.choices(["DOWN", "RIGHT"], k=self.random.randrange(20)))
            self.press_pad("right")
            self.keys("ESCAPE", "RETURN")

    # Steps that several errands take

    def mash_until_it_ends(self, computers=0, presses=100):
        """Chance alone would pause a round too often for it ever to end. Computers steer so many seats."""
        for seat in range(min(computers, self.scene.session.seats) * (self.scene.session.seats > 1)):
            self.scene._computers[seat] = ComputerPlayer(self.scene.run.level, seat, Strength.FIERCE)
        for _press in range(presses):
            if self.name != "level":
                return
            self.press_pad(self.random.choice(["a", "b", "up", "down", "left", "right"]))

    def wait_for(self, *names):
        """Any of the pads presses on through the scenes between levels. Returns whether it got there."""
        for _press in range(400):
            is_level_ending = self.name == "level" and self.scene.run.is_over
            if not is_level_ending and (self.name in names or self.name not in _BETWEEN_LEVELS):
                break
            self.plug_four()
            if self.name in (*_WAITS, "level"):
                self.press_pad("l3")
                continue
            self.game.stack.apply(self.scene.update(1))  # each waits for the mashing to stop
            self.press_pad(self.random.choice(["a", "a", "a", "right"]))
        return self.name in names and not (self.name == "level" and self.scene.run.is_over)

    def follow(self, commands):
        """One command a tick, by whichever keys are bound."""
        self.app.change_settings(speed_percent=100, keep_running=False)
        scene = self.scene
        for command in commands:
            actions = [Action[way.name] for way in command.held]
            actions += [Action.ITEM] * command.action + [Action.BLAZE] * command.blaze
            names = [bound(self.app.settings, action, Device.KEYBOARD)[0] for action in actions]
            for is_down in (True, False):
                for name in names:
                    Keyboard().set(name, is_down)
            self.frame((1 - scene._clock.blend) / 60)
            if self.name != "level" or scene.run.is_over:
                break
            while scene.view.burns.is_stopped:  # no tick would take the next command
                self.frame(1 / 240)
        self.wait_for("initials")
