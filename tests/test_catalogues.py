"""The text that is marked for translation, and each language's catalogue of it.

`python -m assets.translate` brings the catalogues up to date, and says what they lack.
"""

import ast
import re
import shutil
from functools import cache
from string import Formatter

import pytest
from babel import Locale, numbers
from babel.messages.catalog import Message

from assets.translate import catalogue, checks
from assets.translate.__main__ import main
from assets.translate.catalogue import PROJECT, TRANSLATED, english_of, is_translated, messages, template
from game import language
from game.language import LANGUAGES, _, counted
from game.ui.draw.text import clock_text
from game.ui.scenes.sharing.level_panel import exact_time

# These refuse only what a command line or a program asked for, or speak of what no player is shown.
ENGLISH_ONLY = re.compile(
    r"game/(cli|gym|matches)/|/(api|hints|solution|campaign|draft|window|rows|history|rush_runs|settings)\.py"
)

each_language = pytest.mark.parametrize("code", TRANSLATED)
stored = cache(catalogue.read)


def calls_in(path, names):
    found = (each for each in ast.walk(ast.parse(path.read_bytes())) if isinstance(each, ast.Call))
    return [call for call in found if getattr(call.func, "id", "") in names and call.args]


def test_babel_extracts_every_marked_message_and_no_error_is_left_unmarked():
    """It passes over text that is built before the call, and a call inside an f-string."""
    extracted, missed = {english_of(each)[0] for each in messages(template())}, []
    for path in (PROJECT / "game").rglob("*.py"):
        source = path.read_bytes()
        names = set(catalogue.KEYWORDS) if b"game.language" in source else set()
        if b"InputError(" in source and not ENGLISH_ONLY.search(path.as_posix()):
            names.add("InputError")
        for call in calls_in(path, names) if names else ():
            words = call.args[call.func.id in ("pgettext", "NC_")]
            parts = [
                each.value for each in getattr(words, "values", [words]) if isinstance(each, ast.Constant)
            ]
            if call.func.id == "InputError":
                is_missed = any(re.search("[a-z]{2}", part) for part in parts)
            else:
                is_built = isinstance(words, ast.JoinedStr | ast.BinOp) or (
                    isinstance(words, ast.Call) and getattr(words.func, "attr", "") in ("format", "join")
                )
                is_missed = is_built or (isinstance(words, ast.Constant) and words.value not in extracted)
            missed += [f"{path.name}:{call.lineno}"] * is_missed
    assert missed == []


def test_the_english_has_named_placeholders_and_can_be_drawn():
    english = [form for each in messages(template()) for form in english_of(each)]
    fields = {name for form in english for _text, name, *_rest in Formatter().parse(form)}
    assert all(name.isidentifier() for name in fields - {None})
    assert checks.lacking_glyphs("".join([*english, *(each.name for each in LANGUAGES.values())])) == set()


@each_language
def test_the_catalogue_is_complete(code):
    assert [each.id for each in checks.missing(stored(code))][:10] == []
    assert [each.id for each in checks.stale(stored(code))] == []


@each_language
def test_every_translation_keeps_its_placeholders_the_glossary_and_to_the_fonts(code):
    done = filter(is_translated, messages(stored(code)))
    found = {each.id: checks.faults(code, each, stored(code).num_plurals) for each in done}
    assert {english: faults for english, faults in found.items() if faults} == {}
    assert checks.is_compiled(code, stored(code))


@each_language
def test_the_glossary_has_its_own_word_for_every_term_and_few_messages_are_excused(code):
    words = [term[code] for term in checks.glossary().values()]
    assert len(set(words)) == len(words)
    assert sum(checks.OWN_WORDING in each.flags for each in messages(stored(code))) <= 60


@pytest.mark.parametrize(
    ("english", "russian", "fault"),
    [
        ("Level {number}", "Уровень {номер}", "placeholders"),
        ("{count:,} left", "Ещё {count}", "placeholders"),
        ("Level {number}", "Уровень {number", "brace"),
        ("Back", "Назад \N{SNOWMAN WITHOUT SNOW}", "fonts lack"),
        ("A long train", "Длинный поезд", "for train"),
        ("Give --tile", "Укажи плитку", "keep --tile"),
        ("Mon Tue Wed", "Пн Вт", "3 names"),
        (("One life", "{count} lives"), ("Жизнь", "{count} жизни", "{count} жизней"), "placeholders"),
        (("{count} life", "{count} lives"), ("{count} жизнь", "{count} жизни"), "3 form"),
    ],
)
def test_each_kind_of_slip_is_found(english, russian, fault):
    (found,) = checks.faults("ru", Message(english, russian), 3)
    assert fault in found


def test_answers_are_checked_compiled_and_spoken(tmp_path, monkeypatch, capsys):
    shutil.copy(catalogue.FOLDER / "ru.po", tmp_path)
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    monkeypatch.setattr(language, "catalogue_of", lambda code: language.GNUTranslations(file))
    line = next(each for each in messages(template()) if each.pluralizable and "{power}" in each.id[0])
    answers = [
        f"{catalogue.tag_of(line)}! {{power}} один | {{power}} два | {{power}} пять",
        f"{catalogue.tag_of(Message('Level {number}'))} Ошибка",
    ]
    (tmp_path / "answers").write_text("\n".join(answers), encoding="utf-8")
    assert main(["answer", "ru", str(tmp_path / "answers")]) == 1
    assert capsys.readouterr().out.count("refused") == 1
    with (tmp_path / "ru.mo").open("rb") as file:
        language.speak("ru")
    assert [counted(line.id[0], count)[8:] for count in (21, 3, 11)] == ["один", "два", "пять"]
    assert _("Level {number}") != "Ошибка"


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "12,345.5 0:01.5 1:01.50"),
        ("zh_CN", "12,345.5 0:01.5 1:01.50"),
        ("ru", "12 345,5 0:01,5 1:01,50"),
        ("es", "12 345,5 0:01,5 1:01,50"),
    ],
)
def test_numbers_and_times_are_written_in_each_languages_way(code, written):
    language.speak(code)
    times = clock_text(90), exact_time(3690)
    assert [*_("{number:,.1f}").format(number=12345.5).split(), *times] == written.split()
    assert LANGUAGES[code].decimal == numbers.get_decimal_symbol(Locale.parse(code))
