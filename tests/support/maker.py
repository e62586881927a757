"""A driver for the workshop. All that it makes, it makes by clicks and keys.

A whole level, as `tests/ui/workshop/test_making.py` does it:

    with Maker() as maker:
        maker.draw(picture)  # see LEGEND
        maker.set_number("Lantern", (0, 8), 7)
        maker.set_details(Title="Mine", Zone="The Crypt", Lives="1")
        maker.set_rules({"Hunters’ speed": "80%"})
        maker.choose_charms("magnet")
        maker.take_medals_from_proof()
        maker.status()  # the two findings, once the prover has done
        maker.save("mine")  # returns the path
"""

import re
from itertools import groupby, product
from textwrap import dedent

import pygame

from game.language import _
from game.ui.navigation.destinations import Workshop
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.tools import TOOLS, group_of
from tests.support.driver import Driver

# In the order of placing. "#" is solid, a space or "_" is floor, and a digit is a lantern that needs so many.
LEGEND = {
    **{"L": "Lantern", "V": "Vigil", "B": "Beacon", "A": "Arena", "Q": "Queen", "T": "Thief", "~": "Flood"},
    **{"K": "Key", "m": "Moth", ".": "Spark", "$": "Gem", "%": "Hedge", "x": "Crack", "z": "Sleeper"},
    **{"M": "Minotaur", "F": "Fox", "O": "Owl", "P": "Serpent"},
}
ONE_OF_EACH = ["Start", "Exit", "Moth", "Spark", "Gem", "Gate", "Hammer", "Frost", "Lantern", "Thief", "Key"]
ONE_OF_EACH += ["Minotaur", "Fox", "Owl", "Serpent"]  # all that one level can hold together
_IN_THE_MENU = {"Watch": "Watch an algorithm", "Export": "Export"}


