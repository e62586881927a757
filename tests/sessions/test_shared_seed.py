"""Reading what a friend sent."""

import contextlib
import re
import string
from gettext import NullTranslations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import language
from game.campaigns.catalogue import CLASSIC, DESCENT
from game.errors import InputError
from game.rules.charms.catalogue import build_named
from game.rules.level import Difficulty
from game.sessions.rush_arenas import RUSH
from game.sessions.shared_seed import MOST_CHARACTERS, Shared, edition_warning, read_shared
from game.sessions.sharing import origin_text, rush_result_lines, share_text
from game.storage.rush_runs import RushRun
from tests.support.rush import DAY

CYRILLIC = {ord(letter): ord(letter.lower()) + 975 for letter in string.ascii_letters}
SEEDS = st.integers(1 - 10**100, 10**100 - 1)
WITH_CHARMS = Shared(5, DESCENT, 1, Difficulty.NORMAL, build=build_named(["bell", "pearls"]))
CHAT_APPS = [
    lambda text: text,
    lambda text: f"\N{LEFT DOUBLE QUOTATION MARK}{text}\N{RIGHT DOUBLE QUOTATION MARK}",
    lambda text: text.replace("--", "\N{EM DASH}"),
    lambda text: text.replace("--", "\N{EN DASH}"),
    lambda text: text.replace("-", "\N{NON-BREAKING HYPHEN}"),
    lambda text: text.replace(" ", "\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"),
    lambda text: "> " + text.replace(" ", "\r\n> "),
    lambda text: f"[21:07] Sam: beat level 3 of this!\n```\n{text}\n```\nseed of doom, 2 tries",
    lambda text: f"{text.upper()}.",
    lambda text: f"{text}\n\n{text}",
]


def origin_of(shared):
    return shared.mode.origin(shared.number, shared.seed, shared.difficulty or Difficulty.NORMAL)


@given(st.sampled_from([CLASSIC, DESCENT]), st.integers(1, 9999), SEEDS, st.sampled_from(Difficulty))
def test_a_shared_level_survives_any_chat_app(campaign, number, seed, difficulty):
    origin = campaign.origin(number, seed, difficulty)
    assert {origin_of(read_shared(mangle(share_text(origin)))) for mangle in CHAT_APPS} == {origin}


@given(st.integers(1, 5), SEEDS, st.booleans())
def test_a_rush_result_survives_any_chat_app(number, seed, is_daily):
    run = RushRun(RUSH.origin(number, seed), False, DAY, 123_400, 14, ())
    text = "\n".join(rush_result_lines(run, is_daily, streak=5))
    assert {read_shared(mangle(text)) for mangle in CHAT_APPS} == {
        Shared(seed, RUSH, number, edition=RUSH.edition)
    }


