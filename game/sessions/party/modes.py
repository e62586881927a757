"""Party's three modes, in words."""

from game.rules.modes import PartyMode

TITLES = {PartyMode.COOP: "Co-op", PartyMode.SCRAMBLE: "Scramble", PartyMode.HUNT: "Hunt"}
SUMMARIES = {
    PartyMode.COOP: "Play Descent together. A caught flame is an ember until a partner touches it.",
    PartyMode.SCRAMBLE: "Most points wins, and long trains pay best. Cross a rival's train to steal it.",
    PartyMode.HUNT: "Take turns as the Minotaur. It scores by catching flames, and they by delivering.",
}
