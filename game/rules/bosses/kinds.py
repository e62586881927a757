"""Every boss, by the name that files use."""

from game.rules.boss import Boss
from game.rules.bosses.asterion import Asterion
from game.rules.bosses.bramble import Bramble
from game.rules.bosses.brinehorn import Brinehorn
from game.rules.bosses.marrow import Marrow
from game.rules.bosses.slagjaw import Slagjaw

_KINDS: tuple[type[Boss], ...] = (
    Brinehorn,
    Bramble,
    Marrow,
    Slagjaw,
    Asterion,
)  # fmt: skip
BOSSES = {kind.name: kind for kind in _KINDS}
