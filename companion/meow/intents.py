"""Taps whose moves depend on a die, or on how the tally stands."""

from typing import Any, Literal

from companion.game.intents import Intent, Plan, Situation
from companion.kit import dice
from companion.meow import guide
from companion.meow.moves import Augment, AugmentCard, Gamble, Immune, LastLife, Roll, RollOff, Stand
from companion.meow.state import Fight
from companion.reading import Face, Seat


class Throw(Intent):
    face: Face | None = None  # a real die's face; if None, the app rolls

    def thrown(self) -> dict[str, Any]:
        return {"face": self.face or dice.roll(), "die": "real" if self.face else "app"}


class ThrowInBattle(Throw):
    do: Literal["roll"] = "roll"

    def player(self, state: Fight) -> int:
        return state.actor

    def plan(self, at: Situation[Fight]) -> Plan:
        moves = guide.roll_moves(at.state, Roll(**self.thrown()))
        # When a roll is corrected, the `stand` or the cards that answered it are already in the log.
        return Plan(moves[:1] if isinstance(at.following, Stand | Augment | Immune) else moves)


class ThrowForLastLife(Throw):
    do: Literal["last_life"] = "last_life"
    call: Face

    def player(self, state: Fight) -> int:
        return state.actor

    def plan(self, at: Situation[Fight]) -> Plan:
        return Plan([LastLife(call=self.call, **self.thrown())])


class ThrowForGamble(Throw):
    do: Literal["gamble"] = "gamble"
    by: Seat
    call: Face

    def player(self, state: Fight) -> int:
        return self.by

    def plan(self, at: Situation[Fight]) -> Plan:
        return Plan([Gamble(by=self.by, call=self.call, **self.thrown())])


class ThrowToStart(Throw):
    """The roll-off, for one seat or for several at once."""

    do: Literal["roll_off"] = "roll_off"
    seats: tuple[Seat, ...]

    def player(self, state: Fight) -> int | None:
        return self.seats[0] if len(self.seats) == 1 else None

    def plan(self, at: Situation[Fight]) -> Plan:
        return Plan([RollOff(seat=seat, **self.thrown()) for seat in self.seats])


class LayAugment(Intent):
    do: Literal["augment"] = "augment"
    seat: Seat
    card: AugmentCard

    def player(self, state: Fight) -> int:
        return self.seat

    def plan(self, at: Situation[Fight]) -> Plan:
        return Plan([guide.augment_for(at.state, self.seat, self.card)])


INTENTS = (ThrowInBattle, ThrowForLastLife, ThrowForGamble, ThrowToStart, LayAugment)
