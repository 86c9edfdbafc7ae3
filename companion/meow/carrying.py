"""Carrying the moves of Fight Right Meow over a correction."""

from collections.abc import Hashable

from companion.game.carrying import Carrier
from companion.game.moves import Move
from companion.meow import guide, moves
from companion.meow.state import Fight
from companion.meow.turns import (
    player_of,
)
from companion.words import phrase


class MeowCarrier(Carrier[Fight]):
    def unfinished(self, state: Fight) -> str:
        if state.dying is not None:
            return state.last_life_first
        if battle := state.battle:
            sides = {"name": state.names[battle.attacker.seat], "target": state.names[battle.defender.seat]}
            return phrase("{name}'s attack on {target} must be finished first.", **sides)
        return ""

    def part_of(self, state: Fight, move: Move) -> Hashable:
        if state.battle is None or state.dying is not None:
            return None
        either_side = isinstance(move, moves.Stand | moves.Settle | moves.SettleAttempt)
        return state.battle.attempt, either_side or player_of(state, move) == state.battle.defender.seat

    def respelt(self, state: Fight, move: Move, meant_for: Fight) -> Move:
        if isinstance(move, moves.Augment | moves.AugmentMore):
            return guide.same_cards(state, move, meant_for)
        return super().respelt(state, move, meant_for)
