"""An open maze, in which the flame can be steered any way."""

from tests.support.drawn import drawn

FIELD = drawn("\n".join(["S" + "." * 29, *["." * 30] * 10, "." * 29 + "X"]))


def steered(driver):
    driver.frames()
    return driver.scene.run.replay().seats[0][-1].held
