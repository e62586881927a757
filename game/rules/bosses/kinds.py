"""Every boss, by the name that files use."""

from game.rules.boss import Boss

_KINDS: tuple[type[Boss], ...] = ()
BOSSES = {kind.name: kind for kind in _KINDS}
