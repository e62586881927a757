"""Looks at the real pixels around a place in the maze."""

import numpy
import pygame

from game.ui.draw.sprites import sprite


def patch(driver, spot, cells=0.5):
    camera = driver.scene.view.camera
    box = pygame.Rect(0, 0, camera.cell * cells, camera.cell * cells)
    box.center = camera.to_screen(spot)
    return pygame.surfarray.array3d(driver.app.window.surface.subsurface(box)).reshape(-1, 3).astype(int)


def shows(driver, spot, colour, cells=0.5):
    return bool((abs(patch(driver, spot, cells) - colour).sum(axis=1) < 60).any())


def shows_sprite(driver, spot, name, cells):
    """Whether most of a sprite's solid pixels are there. A pose or a mood moves the rest."""
    camera = driver.scene.view.camera
    image = sprite(name, round(camera.cell * cells))
    colours, solid = pygame.surfarray.array3d(image), pygame.surfarray.array_alpha(image) > 250
    box, bob = image.get_rect(center=camera.to_screen(spot)), camera.cell // 20

    def likeness(down):
        seen = pygame.surfarray.array3d(driver.app.window.surface.subsurface(box.move(0, down)))
        return numpy.mean(abs(seen.astype(int) - colours).sum(axis=2)[solid] < 90)

    return max(map(likeness, range(-bob, bob + 1))) > 0.45
