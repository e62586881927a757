import pytest

from game.ui.shell.app import App
from tests.ui.level.stage import Stage


@pytest.fixture
def stage():
    """Makes a `Stage` in a real window."""
    app = App()
    app.speaker.close()
    yield lambda *arguments, **options: Stage(app, *arguments, **options)
    app.close()
