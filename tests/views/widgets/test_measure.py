"""Judging how much room words take, before Flutter has drawn them."""

import json

import pytest
from fontTools.ttLib import TTFont

from tests.words.catalogues import shown
from tools.make_fonts import letter_widths
from views.shell.assets import ASSETS
from views.shell.language.tags import TRANSLATED
from views.widgets.basics.measure import SMALLEST, ems, fitting_size


@pytest.mark.parametrize("tag", TRANSLATED)
def test_the_widths_are_those_of_the_font(tag):
    font = TTFont(ASSETS / "fonts" / "Nunito-900.ttf")
    glyphs, em = font.getBestCmap(), font["head"].unitsPerEm
    for letter in set("".join(text for _, text in shown(tag))):
        assert -0.006 <= ems(letter) - font["hmtx"][glyphs[ord(letter)]][0] / em <= 0.02, letter


def test_the_table_is_what_the_tool_writes():
    assert json.loads((ASSETS / "fonts" / "widths.json").read_bytes()) == letter_widths()


def test_words_shrink_only_as_far_as_they_must_and_never_too_far():
    whole = ems("Wer hat gewonnen?") * 20
    assert fitting_size("Wer hat gewonnen?", 20, whole + 1, lines=1) == 20
    assert fitting_size("Wer hat gewonnen?", 20, whole * 0.91, lines=1) == 18
    assert fitting_size("Wer hat gewonnen?", 20, whole * 0.7, lines=2) == 20
    assert fitting_size("Wer hat gewonnen?", 20, whole * 0.3, lines=1) == 20 * SMALLEST


def test_a_long_word_shrinks_rather_than_break():
    assert fitting_size("Punkteblock", 20, ems("Punkteblock") * 16.1, lines=2) == 16
