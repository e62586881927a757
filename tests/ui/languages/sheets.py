"""Takes the tour in one language, prints its faults, and saves contact sheets with those ringed in red."""

import argparse
import math
import os
import tempfile
from collections import Counter
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1")

import pygame
import pytest

from game.language import LANGUAGES
from game.ui.draw import theme
from tests.support.language import PSEUDO
from tests.ui.languages.routes import ROUTES
from tests.ui.languages.tourist import SIZES, Tour

_COLUMNS, _ROWS = 2, 2
_MOST_OF_A_SCENE = 2  # unless some routes are asked for
_FRESH_LINES = 4  # with fewer, a screen is much like one that is on a sheet already


class Photographer(Tour):
    paints = True

    def __init__(self, monkeypatch, options):
        self._wanted, self._faults_only = (SIZES[options.wide], options.larger), options.faults
        self.pictures, self._taken, self._shown = [], Counter(), set()
        self._most = math.inf if options.routes else _MOST_OF_A_SCENE
        super().__init__(monkeypatch, options.code)

    def note(self, name, draw, size, larger, lines, faults):
        known = len(self.faults)
        super().note(name, draw, size, larger, lines, faults)
        fresh = {line.words for line in lines} - self._shown
        is_fresh = len(fresh) >= _FRESH_LINES and self._taken[name] < self._most
        is_new = (size, larger) == self._wanted and (not self._taken[name] or is_fresh)
        if len(self.faults) > known if self._faults_only else is_new:
            self._taken[name] += 1
            self._shown |= fresh
            (picture := pygame.Surface(size, 0, 32)).fill(theme.NIGHT)
            for fault in self.reader.read(draw, picture)[1]:
                pygame.draw.rect(picture, theme.RED, fault.line.box.inflate(6, 6), 1)
            self.pictures.append(picture)


def main():
    parser = argparse.ArgumentParser("python -m tests.ui.languages.sheets", description=__doc__)
    parser.add_argument("code", choices=[*LANGUAGES, PSEUDO], help=f"{PSEUDO} is the long, made-up one")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--larger", action="store_true", help="with larger text")
    parser.add_argument("--wide", action="store_true", help="at 1280x720, not 800x600")
    parser.add_argument("--faults", action="store_true", help="only the screens with a fault, at any size")
    parser.add_argument("--routes", nargs="+", choices=[route.__name__ for route in ROUTES])
    options = parser.parse_args()
    with pytest.MonkeyPatch.context() as monkeypatch, tempfile.TemporaryDirectory() as folder:
        tour = Photographer(monkeypatch, options)
        tour.take(
            [each for each in ROUTES if each.__name__ in (options.routes or [each.__name__])], Path(folder)
        )
    print(*tour.faults.values(), sep="\n")
    options.folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(tour.pictures), _COLUMNS * _ROWS):
        path = options.folder / f"{options.code}-{first // (_COLUMNS * _ROWS) + 1:02}.jpg"
        pygame.image.save(_sheet(tour.pictures[first : first + _COLUMNS * _ROWS]), path)
        print(path)


def _sheet(pictures):
    width, height = (max(each.size[axis] for each in pictures) + 4 for axis in (0, 1))
    (sheet := pygame.Surface((_COLUMNS * width, -(-len(pictures) // _COLUMNS) * height))).fill(theme.FAINT)
    sheet.blits(
        (each, (place % _COLUMNS * width, place // _COLUMNS * height)) for place, each in enumerate(pictures)
    )
    return sheet


if __name__ == "__main__":
    main()
