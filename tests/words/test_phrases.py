"""A phrase is English text that can be said again in another language."""

import copy
import errno
import json
from datetime import date
from random import Random

import pytest

from companion.corrections.preview import preview
from companion.game import Refused
from companion.game.titles import GAMES
from companion.match import Match
from companion.words import day, in_language, listed, phrase, plural, sentence, words_of
from storage.files.disk import cause
from storage.reader import BadFile, read_parcel
from tests.companion.random_play import random_game
from tests.companion.table import MEOW, RATATAT, RICHES, career, do, riches
from tests.words.catalogues import foreign_words
from tests.words.made_up import disguised, english_in, made_up
from views.shell.language.tags import TRANSLATED, best_language, language_for

NAMES = ["Άννα", "Βοτ", "Γιώ", "Δήμη"]


def said(words):
    return in_language(words, made_up())


def test_a_phrase_is_its_english_and_keeps_names_as_they_are():
    words = phrase("{name} left the game", name="Bo {0}")
    assert (words, json.dumps(words), type(str(words))) == (
        "Bo {0} left the game",
        '"Bo {0} left the game"',
        str,
    )
    assert said(words) == said(copy.deepcopy(words)) == "Bo {0} " + disguised("left the game")


def test_plurals_lists_dates_and_capitals_follow_the_language():
    pipes = [said(plural("{n} pipe", "{n} pipes", number)) for number in (1, 2, 5, 21)]
    assert pipes == ["1 пипе", "2 пипес", "5 пипесъ", "21 пипе"]
    assert said(listed(["Ana", "Bo", "Cy"])) == "Ana, Bo і Cy"
    assert (day(date(2026, 3, 7)), said(day(date(2026, 3, 7)))[:10]) == ("7 Mar 2026", "7 бер. 202")
    assert said(sentence(phrase("a hand"))) == "А ханд"


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        ("es-MX", "es"),
        ("pt_BR", "pt"),
        ("tlh, UK-ua;q=0.9, en;q=0.8", "uk"),
        ("en-GB,uk", "en"),
        *((unknown, "en") for unknown in ("ja", "", "*", "../de")),
    ],
)
def test_a_device_gets_the_first_of_its_languages_that_we_have(wanted, tag):
    assert best_language(wanted.split(",")).tag == tag


@pytest.mark.parametrize("game", GAMES)
def test_no_english_is_left_in_the_log_a_refusal_or_a_review(game):
    told = []
    for seed in range(40):
        record = json.dumps(random_game(game, seed, 100, NAMES, extras=True)).replace("Plumber", "Υδραυλικός")
        data, chance = json.loads(record), Random(seed)
        for move in data["moves"]:
            if move["do"] == "join":
                move["name"] = "Νέος"
        match = Match.read(data)
        for index, state in enumerate(match.states[:-1]):
            told.append(match.told(index))
            try:
                match.game.apply(state, chance.choice(match.moves))
            except Refused as refusal:
                told.append(words_of(refusal))
        seen = preview(match, match.moves[1:])
        told += [*seen.changes, *(casualty.reason for casualty in seen.casualties)]
    assert len(set(told)) > 200
    assert [words for words in told if english_in(said(words))] == []
    for tag in TRANSLATED:
        assert foreign_words(" ".join(in_language(words, language_for(tag)) for words in told), tag) == set()


@pytest.mark.parametrize(
    ("game", "move", "quoted"),
    [
        (RATATAT, do("round", scores=[1, 99]), {"scores"}),
        (RATATAT, do("round", scores=7), {"scores"}),
        (MEOW, do("roll", face=7), {"face"}),
        (MEOW, do("roll", face=[]), {"face"}),
        (MEOW, do("roll"), {"face"}),
        (RICHES, do("sell_pipes", pipes=1), set()),
    ],
)
def test_a_bad_file_is_explained_with_only_its_own_keys_in_english(game, move, quoted):
    record = {"format": 1, "game": game, "players": NAMES[:2], "moves": [move]}
    with pytest.raises(BadFile) as refusal:
        read_parcel("αρχείο", json.dumps(record).encode())
    assert set(english_in(said(words_of(refusal.value)))) == quoted


def test_a_full_disk_is_explained_in_the_language_too():
    assert said(cause(OSError(errno.ENOSPC, "Whatever the system says"))) == disguised(
        "No space left on device"
    )


@pytest.mark.parametrize("saved", ["#1", "Career 1"])
def test_a_numbered_career_is_read_in_the_readers_language_however_it_was_saved(saved):
    match = riches(career(saved))
    assert match.tell(0) == "Ana bought Career 1"
    assert english_in(said(match.told(0))) == ["Ana"]


@pytest.mark.parametrize(
    ("signed", "english"),
    [
        ({"role": "guest"}, "A guest"),
        ({"entered_by": "A guest"}, "A guest"),
        ({"entered_by": "The host"}, "The host"),
    ],
)
def test_a_phone_with_no_seat_is_named_in_the_readers_language(signed, english):
    author = riches(do("next", **signed)).moves[0].author
    assert (author.words, said(author.words)) == (english, disguised(english))


def test_whatever_an_older_record_holds_under_a_new_key_is_kept_and_means_nothing():
    move = do("next", role={"of": "honour"}, roles=3, seat="by the window")
    match = riches(move)
    kept = do("next", former_role={"of": "honour"}, roles=3, seat="by the window")
    assert (match.written()["moves"], match.moves[0].author) == ([kept], None)
    assert match.game.player_of(match.states[0], match.moves[0]) == 0
