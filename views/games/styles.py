"""How each game looks, which the home screen needs before any of them is imported."""

from collections.abc import Callable
from typing import NamedTuple

from companion.catalogue import GAMES
from companion.riches import USUAL_TARGET
from companion.words import joined, phrase, plural


class Style(NamedTuple):
    accent: str
    pale: str
    picture: str
    aim: str
    measure: Callable[[int], str]  # a score with its unit
    won_by_lasting: bool = False


STYLES = {
    "rat-a-tat-cat": Style(
        "#FFB238",
        "#FFE7B0",
        "game-ratatat",
        phrase("Lowest wins"),
        lambda n: plural("{n} point", "{n} points", n),
    ),
    "fight-right-meow": Style(
        "#FF8C78",
        "#FFD9D0",
        "game-meow",
        phrase("Last cat wins"),
        lambda n: plural("{n} post", "{n} posts", n),
        won_by_lasting=True,
    ),
    "rats-to-riches": Style(
        "#62D6A3",
        "#CFF3DF",
        "game-riches",
        phrase("Race to {target}", target=USUAL_TARGET),
        lambda n: plural("{n} Swindle", "{n} Swindle", n),
    ),
}


def pitch(game: str) -> str:
    listing = GAMES[game]
    players = phrase("{fewest} to {most} players", fewest=listing.fewest, most=listing.most)
    return joined(", ", (STYLES[game].aim, players))
