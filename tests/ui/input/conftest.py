import pytest

from tests.support.driver import Driver, custom
from tests.ui.input.field import FIELD


@pytest.fixture
def driver():
    with Driver(custom(FIELD)) as driver:
        driver.until("level")
        yield driver


@pytest.fixture
def menu():
    with Driver() as driver:
        yield driver
