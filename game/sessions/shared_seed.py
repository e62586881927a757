"""Finds the maze in whatever a friend sent: a bare seed, a result, or a command line.

Chat apps wrap lines, curl quotes, join hyphens into dashes and add invisible characters, so this looks for
named values and passes over everything else.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS, CLASSIC
from game.errors import InputError
from game.formats.document import shown
from game.maze.dice import parse_seed
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty
from game.sessions.rush_arenas import RUSH

MOST_CHARACTERS = 2000
MODES = {RUSH.key: RUSH, **CAMPAIGNS}

_PLAIN_DASHES = str.maketrans(
    {"\N{HYPHEN}": "-", "\N{MINUS SIGN}": "-", "\N{EN DASH}": "--", "\N{EM DASH}": "--"}
)
_BARE_SEED = re.compile(r"[^\w-]*(-?[0-9]+|-?[0-9]{1,3}(?:[ ,.'][0-9]{3})+)\W*")
_VALUE = r"\b\W*?(-?[^\W_]+(?:[.,][0-9]+)*)"
_COMMAND = re.compile(r"\b(play|rush)\W*--\s*(?:seed|zone|campaign|edition|level|difficulty|calm)")
_NAME_IN_WORDS = re.compile(rf"\b({'|'.join(MODES)})\b")


@dataclass(frozen=True)
class Shared:
    """None is whatever the text did not say."""

    seed: int
    mode: Campaign | None = None
    number: int | None = None  # of the level or the arena
    difficulty: Difficulty | None = None
    edition: int | None = None


def read_shared(sent: str) -> Shared:
    if len(sent) > MOST_CHARACTERS:
        raise InputError(f"That is over {MOST_CHARACTERS:,} characters. Copy only your friend's message.")
    text = one_line(unicodedata.normalize("NFKC", sent)).translate(_PLAIN_DASHES).lower()
    if bare := _BARE_SEED.fullmatch(text):
        return Shared(_seed(re.sub("[ ,.']", "", bare[1])))
    commands = set(_COMMAND.findall(text))
    if len(commands) > 1:
        raise InputError("That holds more than one command. Copy only the message that you want.")
    return _read_command(commands.pop(), text) if commands else _read_words(text)


def one_line(text: str) -> str:
    return " ".join("".join(each for each in text if each.isprintable() or each.isspace()).split())


def edition_warning(mode: Campaign, edition: int | None) -> str:
    """No text if the seed gives the very maze that was shared."""
    if edition in (None, mode.edition):
        return ""
    return (
        f"That is from edition {edition} of {mode.title}, and this Labyrun has edition {mode.edition}, "
        "so the seed gives another maze here."
    )


def _read_command(command: str, text: str) -> Shared:
    """What a command leaves out has the command line's default."""

    def flag(name: str) -> str | None:
        return _only_value(text, r"--\s*", name)

    if (seed := flag("seed")) is None:
        raise InputError("That command has no --seed, so it names no maze.")
    edition = _number("An edition", found) if (found := flag("edition")) else None
    if command == RUSH.key:
        zone = _choice("zone", flag("zone") or RUSH.zones[0], RUSH.zones)
        return Shared(_seed(seed), RUSH, RUSH.zones.index(zone) + 1, edition=edition)
    mode = CAMPAIGNS[_choice("campaign", flag("campaign") or CLASSIC.key, CAMPAIGNS)]
    difficulty = _choice("difficulty", flag("difficulty") or "normal", [each.value for each in Difficulty])
    return Shared(
        _seed(seed), mode, _number("A level", flag("level") or "1"), Difficulty(difficulty), edition
    )


def _read_words(text: str) -> Shared:
    """Such as the line that the pause menu shows, or "try seed 7 in the crypt"."""
    if (seed := _only_value(text, r"\b", "seed", r"(?=\W*[0-9])")) is None:
        raise InputError("There is no seed in that. Enter a number, or a friend's whole result or command.")
    words = set(re.findall(r"\w+", text))
    mode = MODES[named[1]] if (named := _NAME_IN_WORDS.search(text)) else None
    level, edition = (_only_value(text, r"\b", name, r"(?=\W*[0-9])") for name in ("level", "edition"))
    number = _number("A level", level) if level else None
    if mode is RUSH:
        number = next((place for place, zone in enumerate(RUSH.zones, 1) if zone in words), None)
    difficulty = next((each for each in Difficulty if each.value in words), None)
    return Shared(_seed(seed), mode, number, difficulty, _number("An edition", edition) if edition else None)


def _only_value(text: str, before: str, name: str, after: str = "") -> str | None:
    values = set(re.findall(before + name + after + _VALUE, text))
    if len(values) > 1:
        raise InputError(f"That names more than one {name}. Copy only the message that you want.")
    return values.pop() if values else None


def _seed(text: str) -> int:
    try:
        return parse_seed(text)
    except InputError as error:
        raise InputError(f"A{str(error)[1:]}.") from None


def _number(what: str, text: str) -> int:
    if not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= MAX_LEVEL_NUMBER):
        raise InputError(f"{what} is a number from 1 to {MAX_LEVEL_NUMBER:,}, not {shown(text)}.")
    return int(text)


def _choice(what: str, text: str, known: Collection[str]) -> str:
    if text not in known:
        raise InputError(f"There is no {what} {shown(text)} in this Labyrun, only {', '.join(known)}.")
    return text
