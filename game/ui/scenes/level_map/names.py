"""What each of Descent's thirty levels is called."""

from game.campaigns.campaign import Campaign

_NAMES = {
    "descent": (
        *("The Well Mouth", "Dripstone Walk", "The Kindling", "Low Arches", "The Sluices", "The Deep Basin"),
        *("Root Cellar", "Fox Runs", "Tinder Hedge", "The Fernery", "Briar Knot", "The Heartwood"),
        *("Dust Stair", "Drowned Tombs", "Hollow Slabs", "Rib Gallery", "Cold Vaults", "The Ossuary"),
        *("Rivet Row", "The Turnstiles", "Steam Gallery", "Slag Channels", "The Gearworks", "The Furnace"),
        *(
            "Last Light",
            "Crystal Drift",
            "Serpent’s Coil",
            "The Star Pools",
            "The Long Dark",
            "The Very Bottom",
        ),
    )
}


def level_name(campaign: Campaign, number: int) -> str:
    """No text for a level that has only a number."""
    names = _NAMES.get(campaign.key, ())
    return names[number - 1] if number <= len(names) else ""
