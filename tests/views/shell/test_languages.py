"""The screens in each language, and in a made-up one, in which any Latin letter is a word that was missed."""

import json
import random
from itertools import cycle, islice

import pytest

from companion.game.titles import GAMES
from companion.kit import dice
from companion.words import ENGLISH
from tests.browser.tables import crowded, sheets, stock, tonight
from tests.browser.tour import stock_for_the_tour, stops
from tests.companion.random_play import random_game
from tests.views.headless import Headless, Shared
from tests.views.walks import steps
from tests.words.catalogues import foreign_words
from tests.words.made_up import disguised, english_in, made_up
from views.app import Main
from views.shell.language.tags import LANGUAGES, TRANSLATED, language_for

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("watched")]
NAMES = ["Άννα", "Βοτ", "Γιώ", "Δήμη", "Έλλη", "Ζωή", "Ηρώ", "Θέμις"]


async def test_no_english_is_left_on_any_screen_of_the_tour(library):
    stock_for_the_tour(library.disk.path, NAMES)
    library.household.refresh()
    screen = await Headless.open(Main(library, Shared()))
    tags = cycle(TRANSLATED)
    for name, route, taps in stops(NAMES):
        if route:
            screen.phone.panels.close_all()
            await screen.go(route)
        await screen.tap(*taps)
        await screen.speak(made_up())
        assert (name, english_in(screen.text(hidden_too=True))) == (name, [])
        for tag in islice(tags, steps(len(TRANSLATED))):  # on a short walk, they take turns
            await screen.speak(language_for(tag))
            assert (name, tag, foreign_words(screen.text(hidden_too=True), tag)) == (name, tag, set())
        await screen.speak(ENGLISH)


@pytest.mark.parametrize(
    "route", ["/game/bust", "/game/timed", "/game/fight", "/game/riches", "/game/sheet", "/"]
)
async def test_no_english_is_left_wherever_random_taps_lead(library, route, monkeypatch):
    chance = random.Random(route)
    monkeypatch.setattr(dice, "roll", lambda: chance.randint(1, 6))
    stock(library.disk.path, tonight([*crowded(NAMES), *sheets(NAMES)]))
    library.household.refresh()
    screen = await Headless.open(Main(library, Shared()), route, language=made_up())
    for _ in range(steps(120)):
        await wander(screen, chance, route)
        assert english_in(screen.text(hidden_too=True)) == []


@pytest.mark.parametrize("tag", TRANSLATED)
@pytest.mark.parametrize("game", GAMES)
async def test_a_random_game_goes_on_in_each_language(library, game, tag, monkeypatch):
    chance = random.Random(game + tag)
    monkeypatch.setattr(dice, "roll", lambda: chance.randint(1, 6))
    begun = json.dumps(random_game(game, chance.randrange(999), 12, NAMES[:4]) | {"id": "game"})
    stock(library.disk.path, tonight([json.loads(begun.replace("Plumber", "Υδραυλικός"))]))
    library.household.refresh()
    screen = await Headless.open(Main(library, Shared()), "/game/game", language=language_for(tag))
    for _ in range(steps(60)):
        assert foreign_words(screen.text(hidden_too=True), tag) == set()
        await wander(screen, chance, "/game/game")


async def wander(screen, chance, route):
    buttons = [button for name, button in screen.buttons() if name not in LANGUAGES.values()]
    if buttons and chance.random() < 0.95:
        await screen.press(chance.choice(buttons))
    else:
        await screen.go(route)


async def test_two_phones_read_one_move_in_two_languages_and_neither_is_saved(sit_down, library):
    host = await sit_down("rats-to-riches", platform=Shared())
    guest = await Headless.open(sit_down.main, guest=True, language=made_up())
    await guest.tap(disguised("I am ") + "Ana")
    await host.tap("Buy", "Other career", "Take the card", "Log")
    await guest.tap(disguised("Log"))
    assert "Ana bought Career 1. Move 1" in host.text() and "entered by The host" in host.text()
    assert "Ana " + disguised("bought Career 1. Move 1") in guest.text()
    assert disguised("entered by The host") in guest.text()
    (move,) = json.loads(library.disk.read("games/game.json"))["game"]["1"]["record"]["moves"]
    del move["id"], move["at"]
    assert move == {"do": "buy", "card": "career", "name": "#1", "role": "host"}


async def test_the_rules_are_searched_in_the_phones_language(library):
    screen = await Headless.open(Main(library), "/rules/rats-to-riches", language=made_up())
    screen.phone.navigator.screen.reader.search = disguised("big cheese tie")
    await screen.tap("Rats to Riches")
    assert disguised("Our ruling") in screen.text()
