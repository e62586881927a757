import subprocess
import sys

_PAUSES_AS_SOUNDS_END = """
import faulthandler, pygame
from game.ui.sound.mixer import open_mixer, pause_all, resume_all
faulthandler.dump_traceback_later(60, exit=True)
open_mixer()
blip = pygame.mixer.Sound(buffer=bytes(400))
for _ in range(30):
    channel = blip.play()
    while channel.get_busy():
        pause_all()
        resume_all()
"""


def test_minimising_just_as_a_sound_ends_never_freezes_the_game():
    result = subprocess.run([sys.executable, "-c", _PAUSES_AS_SOUNDS_END], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
