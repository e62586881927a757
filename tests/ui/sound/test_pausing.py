import subprocess
import sys

import pytest

_START = """
import faulthandler, pygame, sys, time
from game.ui.sound.mixer import open_mixer, pause_all, resume_all
faulthandler.dump_traceback_later(60, exit=True)
open_mixer()
blip = pygame.mixer.Sound(buffer=bytes(400))
"""
# The mixer's thread waits for Python's lock, with SDL's in hand, until the pause.
_PAUSES_AS_IT_ENDS = """
sys.setswitchinterval(100)
for _ in range(5):
    blip.play()
    until = time.perf_counter() + 0.05
    while time.perf_counter() < until:
        pass
    pause_all()
    resume_all()
"""
# It cannot wait for the sound to end: on a shared core, the mixer may run only during the pauses.
_PAUSES_ALL_THE_TIME = """
for _ in range(30):
    channel, until = blip.play(), time.perf_counter() + 0.1
    while channel.get_busy() and time.perf_counter() < until:
        pause_all()
        resume_all()
    time.sleep(0.03)
"""


@pytest.mark.parametrize("program", [_PAUSES_AS_IT_ENDS, _PAUSES_ALL_THE_TIME], ids=["once", "all the time"])
def test_minimising_just_as_a_sound_ends_never_freezes_the_game(program):
    result = subprocess.run([sys.executable, "-c", _START + program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
