"""A random maze in a random style is read rightly or refused, and seldom refused."""

from tests.formats.mazes.random_mazes import tally
from tests.formats.mazes.text_styles import any_text


def test_text_in_any_style():
    seeds = tally(any_text, range(400))
    assert seeds["wrong"] == []
    assert len(seeds["read"]) >= 0.95 * 400, seeds["refused"]
