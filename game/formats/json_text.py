"""JSON as people keep it: among prose, and with comments, notes and a layout of their own.

`changed` rewrites only the values that differ, so whatever the game does not know of stays where it is.
"""

import json
import re
from collections.abc import Collection, Hashable
from typing import Any, NamedTuple

from game.errors import InputError
from game.formats.document import STRING, parsed, readable
from game.language import _

_TOKEN = re.compile(rf"{STRING}|//.*|[][{{}},:]|[\w.+-]+")
_BRACE = re.compile(rf"{STRING}|//.*|[{{}}]")
_COMMENT_OR_OPENING = re.compile(r"^[ \t]*(?:(?://|#).*|/\*(?s:.*?)(?:\*/|\Z))|\{", re.MULTILINE)
_SIGN_OF_A_LEVEL = re.compile(r"tiles\W{0,2}:|labyrun-")
_STRAY_MEMBER = re.compile(r'(?:^|,)[ \t]*("\w+")[ \t]*:', re.MULTILINE)
_MOST_MARKS = 600_000  # each takes a step to pass. A level one cell wide may have 250,000 quoted rows.
_NAME = re.compile(rf"({STRING})\s*:")


class Embedded(NamedTuple):
    before: str
    document: str
    after: str

    @property
    def alone(self) -> bytes:
        """The document, with its lines keeping their numbers."""
        return ("\n" * self.before.count("\n") + self.document).encode()


class _Item(NamedTuple):
    """An entry of a list or a member of an object, with the space and comments that go with it."""

    lead: str
    label: str  # a member's name and colon
    value: str
    remark: str  # the rest of its last line, without the comma

    @property
    def name(self) -> str:
        """In lower case, as the kinds of loot are read."""
        return str(json.JSONDecoder().raw_decode(self.label)[0]).strip().lower() if self.label else ""


def find_document(text: str) -> Embedded:
    """The one level or replay in a text that may hold more, such as a message with a Markdown fence."""
    return find_documents(text, 1)[0]


def find_documents(text: str, most: int) -> list[Embedded]:
    if sum(map(text.count, '{["')) > _MOST_MARKS:
        raise InputError(_("it has more brackets and quotes than any file of Labyrun’s"))
    spans, at = list[tuple[int, int]](), 0
    while len(spans) <= most:
        found = _COMMENT_OR_OPENING.search(text, at)
        # A member outside every object is a part of the level that a wrong brace has cut off.
        if stray := _STRAY_MEMBER.search(text[at : found.start() if found else None]):
            cause = _("line {number}: {name} lies outside the level’s braces")
            raise InputError(cause.format(number=_line_at(text, at + stray.start()), name=stray[1][:40]))
        if not found:
            break
        at = _end_of_object(text, found.start()) if found[0] == "{" else found.end()
        if found[0] == "{" and _SIGN_OF_A_LEVEL.search(text, found.start(), at):
            spans.append((found.start(), at))
    if not spans:
        raise InputError(_("found no whole Labyrun level or replay; it must be JSON, in braces"))
    if len(spans) > most:
        cause = _("line {number}: a second level begins here; keep one in a file")
        if most > 1:
            cause = _("line {number}: a file can hold at most {most} levels")
        raise InputError(cause.format(number=_line_at(text, spans[most][0]), most=most))
    return [Embedded(text[:start], text[start:stop], text[stop:]) for start, stop in spans]


def changed(text: str, old: Any, new: Any, indent: str = "", *, precious: Collection[str] = ()) -> str:
    """The text of a value that was read as `old`, changed as little as will make it read as `new`.

    A part that must go stays as a comment, if it has a note or a comment, or if its name is `precious`.
    """
    if old == new:
        return text
    if not isinstance(new, dict | list) or text == "[]" or old is None:
        return readable(new, indent)
    items, closing = _split(text)
    spacing = items[-1].lead if items else ""
    inner = spacing.rpartition("\n")[2] if "\n" in spacing else indent
    fresh = _Item("\n" + inner if "\n" in spacing else " ", "", "", "")
    if isinstance(new, dict):
        kept, gone = _members(items, old, new, fresh, inner)
    else:
        kept, gone = _entries(items, old, new, fresh, inner)
    usual_names = set(_NAME.findall(json.dumps(old)))
    comments = "".join(
        _as_comment(item, inner)
        for item in gone
        if item.name in precious or "//" in "".join(item) or set(_NAME.findall(item.value)) - usual_names
    )
    return text[0] + _joined(kept, comments, closing) + text[-1]


