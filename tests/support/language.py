"""A made-up language that is longer than English, and has no Latin letters."""

import math
import re
import string
from functools import cache
from gettext import NullTranslations

from assets.translate.catalogue import english_of, messages, template
from game import language

PSEUDO = "xx"
_LETTERS = "авсдегчьгзкгмпорягэтичшхуз"
_CIPHER = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_MORE_LETTERS = 0.25  # and the letters are wider, so its text is about two fifths wider than the English


class PseudoLanguage(NullTranslations):
    """Like a real catalogue, it holds only what Babel extracts."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        known = (None, singular, plural) in _extracted()
        return _made_up(singular if count == 1 else plural) if known else singular

    def pgettext(self, context, message):
        return _made_up(message) if (context, message) in _extracted() else message


def add_pseudo_language(monkeypatch):
    real = language.catalogue_of
    monkeypatch.setitem(language.LANGUAGES, PSEUDO, language.LANGUAGES["ru"]._replace(name="Псевдо"))
    monkeypatch.setattr(
        language, "catalogue_of", lambda code: PseudoLanguage() if code == PSEUDO else real(code)
    )


@cache
def _extracted():
    return {(each.context, *english_of(each)) for each in messages(template())}


@cache
def _made_up(message):
    def longer(match):
        word = match[0]
        if word.startswith("{"):
            return word
        more = word[::-1][: math.floor(len(word) * _MORE_LETTERS + 0.5)]
        return (word + (more if word.isupper() else more.lower())).translate(_CIPHER)

    return re.sub(r"\{.*?\}|[A-Za-z]+", longer, message)
