"""Versioned JSON documents: the envelope and the typed access that all of our own files share."""

import json
import re
from collections.abc import Collection, Mapping
from enum import Enum
from typing import Any, TypeVar

from game.errors import InputError
from game.language import N_, _

Value = TypeVar("Value")
Member = TypeVar("Member", bound=Enum)
Fields = Mapping[str, Any]

_TYPE_NAMES: dict[type, str] = {
    int: N_("a whole number"),
    str: N_("text"),
    bool: N_("true or false"),
    list: N_("a list"),
    dict: N_("an object"),
}
_JSON_FAULTS = (  # the json module's own words, listed so that the catalogues hold them
    N_("Expecting value"),
    N_("Expecting ',' delimiter"),
    N_("Expecting ':' delimiter"),
    N_("Expecting property name enclosed in double quotes"),
    N_("Unterminated string starting at"),
    N_("Invalid control character at"),
    N_("Extra data"),
)
_NOTE_NAMES = frozenset(
    ("name", "title", "author", "date", "comment", "comments", "note", "notes", "description")
)
_LINE_WIDTH = 100
STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_STRING_OR_SKIPPED = re.compile(rf"({STRING})|//.*|[\u00a0\u202f\u3000\ufeff\u200b]")
_STRING_OR_LAST_COMMA = re.compile(rf"({STRING})|,(?=\s*+[}}\]])")


class NewerVersionError(InputError):
    """The file is sound, but a later Labyrun wrote it."""


def dump(kind: str, version: int, fields: Fields) -> bytes:
    return (readable({"format": f"labyrun-{kind}", "version": version, **fields}, "") + "\n").encode()


def load_object(data: bytes, kind: str) -> Fields:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError(
            # Translators: {kind} is the format's name in files, such as "level", and stays English.
            _("not a Labyrun {kind} file: it is not UTF-8 or UTF-16 text").format(kind=kind)
        ) from None
    if not text.strip():
        raise InputError(_("the file is empty"))
    try:
        fields = parsed(text)
    except json.JSONDecodeError as error:
        raise InputError(
            _("not a whole Labyrun {kind} file: line {line}: {cause}").format(
                kind=kind, line=error.lineno, cause=_(error.msg)
            )
        ) from None
    except (ValueError, RecursionError):
        raise InputError(
            _("not a Labyrun {kind} file: a number is too long or the nesting too deep").format(kind=kind)
        ) from None
    return fields if isinstance(fields, dict) else {}


def load(data: bytes, kind: str, newest_version: int) -> Fields:
    fields = load_object(data, kind)
    if fields.get("format") != f"labyrun-{kind}":
        raise InputError(
            _('not a Labyrun {kind} file: it lacks "format": "labyrun-{kind}"').format(kind=kind)
        )
    version = field(fields, "version", int)
    if version > newest_version:
        raise NewerVersionError(
            _("this {kind} file is of version {version}, from a newer Labyrun").format(
                kind=kind, version=shown(version)
            )
        )
    if version < 1:
        raise InputError(_("there is no {kind} version {version}").format(kind=kind, version=shown(version)))
    return fields


def typed(value: object, kind: type[Value], what: str) -> Value:
    if type(value) is not kind:  # not isinstance, to which True is an int
        raise InputError(
            # Translators: {what} is a quoted name from a file, or words such as "a door". It cannot inflect.
            _("{what} must be {kind}, not {value}").format(
                what=what, kind=_(_TYPE_NAMES[kind]), value=shown(value)
            )
        )
    return value


def field(fields: Fields, name: str, kind: type[Value], default: Value | None = None) -> Value:
    if name in fields:
        return typed(fields[name], kind, f'"{name}"')
    if default is None:
        raise InputError(_('"{name}" is missing').format(name=name))
    return default


def number(fields: Fields, name: str, lowest: int, highest: int, default: int | None = None) -> int:
    value = field(fields, name, int, default)
    if not lowest <= value <= highest:
        raise InputError(
            _('"{name}" must be from {lowest} to {highest}, not {value}').format(
                name=name, lowest=lowest, highest=highest, value=shown(value)
            )
        )
    return value


def check_names(fields: Fields, known: Collection[str], what: str) -> None:
    """A misspelt name must not pass for a value left out. A person's own notes are let through."""
    for name in fields:
        if name not in known and name.lower() not in _NOTE_NAMES and not name.startswith(("_", "$", "#")):
            from difflib import get_close_matches  # only needed for this message

            like = get_close_matches(name.strip().lower(), known, 1)
            advice = (
                _('did you mean "{like}"?').format(like=like[0])
                if like
                else _("it may have {choices}").format(choices=", ".join(known))
            )
            raise InputError(
                _("{what} has no value called {name}; {advice}").format(
                    what=what, name=shown(name), advice=advice
                )
            )


def objects(fields: Fields, name: str) -> list[Fields]:
    return [
        typed(entry, dict, _('each of "{name}"').format(name=name)) for entry in field(fields, name, list, [])
    ]


def member(fields: Fields, name: str, kind: type[Member]) -> Member:
    text = field(fields, name, str)
    try:
        return kind(text.strip().lower())
    except ValueError:
        choices = ", ".join(choice.value for choice in kind)
        raise InputError(
            _('"{name}" must be one of {choices}, not {text}').format(
                name=name, choices=choices, text=shown(text)
            )
        ) from None


def shown(value: object) -> str:
    """A value fit for a message: short, and with no control characters."""
    if isinstance(value, dict):
        return _("an object")
    if isinstance(value, list) and any(isinstance(entry, list | dict) for entry in value):
        return _("a nested list")
    text = json.dumps(value)
    return text if len(text) <= 40 else text[:37] + "..."


def parsed(text: str) -> Any:
    """JSON, forgiving what hand edits leave: `//` comments, odd spaces, a trailing comma, 70.0 for 70."""
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError:
        for pattern in (_STRING_OR_SKIPPED, _STRING_OR_LAST_COMMA):
            text = pattern.sub(r"\1", text)
        return json.loads(text, parse_float=_number)


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def readable(value: object, indent: str) -> str:
    """JSON that keeps short things on one line, and gives each row of a maze its own."""
    flat = json.dumps(value)
    inner = indent + "  "
    if isinstance(value, dict) and (not indent or len(flat) > _LINE_WIDTH):
        lines = [f"{inner}{json.dumps(key)}: {readable(entry, inner)}" for key, entry in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and len(flat) > _LINE_WIDTH and isinstance(value[0], str | dict):
        return "[\n" + ",\n".join(inner + readable(entry, inner) for entry in value) + f"\n{indent}]"
    return flat
