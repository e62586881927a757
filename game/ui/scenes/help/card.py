"""One row of How to play: a picture, a title and a line."""

from dataclasses import dataclass

MOTH = "moth_resting"

Picture = tuple[tuple[str, float, float, float], ...]
"""Sprites, each with how far right of and below the middle it is, and its size."""


@dataclass(frozen=True)
class Card:
    """Its words are translated when it is shown."""

    picture: Picture
    title: str
    text: str
    needs: str = ""  # the card is locked until this name is in `Profile.met`


def alone(sprite: str) -> Picture:
    return ((sprite, 0, 0, 54),)
