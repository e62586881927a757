"""With no command, brings every catalogue up to date with the source, compiles it, and checks it."""

import argparse
import linecache
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from babel.messages.catalog import Catalog, Message

from assets.translate import catalogue, checks, font
from assets.translate.catalogue import (
    PROJECT,
    TRANSLATED,
    english_of,
    forms_of,
    is_translated,
    messages,
    tag_of,
)

_ANSWERS = r"""Each line of the file is a tag, a space and the translation. Put " | " between plural forms,
\n for a new line and ~ for a space that must not break. "!" straight after the tag excuses it from the
glossary."""
_BETWEEN_FORMS = " | "


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    match arguments.command:
        case "missing":
            wanted = [each for each in messages(catalogue.updated(arguments.code)) if not is_translated(each)]
            _list(wanted[: arguments.count], with_source=not arguments.brief)
            print(f"\n{min(len(wanted), arguments.count)} of {len(wanted)} missing")
        case "show":
            pattern = re.compile(arguments.pattern, re.IGNORECASE)
            every = messages(catalogue.updated(arguments.code))
            _list([each for each in every if any(map(pattern.search, _searched(each)))], with_source=False)
        case "answer":
            stored = catalogue.updated(arguments.code)
            refused = _take_answers(arguments.code, stored, arguments.file.read_text(encoding="utf-8-sig"))
            return int(_save_and_check(arguments.code, stored) + refused > 0)
        case "font":
            used = (each for code in TRANSLATED for each in messages(catalogue.read(code)))
            font.make_fonts(arguments.folder, "".join(form for each in used for form in forms_of(each)))
        case _:
            codes = [arguments.code] if arguments.command else TRANSLATED
            return int(sum(_save_and_check(code, catalogue.updated(code)) for code in codes) > 0)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m assets.translate", description=__doc__)
    commands = parser.add_subparsers(dest="command")

    def command(name: str, summary: str, details: str | None = None) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=details)
        added.add_argument("code", choices=TRANSLATED)
        return added

    command("update", "update, compile and check one language")
    missing = command("missing", "list what is not translated, with its notes and source")
    missing.add_argument("--count", type=int, default=sys.maxsize, help="only the first so many")
    missing.add_argument("--brief", action="store_true", help="leave out the source lines")
    command("answer", "take translations from a file", _ANSWERS).add_argument("file", type=Path)
    command("show", "list the messages whose words, tag or file match").add_argument("pattern")
    cut = commands.add_parser("font", help="cut the Chinese fonts again, with all that the catalogues use")
    cut.add_argument("folder", type=Path, nargs="?", default=font.DEBIANS_FOLDER, help="of NotoSansCJK-*.ttc")
    return parser


def _list(shown: list[Message], with_source: bool) -> None:
    """Under the name of each file. A sentence speaks for itself, so only a few words get their source."""
    heading = None
    for message in shown:
        if (file := message.locations[0][0]) != heading:
            print(f"\n## {(heading := file)}")
        print(tag_of(message), _one_line(english_of(message)))
        if any(forms_of(message)):
            print("  was:" if message.fuzzy else "  =", _one_line(forms_of(message)))
        for note in filter(None, (message.context and f"({message.context})", *message.auto_comments)):
            print("  #", note)
        if with_source and len(english_of(message)[0].split()) <= 3:
            for path, line in message.locations[:4]:
                source = linecache.getline(str(PROJECT / path), line or 0).strip()
                print(f"  @{'' if path == file else path}:{line} {source}")


def _one_line(forms: tuple[str, ...]) -> str:
    return _BETWEEN_FORMS.join(forms).replace("\n", r"\n").replace("\N{NO-BREAK SPACE}", "~")


def _searched(message: Message) -> list[str]:
    return [
        tag_of(message),
        *english_of(message),
        *forms_of(message),
        *(path for path, _ in message.locations),
    ]


def _take_answers(code: str, stored: Catalog, answers: str) -> int:
    """Keeps the sound ones, and returns how many it refused."""
    by_tag, refused = {tag_of(each): each for each in messages(stored)}, 0
    for line in filter(str.strip, answers.splitlines()):
        tag, _space, answer = line.lstrip().partition(" ")
        if not (message := by_tag.get(tag.removesuffix("!"))) or not answer:
            print(f"refused: {line}\n  it is not a message's tag and a translation")
            refused += 1
            continue
        forms = answer.replace(r"\n", "\n").replace("~", "\N{NO-BREAK SPACE}").split(_BETWEEN_FORMS)
        tried = message.clone()
        tried.string = tuple(forms) if message.pluralizable or len(forms) > 1 else forms[0]
        tried.flags = {checks.OWN_WORDING} if tag.endswith("!") else set()
        if found := checks.faults(code, tried, stored.num_plurals):
            print(f"refused: {line}\n  for: {_one_line(english_of(message))}\n  it {'; it '.join(found)}")
            refused += 1
        else:
            message.string, message.flags = tried.string, tried.flags
    return refused


def _save_and_check(code: str, stored: Catalog) -> int:
    """Returns how many messages are missing or at fault."""
    catalogue.save(code, stored)
    faulty = 0
    for message in filter(is_translated, messages(stored)):
        if found := checks.faults(code, message, stored.num_plurals):
            print(f"{tag_of(message)} {_one_line(forms_of(message))}\n  it {'; it '.join(found)}")
            faulty += 1
    lacking = len(checks.missing(stored))
    print(f"{code}: {len(messages(stored))} messages, {lacking} missing, {faulty} at fault")
    return lacking + faulty


if __name__ == "__main__":
    sys.exit(main())
