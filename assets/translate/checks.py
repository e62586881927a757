"""What can be wrong with a translation. The tests and the translators' commands both ask here."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import read_mo
from fontTools.ttLib import TTFont

from assets.translate import catalogue
from assets.translate.catalogue import FOLDER, english_of, forms_of, is_translated, messages
from game.formats.sharing.pack_file import MAX_HINT_CHARACTERS
from game.rules.limits import MAX_NAME_CHARACTERS
from game.ui.draw import fonts

OWN_WORDING = "own-wording"  # the flag that excuses a message from the glossary
_MOST_CHARACTERS = {catalogue.TITLE_NOTE: MAX_NAME_CHARACTERS, catalogue.HINT_NOTE: MAX_HINT_CHARACTERS}
_LISTS_OF_NAMES = ("January February", "Jan Feb", "Mon Tue")  # the game splits these at their spaces
_TYPED = re.compile(r"--[a-z-]+|\b[a-z]+(?:_[a-z]+)+\b|\bLabyrun\b")  # flags, and the names in files
_PLACEHOLDER = re.compile(r"\{.*?\}")


@cache
def glossary() -> dict[str, dict[str, str]]:
    return tomllib.loads((FOLDER / "glossary.toml").read_text(encoding="utf-8"))


def missing(stored: Catalog) -> list[Message]:
    """The game's messages that have no translation, or one that was made for other English."""
    done = {(each.context, english_of(each)) for each in messages(stored) if is_translated(each)}
    return [each for each in messages(catalogue.template()) if (each.context, english_of(each)) not in done]


def stale(stored: Catalog) -> list[Message]:
    """Those that the game no longer has."""
    wanted = {(each.context, english_of(each)) for each in messages(catalogue.template())}
    return [each for each in messages(stored) if (each.context, english_of(each)) not in wanted]


def is_compiled(code: str, stored: Catalog) -> bool:
    shipped, fresh = (
        {(each.context, english_of(each)): forms_of(each) for each in messages(read_mo(BytesIO(data)))}
        for data in ((FOLDER / f"{code}.mo").read_bytes(), catalogue.compiled(stored))
    )
    return shipped == fresh


def faults(code: str, message: Message, plural_count: int) -> list[str]:
    """Of one translated message."""
    english, forms = english_of(message), forms_of(message)
    if len(forms) != (wanted := plural_count if message.pluralizable else 1):
        return [f"needs {wanted} form(s), not {len(forms)}"]
    found: list[str] = []
    for place, form in enumerate(forms):
        # Of two forms, the first is for one alone. Russian's first is for 21 too, so it needs the count.
        source = english[0] if place == 0 and len(forms) == 2 else english[-1]
        found += _faults_of_form(source, form)
        if OWN_WORDING not in message.flags:
            found += _faults_of_terms(code, source, form)
        limits = (_MOST_CHARACTERS[note] for note in message.auto_comments if note in _MOST_CHARACTERS)
        found += [f"is over {most} characters" for most in limits if len(form) > most]
    return list(dict.fromkeys(found))


def lacking_glyphs(text: str) -> set[str]:
    return {
        character
        for run, is_wide in fonts.runs(text)
        for character in run
        if ord(character) not in _drawable(is_wide) and character != "\n"
    }


def _faults_of_form(english: str, form: str) -> Iterator[str]:
    try:
        if _placeholders(form) != _placeholders(english):
            yield f"must have just these placeholders: {' '.join(_PLACEHOLDER.findall(english)) or 'none'}"
    except ValueError:
        yield "has a stray brace"
    if form.count("\n") != english.count("\n"):
        yield "must have as many lines as the English"
    if english.startswith(_LISTS_OF_NAMES) and len(form.split()) != len(english.split()):
        yield f"must be {len(english.split())} names, with spaces between them"
    for name in _TYPED.findall(_PLACEHOLDER.sub("", english)):
        if name not in form:
            yield f"must keep {name} as it is"
    if lacking := lacking_glyphs(form):
        yield f"has characters that the fonts lack: {' '.join(map(ascii, sorted(lacking)))}"


def _faults_of_terms(code: str, english: str, form: str) -> Iterator[str]:
    words, folded = _PLACEHOLDER.sub("", english), _folded(_PLACEHOLDER.sub("", form))
    for name, pattern, stem in _terms(code):
        if pattern.search(words) and stem not in folded:
            yield f"must say {glossary()[name][code]} for {name}"


@cache
def _terms(code: str) -> list[tuple[str, re.Pattern[str], str]]:
    """Each term that is checked, with what finds it in English and what must stand for it."""
    return [
        (name, re.compile(rf"\b(?:{term['pattern']})\b", re.IGNORECASE), _folded(_stem(term[code])))
        for name, term in glossary().items()
        if "pattern" in term
    ]


def _stem(word: str) -> str:
    return word.rpartition("[")[2].partition("]")[0]


def _folded(text: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(each)
    )


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _words, *field in Formatter().parse(text) if field[0] is not None}


@cache
def _drawable(is_wide: bool) -> set[int]:
    regular, bold = (TTFont(fonts.font_file(bold, is_wide)).getBestCmap() for bold in (False, True))
    return set(regular) & set(bold)
