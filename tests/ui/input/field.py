"""An open maze, in which the flame can be steered any way."""

from tests.support.drawn import drawn

FIELD = drawn("\n".join(["S" + "." * 29, *["." * 30] * 10, "." * 29 + "X"]))


def steered(driver):
    driver.frames()
    commands = driver.scene.run.replay().seats[0]
    return commands[-1].held if commands else ()  # nothing is recorded before the first move
