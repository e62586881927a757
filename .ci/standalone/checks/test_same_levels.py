"""A seed gives the same level, and the same game in it, on Windows as on Linux."""

import sys

import pytest
from standalone import wine
from standalone.checks.playing import output_of
from standalone.project import ROOT

RUSH = """
from game import api
match = api.start("rush", seed=7)
print(match.observe())
for tick in range(1800):  # long enough for both halves to regrow
    print(match.step(("up", "left", "down", "right")[tick // 40 % 4]))
print(match.observe())
"""


@pytest.mark.parametrize(
    "arguments",
    [
        ("-m", "game", "level", "1-8", "--seed", "7"),
        ("-m", "game", "level", "1-7", "--seed", "7", "--campaign", "descent"),
        ("-c", RUSH),
    ],
    ids=["classic", "descent", "rush"],
)
def test_windows_deals_what_linux_does(arguments):
    on_linux = output_of(sys.executable, *arguments, cwd=ROOT)
    assert len(on_linux) > 2000
    assert output_of("wine", wine.PYTHON, *arguments, env=wine.environment(), cwd=ROOT) == on_linux
