"""Finds the game's messages, and reads, updates and compiles each language's catalogue of them."""

import json
from collections.abc import Iterator
from functools import cache
from hashlib import sha1
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game import __version__
from game.language import ENGLISH, LANGUAGES

PROJECT = Path(__file__).parents[2]
FOLDER = PROJECT / "assets" / "languages"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# Which arguments of each function in game/language.py are the context ("c"), the text and its plural.
KEYWORDS = {
    "_": None,
    "N_": None,
    "NN_": (1, 1),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "NC_": ((1, "c"), 2),
}
TITLE_NOTE, HINT_NOTE = "The title of a level or a pack.", "A level's hint."
_HEADER = "# Labyrun in {name}. A model made this translation, and no person has reviewed it."


def sources() -> list[Path]:
    """The modules that have text to translate."""
    modules = sorted((PROJECT / "game").rglob("*.py"))
    marks = (b"from game.language import", b"def pgettext(")
    return [path for path in modules if any(mark in path.read_bytes() for mark in marks)]


@cache
def template() -> Catalog:
    """Every message, with its places and its notes: the comments above it that begin "Translators:"."""
    found = Catalog()
    for path in sources():
        name = path.relative_to(PROJECT).as_posix()
        for line, text, notes, context in extract_from_file("python", path, KEYWORDS, ["Translators:"]):
            note = " ".join(notes).removeprefix("Translators:").strip()
            found.add(text, None, [(name, line)], auto_comments=[note] if note else [], context=context)
    for path in sorted((PROJECT / "assets" / "packs").iterdir()):
        for text, note in _pack_messages(path):
            found.add(text, None, [(path.relative_to(PROJECT).as_posix(), 0)], auto_comments=[note])
    return found


def messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]  # the one with no id is the header


def english_of(message: Message) -> tuple[str, ...]:
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def forms_of(message: Message) -> tuple[str, ...]:
    return (message.string,) if isinstance(message.string, str) else tuple(message.string or ("",))


def is_translated(message: Message) -> bool:
    return all(forms_of(message)) and not message.fuzzy


def tag_of(message: Message) -> str:
    """A short name that lasts as long as the English does."""
    return sha1(f"{message.context}|{english_of(message)[0]}".encode()).hexdigest()[:8]


def read(code: str) -> Catalog:
    if not (path := FOLDER / f"{code}.po").exists():
        header = _HEADER.format(name=LANGUAGES[code].name)
        new = Catalog(code, None, header, "Labyrun", __version__, fuzzy=False)
        new.last_translator, new.language_team, new.msgid_bugs_address = "A model", "None", "None"
        return new
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def updated(code: str) -> Catalog:
    """With today's messages. One whose English has changed keeps its translation, marked as fuzzy."""
    catalogue = read(code)
    catalogue.update(template(), update_creation_date=False)
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    """Only what is translated. Babel would fill an empty plural with English, by the wrong rules."""
    done = Catalog(fuzzy=False)
    done.mime_headers = catalogue.mime_headers
    for message in filter(is_translated, messages(catalogue)):
        done[message.id] = message
    write_mo(file := BytesIO(), done)
    return file.getvalue()


def save(code: str, catalogue: Catalog) -> None:
    """The .po file for people, and the .mo file that the game reads."""
    for message in messages(catalogue):
        message.flags -= {"python-format", "python-brace-format"}  # Babel takes "10% fewer" for the first
    write_po(file := BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    (FOLDER / f"{code}.po").write_bytes(file.getvalue())
    (FOLDER / f"{code}.mo").write_bytes(compiled(catalogue))


def _pack_messages(path: Path) -> Iterator[tuple[str, str]]:
    pack = json.loads(path.read_bytes())
    yield pack["title"], TITLE_NOTE
    for each in pack["levels"]:
        yield each["level"]["title"], TITLE_NOTE
        if "hint" in each:
            yield each["hint"], HINT_NOTE