def _members(
    items: list[_Item], old: dict[str, Any], new: dict[str, Any], fresh: _Item, indent: str
) -> tuple[list[_Item], list[_Item]]:
    """Those that the object now has, and those that it has lost."""
    lost = old.keys() - new.keys()
    kept = [item for item in items if item.name not in lost]
    places = {item.name: at for at, item in enumerate(kept)}  # of two with one name, the later counts
    for name, value in new.items():
        if name in places:
            item = kept[places[name]]
            was = old[name] if name in old else parsed(item.value)
            kept[places[name]] = item._replace(value=changed(item.value, was, value, indent))
        elif value != old.get(name):
            text = (
                changed("{}", old[name], value)
                if isinstance(old.get(name), dict)
                else readable(value, indent)
            )
            kept.append(fresh._replace(label=f"{json.dumps(name)}: ", value=text))
    return kept, [item for item in items if item.name in lost]


def _entries(
    items: list[_Item], old: list[Any], new: list[Any], fresh: _Item, indent: str
) -> tuple[list[_Item], list[_Item]]:
    """Those that the list now has, and those that it has lost."""
    unused: dict[Hashable, list[tuple[_Item, Any]]] = {}
    for at, (item, was) in enumerate(zip(items, old, strict=True)):
        was = parsed(item.value) if isinstance(was, list) else was  # `old` has its cells sorted
        unused.setdefault(_identity(was, at), []).append((item, was))
    kept = []
    for at, value in enumerate(new):
        if same := unused.get(_identity(value, at)):
            item, was = same.pop(0)
            kept.append(item._replace(value=changed(item.value, was, value, indent)))
        else:
            kept.append(fresh._replace(value=readable(value, indent)))
    return kept, [item for same in unused.values() for item, _was in same]


def _identity(entry: object, at: int) -> Hashable:
    """What makes an entry the same one after an edit: its place in the maze, or else in its list."""
    if isinstance(entry, dict) and "cell" in entry:
        return *entry["cell"], entry.get("side")
    return tuple(entry) if isinstance(entry, list) else at


def _split(text: str) -> tuple[list[_Item], str]:
    """The items of a list or an object, and what lies between the last of them and its bracket."""
    items: list[_Item] = []
    lead = label = value = gap = ""
    depth, at = 0, 1
    for token in _TOKEN.finditer(text, 1):
        if token[0].startswith("//"):
            continue
        gap, at = gap + text[at : token.start()], token.end()
        is_last = at == len(text)
        if depth == 0 and (token[0] == "," or is_last):
            items += [_Item(lead, label, value, "")] if value else []
            label = value = ""
        elif depth == 0 and token[0] == ":":
            label, value, gap = value + gap + ":", "", ""
        elif value:
            value, gap = value + gap + token[0], ""
        elif label:
            label, value, gap = label + gap, token[0], ""
        else:
            lead, value, gap = gap, token[0], ""
        depth += (token[0] in "[{") - (token[0] in "]}")
    # What follows an item on its own line is about that item, and not about the next.
    leads = [*(item.lead for item in items), gap]
    for at in range(len(items)):
        remark, newline, rest = leads[at + 1].partition("\n")
        remark, leads[at + 1] = (remark, newline + rest) if newline else ("", remark)
        items[at] = items[at]._replace(lead=leads[at], remark=remark)
    return items, leads[-1]


def _joined(items: list[_Item], comments: str, closing: str) -> str:
    pieces, remark = [], ""
    for at, item in enumerate(items):
        lead = item.lead if "\n" in item.lead else " " * bool(at)
        pieces += [_ended(remark, lead), item.label, item.value, "," * (at < len(items) - 1)]
        remark = item.remark
    return "".join(pieces) + _ended(remark + comments, closing)


def _ended(remark: str, following: str) -> str:
    """A comment must end its line before anything follows it."""
    return remark + "\n" * ("//" in remark and "\n" not in following) + following


def _as_comment(item: _Item, indent: str) -> str:
    lines = filter(None, (line.strip() for line in "".join(item).split("\n")))
    return "".join(f"\n{indent}{line if line.startswith('//') else '// ' + line}" for line in lines)


def _end_of_object(text: str, start: int) -> int:
    depth = 0
    for token in _BRACE.finditer(text, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end()
    return len(text)


def _line_at(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