@pytest.mark.parametrize(
    ("text", "shared"),
    [
        (" 123456\n", Shared(123456)),
        ('"-7"', Shared(-7)),
        ("123 456", Shared(123456)),
        ("1,234,567.", Shared(1234567)),
        ("\N{FULLWIDTH DIGIT FOUR}\N{FULLWIDTH DIGIT TWO}", Shared(42)),
        ("seed 123\n456", Shared(123456)),
        ("seed 7\n100 points", Shared(7)),
        ("seed 7 21:07", Shared(7)),
        ("seed 123 456 level 3", Shared(123456, number=3)),
        ("Seed: 99", Shared(99)),
        ("seed - 99", Shared(99)),
        ("python -m game rush --seed=5 --zone='Abyss' --calm", Shared(5, RUSH, 5)),
        ("labyrun rush --seed 5", Shared(5, RUSH, 1)),
        ("labyrun play --seed 5", Shared(5, CLASSIC, 1, Difficulty.NORMAL)),
        ("python -m game play --seed 5", Shared(5, CLASSIC, 1, Difficulty.NORMAL)),
        *(
            (f"labyrun play --campaign descent --seed 5 --charms{words}", WITH_CHARMS)
            for words in (" bell,pearls", "='Bell, pearls' --level 1", " bell,\npearls, try it")
        ),
        (origin_text(RUSH.origin(3, 8)), Shared(8, RUSH, 3)),
        (origin_text(DESCENT.origin(12, 8, Difficulty.HARD)), Shared(8, DESCENT, 12, Difficulty.HARD)),
    ],
)
def test_other_ways_to_say_it(text, shared):
    assert read_shared(text) == shared


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no seed"),
        ("seed 12 34 hard", "12 34"),
        ("1.5", "no seed"),
        ("see you at 8", "no seed"),
        ("9" * 101, "at most 100 digits"),
        ("7" * (MOST_CHARACTERS + 1), "over 2,000 characters"),
        ("labyrun rush --zone crypt", "no --seed"),
        ("labyrun rush --seed 12x4", "12x4"),
        ("labyrun rush --seed 1.5", "1.5"),
        ("labyrun rush --seed 1 --zone moon", "moon.*only cistern"),
        ("labyrun play --seed 1 --campaign ascent", "ascent"),
        ("labyrun play --seed 1 --difficulty brutal", "brutal"),
        ("labyrun play --seed 1 --campaign descent --charms bell,perls", "did you mean pearls"),
        ("labyrun play --seed 1 --charms bell", "Only a single level of Descent"),
        ("labyrun play --seed 1 --level 0", "from 1 to 9,999"),
        ("labyrun rush --seed 1\nlabyrun rush --seed 2", "more than one seed"),
        ("labyrun rush --seed 1\nlabyrun play --seed 1", "more than one command"),
    ],
)
def test_what_names_no_maze_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_shared(text)


@given(st.lists(st.sampled_from(["labyrun rush", "labyrun play", "--seed", "--level", "-", " "]) | st.text()))
def test_any_text_gives_a_seed_or_an_input_error(parts):
    with contextlib.suppress(InputError):
        assert isinstance(read_shared("".join(parts)).seed, int)


@pytest.mark.parametrize(
    "digits",
    [
        *(f"{1234567:,}".replace(",", mark) for mark in " ,.'’_\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}"),
        *("12,34,567", "123 4567", "1 23 45 67", "123 456 7"),
    ],
)
@pytest.mark.parametrize(
    "text",
    ["{}", "seed {}", "Seed: {}.", "Descent  ·  Level 2  ·  Seed {}", "labyrun rush --seed {} --edition 1"],
)
def test_a_seeds_digits_may_be_grouped_in_any_way(text, digits):
    assert read_shared(text.format(digits)).seed == 1234567


class Foreign(NullTranslations):
    """It keeps no English word, and puts a number before its noun."""

    def gettext(self, text):
        words = re.split(r"(\{.*?\})", text)
        return "".join(each if each.startswith("{") else each.translate(CYRILLIC) for each in words[::-1])

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def test_what_is_shared_in_another_language_pastes_in_any(monkeypatch):
    arena, level = RUSH.origin(3, 123456), DESCENT.origin(12, 8, Difficulty.HARD)
    with monkeypatch.context() as abroad:
        abroad.setattr(language, "_catalogue", Foreign())
        result = "\n".join(rush_result_lines(RushRun(arena, True, DAY, 123_400, 14, ()), True, streak=5))
        assert not re.search("[a-z]", origin_text(level))
        assert [origin_of(read_shared(origin_text(each))) for each in (arena, level)] == [arena, level]
        assert origin_of(read_shared(result)) == arena
    assert origin_of(read_shared(result)) == arena


def test_a_result_that_release_1_shared_still_pastes():
    text = (
        "Labyrun Daily Rush 2027-01-31 · Crypt\n"
        "Grade B · 123,400 points · longest train 14 · with assists · 5 days in a row\n"
        "labyrun rush --zone crypt --seed 20270131 --edition 1"
    )
    assert read_shared(text) == Shared(20270131, RUSH, 3, edition=1)


def test_only_another_edition_earns_a_warning():
    assert edition_warning(RUSH, None) == edition_warning(RUSH, RUSH.edition) == ""
    assert "edition 7 of Rush" in edition_warning(RUSH, 7)
