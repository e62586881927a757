"""Dates in the player's language. `strftime` would follow the system's locale, not the game's.

The months and the weekdays are each one message, with a space between names.
"""

from datetime import date

from game.language import _


def month_text(day: date) -> str:
    # Translators: as in a calendar's heading, with a space between names.
    months = _("January February March April May June July August September October November December")
    return _("{month} {year}").format(month=months.split()[day.month - 1], year=day.year)


def day_text(day: date) -> str:
    return _("{day} {month}").format(day=day.day, month=short_month_name(day))


def date_text(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=short_month_name(day), year=day.year)


def short_month_name(day: date) -> str:
    # Translators: as in a date, after the day, with a space between names. Keep them short.
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def weekday_names() -> list[str]:
    # Translators: over a calendar's columns, with a space between names. Three letters at most.
    return _("Mon Tue Wed Thu Fri Sat Sun").split()
