"""Small levels, packs and challenges, as a friend would send them."""

from dataclasses import replace

from game.formats.replay_file import parse_commands
from game.formats.sharing.challenge_file import Challenge, Contest
from game.formats.sharing.pack_file import Pack, PackLevel
from game.rules.replay import Replay
from tests.support.drawn import drawn

QUICK, SLOW = parse_commands("48R"), parse_commands("12R 12L 48R")  # each wins `sprint`


def sprint(title="Sprint", picture="S*.*X", **fields):
    """With `QUICK` it gives the gold medal, and with `SLOW` the bronze."""
    fields = {"title": title, "medal_ticks": (50, 60, 90), "has_corridors": True} | fields
    return drawn(picture, **fields).by_descents_rules()


def deadly(lives=1):
    """The Minotaur stands in the only way."""
    return sprint("Deadly", "S..M..X", lives=lives)


def pack(title="Warm-up"):
    levels = PackLevel(sprint("First"), "Run right.", QUICK), PackLevel(sprint("Second", "S**.X"))
    return Pack(title, "Ann", levels)


def challenge(commands=SLOW, level=None, lives=3, **fields):
    return replace(Challenge(Replay(level or sprint(), (commands,), lives), Contest.TIME, "Ann"), **fields)
