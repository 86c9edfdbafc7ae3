"""The rules and the card guide, in a game and on their own page."""

import pytest

from companion.game.titles import BOXED
from companion.meow.log import AUGMENT_NAMES, CARD_NAMES
from tests.views.headless import Headless
from views.app import Main
from views.games.help.rulebook import cards
from views.shell import theme
from views.shell.assets import ASSETS

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("watched")]


async def test_the_answering_passage_comes_first_and_the_rest_is_a_tap_away(sit_down):
    screen = await sit_down("rat-a-tat-cat")
    await screen.tap("Rules")
    await screen.type("Search", "who wins a tie?")
    assert "Who wins | Our ruling | Players who tie share the win." in screen.text()
    assert "the lowest total wins" not in screen.text()
    await screen.tap("Read it all: Who wins")
    assert "the lowest total wins" in screen.text()
    await screen.tap("Clear the search")
    assert "Take one card." in screen.text() and screen.fields()[0].value == ""


@pytest.mark.parametrize(
    ("end", "answer"), [("time", "Playing on the clock"), ("bust", "Playing until bust")]
)
async def test_the_answer_suits_the_game_in_hand(sit_down, end, answer):
    screen = await sit_down("rat-a-tat-cat", end=end)
    await screen.tap("Rules")
    await screen.type("Search", "when does the game end?")
    assert f"Clear the search | {answer} |" in screen.text()


async def test_a_switch_flips_both_ways_with_the_rules_and_the_search_still_open(sit_down, library):
    screen = await sit_down("fight-right-meow")
    await screen.tap("Rules")
    await screen.type("Search", "kittens")
    for wanted in (True, False):
        await screen.tap("All three kittens fight")
        assert library.find("game").state.options.army_all_three == wanted
        assert screen.button("All three kittens fight").content.toggled == wanted
        assert screen.fields()[0].value == "kittens"


async def test_a_question_about_another_game_points_to_it(library):
    screen = await Headless.open(Main(library), "/rules/rat-a-tat-cat")
    await screen.type("Search", "what does Ghost Cat do?")
    await screen.tap("Look in Fight Right Meow")
    assert "Ghost Cat | Boo!" in screen.text() and "Look in" not in screen.text()
    await screen.type("Search", "banana")
    assert "don't mention that" in screen.text() and "Look in" not in screen.text()


@pytest.mark.parametrize("game", BOXED)
@pytest.mark.parametrize("way", ["Menu", "Rules"])
async def test_the_card_guide_opens_from_the_menu_and_the_rules(sit_down, game, way):
    screen = await sit_down(game)
    await screen.tap(way, "Card guide")
    assert [card for card in cards(game) if f"{card.name}: {card.words}" not in screen.text()] == []
    await screen.tap("Close")
    assert screen.button("Card guide")


@pytest.mark.parametrize("game", BOXED)
async def test_every_card_has_a_drawing_of_its_own_and_a_colour(game):
    pictures = {card.picture for card in cards(game)}
    assert len(pictures) == len(cards(game)) >= 5
    assert [name for name in pictures if not (ASSETS / "art" / f"{name}.svg").exists()] == []
    assert {card.colour for card in cards(game)} <= set(theme.PLAYER_COLOURS)


async def test_the_guide_has_the_cards_that_the_log_names():
    assert {*CARD_NAMES.values(), *AUGMENT_NAMES.values()} <= {
        card.name for card in cards("fight-right-meow")
    }
