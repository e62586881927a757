"""A run in words for a friend, and the code that gives them its flame, depth and pool of charms.

A code is a letter for the flame, a digit for the depth, the pool in base 32, and a character that checks
them. A charm's bit in the pool comes from its family and its place in that family's rows. So a charm that is
added after its family's last takes a new bit, and every older code gives the run that it always did.
"""

import string
from dataclasses import replace

from game.campaigns.descent.run.setup import DEPTHS, Setup
from game.campaigns.names import difficulty_name
from game.errors import InputError
from game.formats.document import shown
from game.language import _, listed, ngettext
from game.rules.charm import Family
from game.rules.charms.catalogue import CHARMS
from game.rules.level import Origin
from game.sessions.run.collection import FLAMES
from game.sessions.sharing import share_text
from game.storage.runs.history import PastRun

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # with no letter that could be taken for a digit
_LOOKALIKES = str.maketrans("oil", "011")
_MOST_CHARACTERS = 60
_BITS = {
    charm.name: 1 << (5 * place + column)  # so each character is one place in each of the five families
    for column, family in enumerate(Family)
    for place, charm in enumerate(charm for charm in CHARMS.values() if charm.family is family)
}


def run_code(setup: Setup) -> str:
    bits = sum(bit for name, bit in _BITS.items() if name in setup.pool)
    pool = "".join(_DIGITS[bits >> shift & 31] for shift in range(0, bits.bit_length(), 5))
    body = f"{string.ascii_lowercase[FLAMES.index(setup.flame)]}{setup.depth}{pool}"
    return (body + _check(body)).upper()


def parse_run_code(text: str) -> Setup:
    typed = text.strip().lower()
    code = typed[:1] + typed[1:].translate(_LOOKALIKES)
    is_spelt = 3 <= len(code) <= _MOST_CHARACTERS and code[0] in string.ascii_lowercase
    if not (is_spelt and set(code[1:]) <= set(_DIGITS) and _check(code[:-1]) == code[-1]):
        raise InputError(_("{text} is not a run's code. Check it for a slip.").format(text=shown(text)))
    flame, depth = string.ascii_lowercase.index(code[0]), _DIGITS.index(code[1])
    bits = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(code[2:-1]))
    if flame >= len(FLAMES) or depth > len(DEPTHS) or bits & ~sum(_BITS.values()):
        raise InputError(_("That run has charms, a flame or a depth from a newer Labyrun."))
    return Setup(FLAMES[flame], depth, frozenset(name for name, bit in _BITS.items() if bits & bit))


def _check(body: str) -> str:
    """Odd weights, so that any one wrong character changes it."""
    values = [ord(body[0]), *map(_DIGITS.index, body[1:])]
    return _DIGITS[sum((2 * place + 1) * value for place, value in enumerate(values)) % len(_DIGITS)]


def run_command(origin: Origin, setup: Setup) -> str:
    return f"{share_text(replace(origin, number=1))} --run {run_code(setup)}"


def depth_title(depth: int) -> str:
    # Translators: a rung of the ladder of harder runs.
    return _("Depth {number}").format(number=depth)


def run_kind(origin: Origin, setup: Setup) -> list[str]:
    return [difficulty_name(origin.difficulty), *[depth_title(setup.depth)] * bool(setup.depth)]


def run_result_lines(run: PastRun) -> list[str]:
    """To paste to a friend, who can paste it all back in to play the same run."""
    figures = [
        _("Won") if run.is_won else _("Level {number}").format(number=run.origin.number),
        ngettext("{count:,} point", "{count:,} points", run.score).format(count=run.score),
        *[_("with assists")] * run.assisted,
    ]
    heading = " · ".join([_("Labyrun Descent"), *run_kind(run.origin, run.draft.setup), *figures])
    build = listed(_(charm.title) for charm in run.draft.build())
    return [*filter(None, (heading, build)), run_command(run.origin, run.draft.setup)]
