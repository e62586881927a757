"""A challenge: one player's run, for a friend to beat. Its replay alone gives the score and the time."""

from dataclasses import dataclass
from enum import Enum

from game.formats import document
from game.formats.document import check_names, field, member, number
from game.formats.replay_file import parse_commands, serialise_commands
from game.formats.sharing.parts import check_size, embed_level, embedded_level, one_line
from game.language import _
from game.rules.limits import MAX_NAME_CHARACTERS, MAX_STARTING_LIVES
from game.rules.replay import Replay
from game.rules.space import TICKS_PER_SECOND

VERSION = 1
EXTENSION = ".challenge"
MAX_BYTES = 2**20
MAX_TICKS = 20 * 60 * TICKS_PER_SECOND
_NAMES = ("format", "version", "name", "contest", "assisted", "level", "lives", "commands")


class Contest(Enum):
    TIME = "time"
    SCORE = "score"


@dataclass(frozen=True)
class Challenge:
    replay: Replay  # of one seat
    contest: Contest
    name: str = ""
    assisted: bool = False  # as the sender's game says. A slowed game leaves no trace in a replay.


def dump_challenge(challenge: Challenge) -> bytes:
    """Raises InputError if it would be larger than its file may be."""
    (commands,) = challenge.replay.seats
    fields = {
        "name": challenge.name,
        "contest": challenge.contest.value,
        "assisted": challenge.assisted,
        "level": embed_level(challenge.replay.level),
        "lives": challenge.replay.lives,
        "commands": serialise_commands(commands),
    }
    data = document.dump("challenge", VERSION, fields)
    check_size(len(data), MAX_BYTES)
    return data


def load_challenge(data: bytes) -> Challenge:
    check_size(len(data), MAX_BYTES)
    fields = document.load(data, "challenge", VERSION)
    check_names(fields, _NAMES, _("a challenge"))
    commands = parse_commands(field(fields, "commands", str), MAX_TICKS)
    lives = None if fields.get("lives", 1) is None else number(fields, "lives", 1, MAX_STARTING_LIVES)
    return Challenge(
        Replay(embedded_level(field(fields, "level", dict)), (commands,), lives),
        member(fields, "contest", Contest),
        one_line(fields, "name", MAX_NAME_CHARACTERS),
        field(fields, "assisted", bool, False),
    )
