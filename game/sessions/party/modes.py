"""Party's three modes, as the lobby and the command line name them."""

from enum import Enum


class PartyMode(Enum):
    COOP = "coop"
    SCRAMBLE = "scramble"
    HUNT = "hunt"


TITLES = {PartyMode.COOP: "Co-op", PartyMode.SCRAMBLE: "Scramble", PartyMode.HUNT: "Hunt"}
SUMMARIES = {
    PartyMode.COOP: "Play Descent together. A caught flame is an ember until a partner touches it.",
    PartyMode.SCRAMBLE: "Deliver the most moths. Cross a rival's train to steal it. The longest is hunted.",
    PartyMode.HUNT: "Take turns as the Minotaur. It scores by catching flames, and they by delivering.",
}
