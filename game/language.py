"""The player's language. All text that the window shows passes through here, in whole sentences.

    _("Level {number}").format(number=3)
    ngettext("{count} moth", "{count} moths", count).format(count=count)

A table that is built at import marks its text with `N_`, and whoever shows that text calls `_` on it,
so that a change of language takes effect at once.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(text: str) -> str:
    return _catalogue.gettext(text) if text else text  # gettext answers "" with the catalogue's header


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, text: str) -> str:
    """For a word with two meanings, such as "Watch"."""
    return _catalogue.pgettext(context, text)


def N_(text: str) -> str:  # noqa: N802  # the name that gettext's tools look for
    """Marks text for the catalogue without translating it yet."""
    return text
