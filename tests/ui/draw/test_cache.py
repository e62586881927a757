import pytest
from pygame import Surface

from game.ui.draw.cache import PictureCache

MEGABYTE = 2**20


def megabyte():
    return Surface((512, 512), 0, 32)


def test_a_picture_is_rendered_once_for_each_function_and_its_arguments():
    cache = PictureCache(9 * MEGABYTE)
    first, second = (cache.cached(lambda number, bold=False: megabyte()) for _ in range(2))
    assert first(1) is first(1)
    assert first(1, bold=True) is first(1, bold=True)
    assert len({first(1), first(2), first(1, bold=True), second(1)}) == 4


def test_over_budget_it_forgets_what_was_asked_for_longest_ago():
    picture = PictureCache(5 * MEGABYTE // 2).cached(lambda name: megabyte())
    often, once = picture("often"), picture("once")
    picture("often")
    picture("new")
    assert picture("often") is often
    assert picture("once") is not once


@pytest.mark.parametrize(
    "wrap", [lambda it: (it, 3, 4), lambda it: {"up": [it]}, lambda it: it.subsurface(0, 0, 1, 1)]
)
def test_pixels_count_wherever_a_result_holds_them(wrap):
    cache = PictureCache(9 * MEGABYTE)
    cache.cached(lambda: wrap(megabyte()))()
    assert cache.used_bytes == pytest.approx(MEGABYTE, rel=0.01)


def test_a_picture_larger_than_the_budget_is_kept_alone():
    picture = PictureCache(MEGABYTE // 2).cached(megabyte)
    assert picture() is picture()
