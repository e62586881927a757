"""The names of the tunes, and the files in assets/music that each is made of."""

from dataclasses import dataclass

ZONES = ("cistern", "thicket", "crypt", "foundry", "abyss")
CLIMB, ENDING = "climb", "ending"
RUSH_LAYERS = 3
# They join a boss's tune as it is wounded: half of them at its first wound, and the rest at its second.
BOSS_LAYERS = {
    "cistern": 2,
    "thicket": 2,
    "crypt": 2,
    "foundry": 2,
    "abyss": 2,
}


@dataclass(frozen=True)
class Arrangement:
    """A streamed loop, and shorter ones that join it, in order, as the intensity rises."""

    stream: str
    layers: tuple[str, ...] = ()


def boss_tune(zone: str) -> str:
    return f"boss_{zone}"


def rush_tune(zone: str) -> str:
    return f"rush_{zone}"


def _layered(tune: str, stream: str, layers: int) -> dict[str, Arrangement]:
    return {tune: Arrangement(stream, tuple(f"{tune}_{number + 1}" for number in range(layers)))}


def _arrangements() -> dict[str, Arrangement]:
    found = {tune: Arrangement(tune) for tune in ("menu", *ZONES, *map(boss_tune, ZONES), CLIMB, ENDING)}
    for zone in ZONES:
        found |= _layered(rush_tune(zone), zone, RUSH_LAYERS)
    for zone, layers in BOSS_LAYERS.items():
        found |= _layered(boss_tune(zone), boss_tune(zone), layers)
    return found


TUNES = _arrangements()
