"""The careful bot as it is taught each fight, and each boss's level."""

from game.campaigns.descent.stages import STAGES
from tests.bots.bosses.fighter import Fighter

TAUGHT = {
    "brinehorn": Fighter,
    "bramble": Fighter,
    "marrow": Fighter,
    "slagjaw": Fighter,
    "asterion": Fighter,
}
LEVELS = {stage.boss: number for number, stage in enumerate(STAGES, 1) if stage.boss}
