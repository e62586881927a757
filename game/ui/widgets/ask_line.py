"""Asks for a line that others will read: a title, a name or a hint."""

import string
from collections.abc import Callable

from game.formats.sharing.parts import one_line
from game.rules.limits import MAX_NAME_CHARACTERS
from game.storage.settings import Settings
from game.ui.navigation.destinations import AskText
from game.ui.navigation.transitions import BACK, Transition, push

_ON_SCREEN = string.ascii_uppercase + string.ascii_lowercase + string.digits + " -'."


def ask_line(
    title: str, text: str, take: Callable[[str], None], most: int = MAX_NAME_CHARACTERS
) -> Transition:
    """`take` may raise InputError to refuse it."""

    def accept(typed: str) -> Transition:
        take(one_line({"text": typed}, "text", most))
        return BACK

    return push(AskText(title, _ON_SCREEN, accept, text, any_character=True, max_length=most))


def player_name(settings: Settings) -> str:
    """The settings file may have been edited to hold anything."""
    return one_line({"name": settings.player_name[:MAX_NAME_CHARACTERS]}, "name", MAX_NAME_CHARACTERS)
