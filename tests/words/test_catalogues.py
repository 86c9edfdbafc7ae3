"""Every language is whole, up to date and true to its glossary."""

import copy
import gettext
import re
from datetime import date, time
from functools import cache
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from companion.words import (
    day,
    figure,
    in_language,
    joined,
    listed,
    month,
    percent,
    plural,
    short_month,
    time_of_day,
)
from tests.words.catalogues import ON_THE_CARDS, catalogue, foreign_words, latin_words, shown
from tools.words import TEMPLATE, page_words, read_gettext, written
from views.launch.web_files import PAGE_WORDS
from views.shell.assets import ASSETS
from views.shell.language.catalogue import forms_of, read_catalogue
from views.shell.language.tags import TRANSLATED, TRANSLATIONS, language_for
from views.shell.language.translation import Translation

each_language = pytest.mark.parametrize("tag", TRANSLATED)
PIPES = ("{n} pipe", "{n} pipes")


def said(words, tag):
    return in_language(words, language_for(tag)).replace("\u00a0", " ")


def blanks(text):
    try:
        return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"a stray brace"}


@cache
def in_the_template():
    return frozenset((one.context, one.id) for one in read_gettext(TEMPLATE) if one.id)


def faults(translated):
    wanted = in_the_template()
    has = {(one.context, one.id) for one in translated if one.id}
    found = [("missing", english) for _, english in wanted - has]
    found += [("stale", english) for _, english in has - wanted]
    form_for = gettext.c2py(translated.plural_expr)
    for message in filter(lambda one: one.id, translated):
        english, texts = forms_of(message.id), forms_of(message.string)
        if message.fuzzy:
            found.append(("stale", message.id))
        if not all(texts) or len(texts) != (translated.num_plurals if message.pluralizable else 1):
            found.append(("missing", message.id))
        for form, text in enumerate(filter(None, texts)):
            # Only a form that never means more than one may leave its number unsaid.
            may_be = english[-1:] if form_for(21) == form or form else english
            if blanks(text) not in map(blanks, may_be):
                found.append(("blanks", message.id))
    return found


@each_language
def test_no_translation_is_missing_or_stale_or_has_other_blanks(tag):
    assert faults(catalogue(tag)) == [], "run `make words`, and see docs/languages.md"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda words: words.delete("Undo"), "missing"),
        (lambda words: setattr(words["Undo"], "string", ""), "missing"),
        (lambda words: setattr(words[PIPES[0]], "string", words[PIPES[0]].string[:2]), "missing"),
        (lambda words: words["Undo"].flags.add("fuzzy"), "stale"),
        (lambda words: words.add("No longer said", "Так"), "stale"),
        (lambda words: setattr(words["{name} wins!"], "string", "{імя}!"), "blanks"),
        (lambda words: setattr(words["{name} wins!"], "string", "{name} {"), "blanks"),
        (lambda words: setattr(words["{name} wins!"], "string", "{name.title}!"), "blanks"),
        (lambda words: setattr(words[PIPES[0]], "string", ("одна", "{n}", "{n}")), "blanks"),
    ],
)
def test_that_check_finds_each_fault(spoil, fault):
    spoil(spoilt := copy.deepcopy(catalogue("uk")))
    assert [kind for kind, _ in faults(spoilt)] == [fault]


def test_every_catalogue_is_offered_and_the_page_has_its_latest_words():
    assert {path.parent.name for path in TRANSLATIONS.glob("*/*.po")} == set(TRANSLATED)
    assert PAGE_WORDS.read_bytes() == page_words(), "run `make words`"


@each_language
def test_no_sentence_was_copied_and_the_names_on_the_cards_stay(tag):
    names = re.compile("|".join(rf"\b{re.escape(name)}(?=s?\b)" for name in ON_THE_CARDS))
    for message, text in shown(tag):
        english = forms_of(message.id)[-1]
        assert text != english or len(latin_words(names.sub("", english))) < 3
        if not english.startswith("Four each"):  # where "Peek" is only a verb
            assert [name for name in names.findall(english) if name not in text] == [], text


def test_english_would_be_noticed_among_real_words():
    assert foreign_words("Runde 3, bust at 100", "de") >= {"at"} and not foreign_words("Runde 3", "de")


@each_language
def test_no_word_that_the_glossary_rules_out_is_used(tag):
    glossary = (TRANSLATIONS / tag / "glossary.md").read_text(encoding="utf-8")
    rows = [line.split("|")[1:4] for line in glossary.splitlines() if line.startswith("|")][2:]
    ruled_out = [word.strip() for *_, words in rows for word in words.split(",") if word.strip()]
    assert len(rows) > 50 and ruled_out
    endings = (re.escape(word[:-1]) if word.endswith("-") else rf"{re.escape(word)}\b" for word in ruled_out)
    pattern = re.compile(rf"(?<![\w{{])({'|'.join(endings)})", re.IGNORECASE)
    assert [text for _, text in shown(tag) if pattern.search(text)] == []


