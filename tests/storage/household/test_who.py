"""A player is their id: namesakes, spellings, merges, and what a backup remembers about them."""

import unicodedata

import pytest

from companion.names import alphabetical
from storage.household.player import Player
from tests.storage.command import exported, imported
from tests.storage.household.test_players_travel import FAMILY, answer, asked, edit, roster
from tests.storage.shelf import opened, record, start
from tests.storage.versions.test_merging import swap, winners

ONE_ROUND = {"limit": 1}


def sams(game_id, day, *people):
    seats = [{"id": person} for person in people]
    return record((9, 1), id=game_id, players=["Sam", "Sam"], people=seats, options=ONE_ROUND, started=day)


@pytest.mark.parametrize("order", [1, -1])
def test_namesakes_are_numbered_by_their_first_game_and_their_seat_in_it(here, order):
    imported(here, *[sams("first", "2026-03-01", "z", "a"), sams("then", "2026-03-02", "a", "z")][::order])
    assert winners(here) == ["Sam (2)", "Sam"]
    library = opened(here)
    library.summaries()
    assert library.find("then").state.names == ("Sam (2)", "Sam")
    assert library.find("then").written()["players"] == ["Sam", "Sam"]


@pytest.mark.parametrize(
    "spelling",
    [unicodedata.normalize("NFD", "Zoë O'Hara"), " Zoë  O'Hara", "Zoë\u00a0O'Hara\u200b", "zoë o’hara"],
)
def test_names_that_look_the_same_are_one_player(here, spelling):
    imported(here, *(record((n, 2), players=[name, "Bo"]) for n, name in enumerate(("Zoë O'Hara", spelling))))
    assert roster(here) == ["Zoë O'Hara", "Bo"]


def test_a_record_saved_in_another_unicode_form_is_the_same_game(here):
    files = [record((1, 2), players=[unicodedata.normalize(form, "Zoë"), "Bo"]) for form in ("NFD", "NFC")]
    assert (imported(here, *files), roster(here)) == ("1 game added; 1 game already here", ["Zoë", "Bo"])


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "apple Élan Ember Łódź Lot Zoo"),
        ("es", "Nube Ñandú Oso"),
        ("pl", "Lot Łada Zoo Źle Żaba"),
        ("uk", "Гора Ґанок Дім Єнот Жук Іва Їжак Йод Кіт"),
    ],
)
def test_names_sort_as_the_language_does(language, names):
    assert sorted(sorted(names.split()), key=lambda name: alphabetical(name, language)) == names.split()


@pytest.mark.parametrize("renamed_first", [True, False])
@pytest.mark.parametrize("order", [1, -1])
def test_a_rename_holds_though_another_phone_has_merged_that_player(here, elsewhere, renamed_first, order):
    imported(here, FAMILY[0])
    imported(elsewhere, FAMILY[1], exported(here))
    ana = opened(here).household.people.roster[0].id
    deeds = [lambda: edit(here, ana, name="Anna"), lambda: answer(elsewhere, same=True)]
    for deed in deeds[:: 1 if renamed_first else -1]:
        deed()
    swap(*(here, elsewhere)[::order])
    assert sorted(roster(here)) == sorted(roster(elsewhere)) == ["Anna", "Bo"]


def test_merging_a_renamed_player_on_purpose_keeps_the_name_that_was_chosen(here, elsewhere):
    start(opened(here))
    older = exported(here)
    imported(elsewhere, older)
    edit(here, "bo", name="Annie")
    household = opened(here).household
    household.people.merge("bo", "ana")
    household.save()
    imported(here, older)
    swap(here, elsewhere)
    assert roster(here) == roster(elsewhere) == ["Ana"]


@pytest.mark.parametrize("head", [{}, {"id": "g", "started": "2026-03-01"}])
@pytest.mark.parametrize("renamed", [0, 2], ids=["a founder", "a latecomer"])
def test_two_phones_that_imported_one_record_agree_on_its_players(here, elsewhere, head, renamed):
    moves = [{"do": "join", "name": "Cy"}, {"do": "round", "scores": [1, 2, 3]}]
    for folder in (here, elsewhere):
        imported(folder, record(options=ONE_ROUND, moves=moves, **head))
    edit(here, opened(here).household.people.roster[renamed].id, name="Dee")
    swap(here, elsewhere)
    assert exported(here, "results.csv") == exported(elsewhere, "results.csv")
    expected = sorted({"Ana", "Bo", "Cy", "Dee"} - {["Ana", "Bo", "Cy"][renamed]})
    assert sorted(roster(here)) == sorted(roster(elsewhere)) == expected and not asked(here)


def test_two_who_have_met_arent_merged_for_sitting_in_one_seat(here):
    imported(here, sams("g", "2026-03-01", "a", "b"), sams("g", "2026-03-01", "b", "a"))
    assert roster(here) == ["Sam", "Sam"]


def test_a_backup_brings_what_the_family_taught_the_app_and_what_was_chosen_here_stays(here, elsewhere):
    library = opened(here)
    start(library)
    cards = [{"card": "other", "name": "Ring"}]
    library.household.set(sound=True, theme="dark", head_starts={"g": {"ana": 5, "bo": 6}}, named_cards=cards)
    library.save()
    new = opened(elsewhere).household
    new.people.remember([Player(id="bo", name="Bo")])
    new.set(sound=False, head_starts={"g": {"bo": None}})
    new.save()
    imported(elsewhere, exported(here))
    settings = opened(elsewhere).household.settings
    assert (settings.sound, settings.theme) == (False, "dark")
    assert (settings.head_starts, settings.named_cards[0].name) == ({"g": {"ana": 5, "bo": None}}, "Ring")