class Maker(Driver):
    """Begins in the workshop, on an empty thin-walled grid of 6 by 4 that has nothing to save."""

    def __init__(self, size=(480, 360)):
        def workshop(app):
            app.change_settings(reduced_motion=True)
            return Workshop()

        super().__init__(workshop, size)
        self.shop, self.editor = self.scene, self.scene.editor
        self.editor.clear(MazeSpec(1, 6, 4))
        self.press("Wall")

    @property
    def level(self):
        return self.editor.draft.level

    def press(self, *labels):
        """Clicks buttons, and first the group of a tool that is not on show."""
        for label in labels:
            if self.scene is self.shop and label in _IN_THE_MENU:
                self.press("More")
                self.choose(_IN_THE_MENU[label])
                continue
            tool = next((each for each in TOOLS if each.name == label and self.scene is self.shop), None)
            if tool and group_of(tool) is not group_of(self.shop.pen.tool):
                self.press(group_of(tool).name)
            self.click(self.scene.buttons.box_of(_(label)).center)

    def pick(self, label):
        self.point_at(label)
        self.click(self.scene.menu._rows[self.labels().index(label)].move(-150, 0).center)

    def click_on(self, spot, button=1):
        self.drag(spot, button=button)

    def drag(self, first, *through, button=1):
        at = self.shop.camera.to_screen(first)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button))
        for at in map(self.shop.camera.to_screen, through):
            buttons = [button == each for each in (1, 2, 3)]
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=buttons))
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def place(self, tool, *spots):
        self.press(tool)
        for spot in spots:
            self.click_on(spot)

    def stroke(self, tool, *spots):
        self.press(tool)
        self.drag(*spots)

    def answer(self, text):
        while self.scene.text:
            self.tap("backspace")
        self.type(text)
        self.tap("confirm")

    def settle(self):
        """The proof goes on without the frames between its steps, which only cost time."""
        while self.editor.task or not self.editor.checks.proving.is_done:
            (self.editor.task.job if self.editor.task else self.editor.checks.proving).advance(1)
        self.frames()

    def status(self):
        self.settle()
        return self.editor.checks.reach.words, self.editor.checks.verdict.words

    # Whole steps of making a level

    def begin(self, width, height, seed=None):
        """Solid ground with a corridor round it or, with a seed, a generated maze of corridors."""
        self.press("New")
        if self.name == "ask":
            self.choose("Don’t save")
        self.set_row("Walls", "Corridors")
        for label, value in {"Width": width, "Height": height, "Seed": seed}.items():
            if value is not None:
                self.choose(label)
                self.answer(str(value))
        self.choose("Begin with an empty grid" if seed is None else "Build it")
        while self.editor.task:
            self.frames()
        self.frames()

    def draw(self, picture):
        """From an empty board. "S" is the start and "X" the exit. Rows may be indented alike."""
        rows = dedent(picture).strip("\n").replace("_", " ").split("\n")
        width = max(map(len, rows))
        signs = {
            (row, col): rows[row].ljust(width)[col] for row, col in product(range(len(rows)), range(width))
        }
        self.begin(width, len(rows))
        self._paint("Corridor", [cell for cell, sign in signs.items() if sign != "#"])
        start, exit_cell = (next((at for at in signs if signs[at] == sign), None) for sign in "SX")
        spare = next(at for at in signs if signs[at] == " " and at not in (self.level.start, self.level.exit))
        self.place("Exit", spare)
        self.place("Start", start)
        self.place("Exit", exit_cell or spare)
        self._paint(
            "Wall", [cell for cell, sign in signs.items() if sign == "#" and self.level.maze.is_open(cell)]
        )
        for cell in (cell for cell, sign in signs.items() if sign.isdigit()):
            self.place("Lantern", cell)
            self.set_number("Lantern", cell, int(signs[cell]))
        for sign, tool in LEGEND.items():
            if cells := [cell for cell in signs if signs[cell] == sign]:
                self._paint(tool, cells) if sign in "m.z" else self.place(tool, *cells)

    def set_number(self, tool, cell, number):
        """A lantern's need, or a hunter's speed."""
        self.place(tool, cell)
        label = self.labels()[0]
        self.set_row(label, f"{number}%" if label == "Speed" else str(number))
        self.tap("confirm")

    def set_row(self, label, value):
        """Steps a menu's row until it reads so."""
        self.point_at(label)
        for way in ("right", "left"):
            seen = set()
            while (now := self.scene.entries()[self.scene.menu.chosen].value) != value and now not in seen:
                seen.add(now)
                if _number_in(now) is not None and _number_in(value) is not None:
                    way = "right" if _number_in(value) > _number_in(now) else "left"
                self.tap(way)
        assert now == value, f"{label} cannot be set to {value}"

    def set_details(self, **values):
        self.press("Details")
        for label, value in values.items():
            if label in ("Title", "Author"):
                self.choose(label)
                self.answer(value)
            else:
                self.set_row(label, value)
        self.tap("back")

    def set_rules(self, values):
        self.press("Details")
        self.choose("Speeds and rules")
        for label, value in values.items():
            self.set_row(label, value)
        self.tap("back", "back")

    def choose_charms(self, *names):
        """Takes each, or gives it up."""
        self.press("Details")
        self.choose("Charms")
        places = {
            each.name: (row, col)
            for row, charms in enumerate(self.scene.rows)
            for col, each in enumerate(charms)
        }
        for name in names:
            self.click(self.scene.grid._boxes[places[name]].center)
        self.tap("back", "back")

    def take_medals_from_proof(self):
        self.settle()
        self.press("Details")
        self.choose("Medals", "Use the proof’s time")
        self.tap("back", "back")

    def set_medals(self, gold, silver, bronze):
        """In seconds."""
        self.press("Details")
        self.choose("Medals")
        for label, seconds in ("Gold", gold), ("Silver", silver), ("Bronze", bronze):
            self.choose(label)
            self.answer(str(seconds))
        self.tap("back", "back")

    def save(self, name):
        self.press("More")
        self.choose("Save as")
        self.answer(name)
        return self.editor.draft.path

    def _paint(self, tool, cells):
        """A stroke for each run along a row."""
        self.press(tool)
        for _key, run in groupby(enumerate(cells), lambda each: (each[1][0], each[1][1] - each[0])):
            first, *others = (cell for _place, cell in run)
            self.drag(first, *others[-1:])


def _number_in(value):
    return float(found[0]) if (found := re.match(r"[\d.]+", value)) else 0 if value == "Off" else None
