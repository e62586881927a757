"""The names of the music."""

ENDING = "ending"


def boss_tune(zone: str) -> str:
    return f"boss_{zone}"


def rush_tune(zone: str) -> str:
    return f"rush_{zone}"
