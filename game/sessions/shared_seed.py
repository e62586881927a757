"""Finds the maze in whatever a friend sent: a bare seed, a result, or a command line.

Chat apps wrap lines, curl quotes, join hyphens into dashes and add invisible characters, so this looks for
named values and passes over everything else. All that the game copies ends in a command line, which is the
same in every language, and where there is one nothing else is read.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS, CLASSIC
from game.campaigns.descent.run.setup import Setup
from game.campaigns.names import difficulty_name, short_zone_name
from game.errors import InputError
from game.formats.document import shown
from game.language import _
from game.maze.dice import MAX_SEED_DIGITS, parse_seed
from game.rules.charm import Build
from game.rules.charms.catalogue import CHARMS, build_named
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty
from game.sessions.run.sharing import parse_run_code
from game.sessions.rush_arenas import RUSH

MOST_CHARACTERS = 2000
MODES = {RUSH.key: RUSH, **CAMPAIGNS}

_PLAIN_DASHES = str.maketrans(
    {"\N{HYPHEN}": "-", "\N{MINUS SIGN}": "-", "\N{EN DASH}": "--", "\N{EM DASH}": "--"}
)
# Digits in groups: of three, of any size between spaces unless they count something, or in pairs as in India.
_DIGITS = r"[0-9]+(?:[ ,.'’_][0-9]{3}(?![0-9])|[ '’_][0-9]+(?![0-9:]| ?[^\W\d])|,[0-9]{2}(?=,[0-9]))*"
_GROUP_MARKS = str.maketrans("", "", " ,.'’_")
_BARE_SEED = re.compile(rf"[^\w-]*(-?{_DIGITS})\W*")
_VALUE = rf"\b\W*?(?:(-?{_DIGITS})(?!\w|[ .,][0-9]+(?![0-9:]))|(-?[0-9]+(?:[ .,][0-9]+)+|-?[^\W_]+))"
_COMMAND = re.compile(r"\b(play|rush)\W*--\s*(?:seed|zone|campaign|edition|level|difficulty|calm|run|charms)")
# After a comma and a space only a known name is one of the list, since the friend's own words may follow.
_CHARMS = re.compile(rf"--\s*charms\b\W*(\w+(?:,\w+|\W*,\W*(?:{'|'.join(CHARMS)})\b)*)")
_NAME_IN_WORDS = re.compile(rf"\b({'|'.join(MODES)})\b")


@dataclass(frozen=True)
class Shared:
    """None is whatever the text did not say."""

    seed: int
    mode: Campaign | None = None
    number: int | None = None  # of the level or the arena
    difficulty: Difficulty | None = None
    edition: int | None = None
    setup: Setup | None = None  # of a whole run
    build: Build = ()  # to play one level with


def read_shared(sent: str) -> Shared:
    if len(sent) > MOST_CHARACTERS:
        words = _("That is over {count:,} characters. Copy only your friend's message.")
        raise InputError(words.format(count=MOST_CHARACTERS))
    # A number goes on past the end of a line only if the next line holds nothing else.
    text = _plain(re.sub(r"\n(?![\s0-9]*$)", " / ", sent))
    if bare := _BARE_SEED.fullmatch(text):
        return Shared(_seed(bare[1].translate(_GROUP_MARKS)))
    commands = set(_COMMAND.findall(text))
    if len(commands) > 1:
        raise InputError(_("That holds more than one command. Copy only the message that you want."))
    return _read_command(commands.pop(), text) if commands else _read_words(_in_flag_words(text))


def one_line(text: str) -> str:
    return " ".join("".join(each for each in text if each.isprintable() or each.isspace()).split())


def edition_warning(mode: Campaign, edition: int | None) -> str:
    """No text if the seed gives the very maze that was shared."""
    if edition in (None, mode.edition):
        return ""
    return _(
        "That is from edition {theirs} of {game}, and this Labyrun has edition {ours}, "
        "so the seed gives another maze here."
    ).format(theirs=edition, game=_(mode.title), ours=mode.edition)


def _plain(text: str) -> str:
    return one_line(unicodedata.normalize("NFKC", text)).translate(_PLAIN_DASHES).lower()


def _in_flag_words(text: str) -> str:
    """For a player who types what the pause menu shows, in the language that it is shown in."""
    for flag, words in (
        ("seed", _("Seed {seed}").format(seed="@")),
        ("level", _("Level {number}").format(number="@")),
        ("edition", _("{campaign}, edition {number}").format(campaign="", number="@")),
    ):
        before, after = (re.escape(part.strip()) for part in _plain(words).split("@"))
        pattern = rf"{before} ?(-?[0-9][0-9 ,.'’]*(?<=[0-9])) ?{after}"  # Chinese may have spaces, or none
        text = re.sub(pattern, rf" {flag} \1", text)
    names = {_(mode.title): key for key, mode in MODES.items()}
    names |= {short_zone_name(zone): zone for zone in RUSH.zones}
    names |= {difficulty_name(each): each.value for each in Difficulty}
    for name, value in names.items():
        text = re.sub(rf"(?<!\w){re.escape(_plain(name))}(?!\w)", value, text)
    return text


def _read_command(command: str, text: str) -> Shared:
    """What a command leaves out has the command line's default."""

    def flag(name: str) -> str | None:
        return _only_value(text, r"--\s*", name)

    if (seed := flag("seed")) is None:
        raise InputError(_("That command has no --seed, so it names no maze."))
    edition = _number(found) if (found := flag("edition")) else None
    if command == RUSH.key:
        zone = _choice(flag("zone") or RUSH.zones[0], RUSH.zones)
        return Shared(_seed(seed), RUSH, RUSH.zones.index(zone) + 1, edition=edition)
    mode = CAMPAIGNS[_choice(flag("campaign") or CLASSIC.key, CAMPAIGNS)]
    difficulty = _choice(flag("difficulty") or "normal", [each.value for each in Difficulty])
    setup = parse_run_code(code) if mode.deal_loaded and (code := flag("run")) else None
    number = 1 if setup else _number(flag("level") or "1")
    build = build_named(re.findall(r"\w+", " ".join(_CHARMS.findall(text))))
    if build and (setup or not mode.deal_loaded):
        raise InputError(_("Only a single level of Descent can be played with --charms."))
    return Shared(_seed(seed), mode, number, Difficulty(difficulty), edition, setup, build)


