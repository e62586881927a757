"""Descent's rules and menus over one drawn corridor, so that a test depends on no seed or tuning."""

from dataclasses import replace

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CAMPAIGNS, DESCENT
from game.campaigns.loadout import BARE
from game.formats.replay_file import parse_commands
from game.rules.charms.catalogue import with_charms
from game.rules.tuning import Tuning
from tests.support.drawn import drawn

# Running right wins 600 for three moths, and the time bonus. Standing still is a catch by the fox.
PICTURE = """
    ###############
    #A   S *mmm3 X#
    ###############
"""
TUNING = Tuning(
    spark_points=0, near_miss_points=0, escape_points=0, blaze_sparks=1, rekindle_ticks=45, safe_ticks=30
)
PROOF = parse_commands("96R")


class Corridor:
    """Takes Descent's place in the catalogue."""

    def __init__(self, monkeypatch):
        self.star_train = 3  # more, and the third star cannot be won
        self.light_cells = 0
        self.is_stalled = False  # dealing does not end while this is set
        self.dealt, self.loadouts = [], []
        self.campaign = replace(DESCENT, deal=self._deal, deal_loaded=self._deal)
        monkeypatch.setitem(CAMPAIGNS, DESCENT.key, self.campaign)

    def _deal(self, origin, loadout=BARE):
        """Hardships are left out: the corridor has no room for them."""
        while self.is_stalled:
            yield
        self.dealt.append(origin.number)
        self.loadouts.append(loadout)
        fields = {"tuning": TUNING, "star_train": self.star_train, "par_ticks": 300, "theme": "cistern"}
        level = drawn(PICTURE, origin=origin, light_cells=self.light_cells, **fields)
        return Deal(with_charms(level, loadout.builds), PROOF)
