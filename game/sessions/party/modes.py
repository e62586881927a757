"""Party's three modes, in words."""

from game.language import N_
from game.rules.modes import PartyMode

TITLES = {PartyMode.COOP: N_("Co-op"), PartyMode.SCRAMBLE: N_("Scramble"), PartyMode.HUNT: N_("Hunt")}
SUMMARIES = {
    PartyMode.COOP: N_("Play Descent together. A caught flame is an ember until a partner touches it."),
    PartyMode.SCRAMBLE: N_("Most points wins, and long trains pay best. Cross a rival's train to steal it."),
    PartyMode.HUNT: N_("Take turns as the Minotaur. It scores by catching flames, and they by delivering."),
}
