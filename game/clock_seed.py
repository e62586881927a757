"""Seeds that come from the time."""

import time
from datetime import UTC, date, datetime


def seed_from_clock() -> int:
    """Six digits: short enough to read out to a friend."""
    return 100_000 + time.time_ns() // 1000 % 900_000


def utc_today() -> date:
    return datetime.now(UTC).date()


def minutes_to_utc_midnight() -> int:
    now = datetime.now(UTC)
    return 24 * 60 - 1 - (60 * now.hour + now.minute)
