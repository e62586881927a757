"""The window: what the subcommands that open one have in common, and the menu."""

from __future__ import annotations

import argparse
import gc
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game import language
from game.errors import InputError

if TYPE_CHECKING:
    from game.ui.navigation.transitions import Destination
    from game.ui.shell.app import App

_REPAIR = "Run: python -m pip uninstall -y pygame && python -m pip install --force-reinstall pygame-ce"


def run(arguments: argparse.Namespace) -> int:
    """`labyrun` with no subcommand."""
    with opened_app(arguments.verbose) as app:
        run_game(app)
    return 0


def require_pygame_ce() -> None:
    """Call before importing anything from `game.ui`."""
    try:
        import pygame
    except ImportError as error:
        raise InputError(f"pygame-ce could not be loaded ({error}). {_REPAIR}") from error
    if not getattr(pygame, "IS_CE", False):
        raise InputError(f"`pygame` is installed in place of `pygame-ce`, which the game needs. {_REPAIR}")


@contextmanager
def opened_app(verbose: bool, folder: Path | None = None) -> Iterator[App]:
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "labyrun")  # or the taskbar would call it __main__.py
    gc.disable()  # until the loop starts: collecting among the modules would only delay the launch
    require_pygame_ce()
    from game.ui.shell.app import App

    if verbose:
        logging.basicConfig(level=logging.INFO, format="%(relativeCreated)6d ms  %(message)s")
    app = App(folder)
    try:
        yield app
    finally:
        language.speak(language.ENGLISH)  # for whatever the command line says next
        gc.enable()
        app.close()


def run_game(app: App, first: Destination | None = None, *, has_menu: bool = True) -> None:
    """It opens with the menu, unless `first` says what. With no menu, closing that ends the game."""
    from game.cli.interrupts import quitting_on_interrupts
    from game.ui.navigation.destinations import Page
    from game.ui.shell.loop import Game
    from game.ui.wiring import scene_for

    with quitting_on_interrupts() as forget_interrupts:
        game = Game(app, scene_for, first or Page.MENU, Page.MENU if has_menu else None, forget_interrupts)
        try:
            game.run()
        except KeyboardInterrupt:
            game.rescue()
            raise
