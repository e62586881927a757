"""A corridor to try charms in. Each test gives its own powers, so that it outlasts a retuning."""

from dataclasses import replace

from game.rules import events
from game.rules.charms.catalogue import CHARMS, with_charms
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn

TUNING = Tuning(
    dash_moths=2, blaze_sparks=2, spark_points=0, near_miss_points=0, escape_points=0, wake_ticks=1,
    rekindle_ticks=30, safe_ticks=0, near_miss_sparks=0,
)  # fmt: skip


class Charmed(Play):
    def __init__(self, picture, commands, *, speed=1, lives=3, tuning=None, fields=None, **powers):
        """A picture of one line is a corridor with the exit at its left end."""
        picture = picture if "\n" in picture else f"#X{picture}#"
        level = drawn(picture, speed=speed, tuning=replace(TUNING, **tuning or {}), **fields or {})
        build = tuple(replace(CHARMS[name], power=power) for name, power in powers.items())
        super().__init__(with_charms(level, [build]), commands, lives=lives)

    @property
    def moths(self):
        return self.player.train.moths

    @property
    def paid(self):
        return [event.points for event in self.happened(events.Delivered)]

    @property
    def fired(self):
        return [event.charm for event in self.happened(events.CharmFired)]

    def count(self, kind):
        return len(self.happened(kind))
