"""A driver for the workshop."""

import pygame

from game.ui.workshop.model.maze_spec import MazeSpec
from tests.support.driver import Driver


class Maker(Driver):
    """Begins in the workshop, on an empty grid of 6 by 4 that has nothing to save."""

    def __init__(self, size=(480, 360)):
        super().__init__(size=size)
        self.app.change_settings(reduced_motion=True)
        self.choose("Workshop")
        self.shop, self.editor = self.scene, self.scene.editor
        self.editor.clear(MazeSpec(1, 6, 4))
        self.frames()

    @property
    def level(self):
        return self.editor.draft.level

    def press(self, *labels):
        for label in labels:
            self.click(self.scene.buttons.box_of(label).center)

    def pick(self, label):
        self.click(self.scene.menu._rows[self.labels().index(label)].move(-150, 0).center)

    def click_on(self, spot, button=1):
        camera = self.shop.camera
        self.click([pixels / camera.unit for pixels in camera.to_screen(spot)], button)

    def drag(self, first, last, button=1):
        start, end = map(self.shop.camera.to_screen, (first, last))
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=[button == each for each in (1, 2, 3)])
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def place(self, tool, *spots):
        self.press(tool)
        for spot in spots:
            self.click_on(spot)

    def answer(self, text):
        while self.scene.text:
            self.tap("backspace")
        self.type(text)
        self.tap("confirm")

    def settle(self):
        while self.editor.task or not self.editor.checks.proving.is_done:
            self.frames()
        self.frames()

    def status(self):
        self.settle()
        return self.editor.checks.reach.words, self.editor.checks.verdict.words