def _read_words(text: str) -> Shared:
    """The flags' names and values without the dashes, as in "try seed 7 in the crypt"."""
    if (seed := _only_value(text, r"\b", "seed", r"(?=\W*[0-9])")) is None:
        raise InputError(
            _("There is no seed in that. Enter a number, or a friend's whole result or command.")
        )
    words = set(re.findall(r"\w+", text))
    mode = MODES[named[1]] if (named := _NAME_IN_WORDS.search(text)) else None
    level, edition = (_only_value(text, r"\b", name, r"(?=\W*[0-9])") for name in ("level", "edition"))
    number = _number(level) if level else None
    if mode is RUSH:
        number = next((place for place, zone in enumerate(RUSH.zones, 1) if zone in words), None)
    difficulty = next((each for each in Difficulty if each.value in words), None)
    return Shared(_seed(seed), mode, number, difficulty, _number(edition) if edition else None)


def _only_value(text: str, before: str, name: str, after: str = "") -> str | None:
    found = re.findall(before + name + after + _VALUE, text)
    values = {digits.translate(_GROUP_MARKS) or other for digits, other in found}
    if len(values) > 1:
        words = _("That names more than one {flag}. Copy only the message that you want.")
        raise InputError(words.format(flag=name))
    return values.pop() if values else None


def _seed(text: str) -> int:
    try:
        return parse_seed(text)
    except InputError:
        words = _("A seed is a whole number of at most {count} digits, not {text}.")
        raise InputError(words.format(count=MAX_SEED_DIGITS, text=shown(text))) from None


def _number(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= MAX_LEVEL_NUMBER):
        words = _("A level or an edition is a number from 1 to {most:,}, not {text}.")
        raise InputError(words.format(most=MAX_LEVEL_NUMBER, text=shown(text)))
    return int(text)


def _choice(text: str, known: Collection[str]) -> str:
    if text not in known:
        words = _("There is no {text} in this Labyrun, only {known}.")
        raise InputError(words.format(text=shown(text), known=", ".join(known)))
    return text
