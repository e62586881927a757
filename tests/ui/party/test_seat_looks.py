"""The seats can be told from each other and from the hunters, whatever colours one sees."""

from itertools import combinations, product

import pygame
import pytest

from game.rules.modes import DEFAULT_IDENTITIES
from game.ui.draw.seat_looks import SEAT_LOOKS, seat_badge
from game.ui.level.boss.marrow_train import BONE
from game.ui.level.looks.hunters import HUNTER_LOOKS
from tests.support.driver import Driver
from tests.ui.level.test_zones import VISIONS, difference, seen

SEATS = [look.colour for look in SEAT_LOOKS.values()]


def closest(pairs, vision):
    return min(difference(seen(first, vision), seen(second, vision)) for first, second in pairs)


@pytest.mark.parametrize("vision", VISIONS)
def test_the_seats_colours_are_far_apart(vision):
    assert closest(combinations(SEATS, 2), vision) > 25


def test_no_seat_has_a_hunters_colour():
    coats = [
        colour for look in HUNTER_LOOKS.values() for _, colour in (("", look.colour), *look.coats.values())
    ]
    assert closest(product(SEATS, coats), "typical") > 25


def test_the_badges_differ_in_outline():
    with Driver():
        masks = [pygame.mask.from_surface(seat_badge(each, 24)) for each in DEFAULT_IDENTITIES]
    for first, second in combinations(masks, 2):
        assert first.count() + second.count() - 2 * first.overlap_area(second, (0, 0)) > 30


def test_marrow_whose_train_runs_beside_the_players_is_far_from_all_their_colours():
    assert closest(product(SEATS, [BONE]), "typical") > 35
