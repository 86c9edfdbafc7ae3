"""Short ways to write down a game. Ana, Bo, Cy and Dee sit in seats 0 to 3."""

from copy import deepcopy
from typing import Any

import pytest

from companion.game import Refused
from companion.match import Match
from companion.reading import Malformed
from tests.companion.random_play import NAMES

Data = dict[str, Any]
ANA, BO, CY, DEE = range(4)
RATATAT, MEOW, RICHES = "rat-a-tat-cat", "fight-right-meow", "rats-to-riches"
SHEET = "score-sheet"


def game_of(key: str, *moves: Data, players: int = 3, **options: object) -> Match[Any]:
    names = list(NAMES[:players])
    return Match.read({"format": 1, "game": key, "players": names, "options": options, "moves": list(moves)})


def ratatat(*moves: Data, players: int = 3, **options: object) -> Match[Any]:
    return game_of(RATATAT, *moves, players=players, **options)


def meow(*moves: Data, players: int = 3, **options: object) -> Match[Any]:
    return game_of(MEOW, *moves, players=players, **options)


def riches(*moves: Data, players: int = 3, **options: object) -> Match[Any]:
    return game_of(RICHES, *moves, players=players, **options)


def sheet(*moves: Data, players: int = 3, **options: object) -> Match[Any]:
    return game_of(SHEET, *moves, players=players, **{"title": "Hearts"} | options)


def play(match: Match[Any], *moves: Data) -> Match[Any]:
    match.play(*map(match.game.read_move, moves))
    return match


def shows(match: Match[Any], **expected: object) -> None:
    result = match.game.result(match.state)
    actual = {key: result[key] for key in expected}
    assert actual == expected, f"{actual} != {expected}"


def refuses(match: Match[Any], move: Data, words: str) -> None:
    """The move is turned down in these words, and changes nothing."""
    before = deepcopy((match.written(), match.states, match.undoable, match.redoable))
    with pytest.raises((Refused, Malformed)) as refusal:
        play(match, move)
    assert words in str(refusal.value), str(refusal.value)
    assert (match.written(), match.states, match.undoable, match.redoable) == before


def log(match: Match[Any]) -> list[str]:
    return [match.tell(index) for index in range(len(match.moves))]


def do(word: str, **fields: object) -> Data:
    return {"do": word} | fields


def hands(*scores: int | list[int] | None, **fields: object) -> Data:
    return do("round", scores=list(scores), **fields)


def add(seat: int, points: int) -> Data:
    return do("add", seat=seat, points=points)


def attack(kind: str, call: object = None, by: int = ANA, target: int = BO) -> Data:
    return do("attack", by=by, target=target, kind=kind, call=call)


def rolls(*faces: int) -> list[Data]:
    return [do("roll", face=face) for face in faces]


def augment(*cards: int) -> Data:
    return do("augment", cards=list(cards))


def immune(by: int) -> Data:
    return do("immune", by=by, card="catnip")


def buy(card: str, **fields: object) -> Data:
    return do("buy", card=card, **fields)


def career(name: str, **fields: object) -> Data:
    return buy("career", name=name, **fields)


def cheese(*colours: str) -> Data:
    return do("cheese", colours=list(colours))


def pay(payer: int | str | None, to: int | str | None, amount: int) -> Data:
    return do("pay", to=to, amount=amount) | {"from": payer}


def holds(seat: int, swindle: int) -> Data:
    return do("set", seat=seat, swindle=swindle)


NEXT, STAND, BLOCK, TAKE_HIT, TIME_UP = map(do, ("next", "stand", "block", "take_hit", "time_up"))
LANDS, FAILS = [*rolls(6, 1), STAND], [*rolls(1, 6), STAND]  # a melee or a kitten, without augments
SAVED, LOST = do("last_life", call=4, face=4), do("last_life", call=4, face=5)
