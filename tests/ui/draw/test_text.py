"""Text in two scripts, broken into lines and fitted to its room."""

import pygame
import pytest
from pygame import FRect

from assets.translate.checks import lacking_glyphs
from assets.translate.font import common_characters
from game.ui.draw import fonts, text, theme
from game.ui.draw.canvas import Canvas

CHINESE = "飞蛾跟着火苗，把它们送到灯笼（越多越好）。小心“猎手”！按 F 键爆燃、冲刺。"  # noqa: RUF001


@pytest.fixture(autouse=True)
def _fonts(display):
    pygame.font.init()


def ink(words):
    return text.render_line(words, 40, theme.WHITE).get_bounding_rect(128)


def test_the_fonts_have_the_common_characters_kana_and_marks():
    assert len(common_characters()) > 6763
    assert lacking_glyphs("".join(common_characters()) + CHINESE + "ひらがなカタカナ Ёё ¿ñ?") == set()
    assert lacking_glyphs("한") == {"한"}


def test_chinese_in_mixed_text_is_drawn_and_stands_on_the_same_line():
    first, second = (text.render_line(f"my-{each}.level", 40, theme.WHITE) for each in "迷宫")
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(second, "RGBA"), "two boxes"
    assert first.height == text.render_line("my", 40, theme.WHITE).height
    assert 0 <= ink("国").bottom - ink("H").bottom <= 4  # a hanzi dips a tenth of an em
    assert ink("H\N{IDEOGRAPHIC SPACE}。").top == ink("H").top


@pytest.mark.parametrize("width", range(64, 300, 9))
def test_chinese_breaks_between_characters_but_never_parts_a_mark_from_its_word(width):
    lines = text.wrapped(CHINESE, 20, width)
    assert "".join(lines).replace(" ", "") == CHINESE.replace(" ", "")
    assert all(width - 90 < fonts.width_of(line, 20, False) <= width for line in lines[:-1])
    assert not [line for line in lines if line[0] in "，。、！）”" or line[-1] in "（“"]  # noqa: RUF001


@pytest.mark.parametrize(
    ("words", "last"), [("烧掉附近的猎手。", "猎手。"), ("送达队列时得分×4。", "得分×4。")]
)
def test_chinese_leaves_no_lone_character_or_figure_on_the_last_line(words, last):
    assert text.wrapped(words, 20, fonts.width_of(words, 20, False) - 1)[-1] == last


@pytest.mark.parametrize("width", range(120, 260, 10))
def test_russian_keeps_a_dash_and_a_number_with_the_word_before(width):
    lines = text.wrapped("Вереница — это 12\N{NO-BREAK SPACE}300 мотыльков", 20, width)
    assert not [line for line in lines if line.startswith(("—", "300"))]


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_long_path_breaks_between_its_names_and_a_long_name_between_letters(slash):
    folder, name = slash.join(["home", "ann", "labyrun", "mazes", ""]), "maze-7.level"
    assert text.wrapped(folder + name, 20, fonts.width_of(folder + "maze", 20, False)) == (folder, name)
    lines = text.wrapped(folder + name, 20, 60)
    assert "".join(lines) == folder + name
    assert all(fonts.width_of(line, 20, False) <= 60 for line in lines)


def test_a_line_shrinks_to_its_panel_and_a_paragraph_to_its_height():
    canvas, words = Canvas(pygame.Surface((960, 720))), "Gather moths and light lanterns"
    assert canvas.text(words, (20, 20)) > 300
    canvas.panel(FRect(0, 0, 260, 40))
    assert 200 < canvas.text(words, (20, 20)) < 240
    assert canvas.paragraph(words, (20, 200), 150) > 50
    assert canvas.paragraph(words, (20, 200), 150, max_height=45) <= 45
