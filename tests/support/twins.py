"""One button on several pads at once, as from a remapper's twin devices or by coincidence."""

from tests.support.driver import Pad

_HELD_FRAMES = 4


def press_together(driver, pads, name, lag=0):
    """Each pad follows the one before by `lag` frames. It returns when any withheld press is through."""
    for frame in range(lag * len(pads) + _HELD_FRAMES + 3):
        for place, pad in enumerate(pads):
            Pad(pad).set(name, 0 <= frame - place * lag < _HELD_FRAMES)
        driver.frames()