@each_language
def test_no_sentence_offers_two_genders_or_gives_a_name_an_ending(tag):
    hedge = re.compile(r"\w(\(\w{1,3}\)|[/*·@]\w{1,3}\b)|\{(name|target|other|payer|payee|owner)\}['’]?\w")
    assert [text for message, text in shown(tag) if hedge.search(text) and "/" not in str(message.id)] == []


@each_language
def test_the_suggested_names_all_differ(tag):
    names = [text for message, text in shown(tag) if message.context == "a pet's name"]
    assert len(set(names)) == len(names) == 10


@each_language
def test_our_own_font_draws_every_letter(tag):
    """Any other would have to be fetched, and be blank until then."""
    dates = [said(write(date(2026, at, 1)), tag) for at in range(1, 13) for write in (day, month)]
    letters = set("".join([*(text for _, text in shown(tag)), *dates, language_for(tag).number(12345, 1)]))
    for font in ASSETS.glob("fonts/Nunito-*.ttf"):
        assert letters - set(map(chr, TTFont(font).getBestCmap())) == set()


@each_language
def test_a_translators_tools_number_the_plural_forms_as_cldr_does(tag):
    form_for, numbers = gettext.c2py(catalogue(tag).plural_expr), [*range(2000), 1_000_000]
    assert list(map(form_for, numbers)) == list(map(language_for(tag).form_for, numbers))


def test_what_is_fuzzy_or_untranslated_stays_in_english(tmp_path):
    spoilt = copy.deepcopy(catalogue("de"))
    spoilt["Undo"].flags.add("fuzzy")
    spoilt[PIPES[0]].string = ("{n} Rohr", "")
    (tmp_path / "messages.po").write_bytes(written(spoilt))
    german = Translation("de", read_catalogue(tmp_path))
    assert (german.message("Undo", None), german.counted(*PIPES, 2)) == ("Undo", "{n} pipes")
    assert german.message("Rules", None) == "Regeln"


@pytest.mark.parametrize(
    ("tag", "english", "wanted"),
    [
        (
            "pl",
            ("{n} point", "{n} points"),
            "1 punkt, 2 punkty, 5 punktów, 12 punktów, 22 punkty, 21 punktów",
        ),
        ("pl", PIPES, "1 rura, 2 rury, 5 rur, 12 rur, 22 rury, 21 rur"),
        ("uk", ("{n} point", "{n} points"), "1 очко, 2 очки, 5 очок, 12 очок, 22 очки, 21 очко"),
        ("uk", PIPES, "1 труба, 2 труби, 5 труб, 12 труб, 22 труби, 21 труба"),
    ],
)
def test_polish_and_ukrainian_plurals(tag, english, wanted):
    numbers = (1, 2, 5, 12, 22, 21)
    assert [said(plural(*english, number), tag) for number in numbers] == wanted.split(", ")
    assert [said(plural(*english, -number), tag) for number in numbers] == [
        f"-{words}" for words in wanted.split(", ")
    ]


@pytest.mark.parametrize(
    ("tag", "wanted"),
    [
        ("es", "A, B y C | 7 mar 2026 | marzo de 2026 | mar | 9:05 | 1.234,5 | 58 %"),
        ("de", "A, B und C | 7. März 2026 | März 2026 | Mär | 09:05 | 1.234,5 | 58 %"),
        ("fr", "A, B et C | 7 mars 2026 | mars 2026 | mars | 09:05 | 1 234,5 | 58 %"),
        ("pl", "A, B i C | 7 mar 2026 | marzec 2026 | mar | 09:05 | 1 234,5 | 58%"),
        ("uk", "A, B і C | 7 бер. 2026 р. | березень 2026 р. | бер. | 09:05 | 1 234,5 | 58%"),
    ],
)
def test_lists_dates_and_numbers(tag, wanted):
    when = date(2026, 3, 7)
    dates = (day(when), month(when), short_month(when), time_of_day(time(9, 5)))
    parts = (listed("ABC"), *dates, figure(1234.5, 1), percent(7 / 12))
    assert " | ".join(said(part, tag) for part in parts) == wanted


@pytest.mark.parametrize(("name", "word"), [("Iván", "e"), ("Hilda", "e"), ("Hiedra", "y"), ("Yago", "y")])
def test_spanish_changes_its_and_before_the_same_sound(name, word):
    assert said(listed(["Tom y Bo", name]), "es") == f"Tom y Bo {word} {name}"


def test_french_has_a_space_before_a_colon():
    assert [said(joined(": ", ("Ana", 3)), tag) for tag in ("fr", "de", "en")] == [
        "Ana : 3",
        "Ana: 3",
        "Ana: 3",
    ]
