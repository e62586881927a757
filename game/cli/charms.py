"""`labyrun charms`: every charm, as a line of JSON."""

import argparse
import json

from game.rules.charms.catalogue import CHARMS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> int:
    for charm in CHARMS.values():
        line = {
            "name": charm.name,
            "family": charm.family.value,
            "text": charm.text.format(power=charm.power),
        }
        print(json.dumps(line | {"title": charm.title, "rare": charm.is_rare, "power": charm.power}))
    return 0
