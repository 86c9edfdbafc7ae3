"""Carrying the moves of Rats to Riches over a correction."""

from companion.game.carrying import Carrier
from companion.game.moves import Move
from companion.riches import moves
from companion.riches.state import Sewer
from companion.words import phrase


class RichesCarrier(Carrier[Sewer]):
    def caveat(self, state: Sewer, move: Move, meant_for: Sewer) -> str:
        if isinstance(move, moves.PlainCheese) and set(meant_for.plain_colours) - set(state.plain_colours):
            return phrase("Cheese bought without a colour pays no boss. If some was this boss's, change it.")
        return ""
