"""The player's language. All text that the window shows passes through here, in whole sentences.

    _("Level {number}").format(number=3)
    ngettext("{count:,} moth", "{count:,} moths", count).format(count=count)

A table that is built at import marks its text with `N_`, and whoever shows that text calls `_` on it,
so that a change of language takes effect at once. Only the window calls `speak`, so the command line and
the API stay English.
"""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from string import Formatter
from typing import NamedTuple


class Language(NamedTuple):
    name: str  # in that language
    thousands: str
    decimal: str
    full_stop: str = "."


ENGLISH = "en"
LANGUAGES = {  # each but English has a catalogue in assets/languages
    ENGLISH: Language("English", ",", "."),
    "es": Language("Español", "\N{NO-BREAK SPACE}", ","),
    "ru": Language("Русский", "\N{NO-BREAK SPACE}", ","),
    "zh_CN": Language("简体中文", ",", ".", "。"),
}

_spoken = ENGLISH
_catalogue = NullTranslations()


def spoken() -> str:
    return _spoken


def speak(code: str) -> None:
    global _spoken, _catalogue
    _spoken, _catalogue = code, NullTranslations() if code == ENGLISH else catalogue_of(code)


def catalogue_of(code: str) -> NullTranslations:
    from importlib.resources import files  # slow to import, and the command line never needs it

    with (files("labyrun_assets") / "languages" / f"{code}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)


def _(text: str) -> str:
    if isinstance(text, _InContext):
        return pgettext(text.context, text)
    return _Sentence(_catalogue.gettext(text)) if text else text  # gettext answers "" with a header


def ngettext(singular: str, plural: str, count: int) -> str:
    return _Sentence(_catalogue.ngettext(singular, plural, count))


def pgettext(context: str, text: str) -> str:
    """For a word with two meanings, such as "Dash"."""
    return _Sentence(_catalogue.pgettext(context, text))


def N_(text: str) -> str:  # noqa: N802  # the name that gettext's tools look for
    """Marks text for the catalogue without translating it yet."""
    return text


def NC_(context: str, text: str) -> str:  # noqa: N802
    """As `N_`, for a word with two meanings. It equals the bare word, and `_` finds its context."""
    marked = _InContext(text)
    marked.context = context
    return marked


def NN_(text: str) -> str:  # noqa: N802
    """As `N_`, for text with a count that needs one form in English but may need several elsewhere."""
    return text


def counted(text: str, count: int) -> str:
    """Translates what `N_` or `NN_` has marked, in the form for that count."""
    return _(text) if (form := ngettext(text, text, count)) == text else form


def number_text(number: float, spec: str = ",") -> str:
    """As `format`, with the language's own marks between thousands and before decimals."""
    language = LANGUAGES[_spoken]
    return format(number, spec).translate({ord(","): language.thousands, ord("."): language.decimal})


def percent_text(percent: int) -> str:
    return _("{percent}%").format(percent=percent)


def listed(names: Iterable[str]) -> str:
    # Translators: what stands between the names in a list.
    return pgettext("list", ", ").join(names)


def as_sentence(clause: str) -> str:
    """Gives the words of an InputError a capital and the language's full stop."""
    return clause[0].upper() + clause[1:] + LANGUAGES[_spoken].full_stop


class _InContext(str):
    context: str


class _Sentence(str):
    """Its `format` writes numbers as `number_text` does."""

    def format(self, *given: object, **named: object) -> str:
        return (
            str.format(self, *given, **named)
            if _spoken == ENGLISH
            else _Numbers().vformat(self, given, named)
        )


class _Numbers(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return (
            number_text(value, format_spec) if isinstance(value, int | float) else format(value, format_spec)
        )
