import pytest

from tests.support.maker import Maker


@pytest.fixture
def maker():
    with Maker() as maker:
        yield maker
