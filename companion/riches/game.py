"""The rules of Rats to Riches: which move does what."""

from collections.abc import Hashable
from dataclasses import replace

from companion.game import Refused
from companion.game.moves import Move
from companion.game.named_card import NamedCard
from companion.game.options import WayOn
from companion.game.rules import Game
from companion.riches import cards, money, moves
from companion.riches.carrying import RichesCarrier
from companion.riches.feats import FEATS
from companion.riches.house_rules import HOUSE_RULES
from companion.riches.log import TELLER
from companion.riches.moves import RichesOptions
from companion.riches.names import named_by_the_table
from companion.riches.state import NO_CARDS, Rat, Sewer
from companion.words import phrase


class Riches(Game[Sewer]):
    key = "rats-to-riches"
    options_type = RichesOptions
    teller = TELLER
    feats = FEATS
    carrier_type = RichesCarrier
    own_moves = moves.MOVES
    house_rules = HOUSE_RULES
    by_hand = (moves.Pay, moves.Set)
    goal_options = ("target",)

    def set_up(self, names: tuple[str, ...], options: RichesOptions) -> Sewer:
        rats = tuple(Rat(options.start_of(seat)) for seat in range(len(names)))
        return money.pay_income(Sewer(names=names, options=options, rats=rats, turn=options.first))

    def check_new(self, state: Sewer) -> None:
        if state.won:
            name = state.names[self.outcome(state).winners[0]]
            raise Refused(
                phrase("{name} would win at once. Raise the target or lower the head start.", name=name)
            )

    def forget_last_move(self, state: Sewer) -> Sewer:
        return replace(state, payments=()) if state.payments else state

    def play(self, state: Sewer, move: Move) -> Sewer:
        match move:
            case moves.Next():
                return money.next_turn(state)
            case moves.Cheese():
                return money.buy_cheese(state, move)
            case moves.PlainCheese():
                return money.buy_plain_cheese(state, move)
            case moves.Buy():
                return cards.buy(state, move)
            case moves.SellPipes():
                return cards.sell_pipes(state, move.pipes)
            case moves.SellBundle():
                return cards.sell_bundle(state, move)
            case moves.Pay():
                return money.pay(state, move)
            case moves.Set():
                return money.set_by_hand(state, move)
            case moves.MoveCard():
                return cards.move_card(state, move)
        raise Refused(phrase("That isn't a move of this game."))

    def check_entry(self, state: Sewer, move: Move) -> None:
        if isinstance(move, moves.SellBundle):
            cards.check_dump(state, move)

    def join(self, state: Sewer) -> Sewer:
        return replace(state, rats=(*state.rats, Rat()))

    def leave(self, state: Sewer, seat: int) -> Sewer:
        """Their cards go back in the box, so their careers are free again."""
        state = state.with_rat(seat, bag=NO_CARDS, earnings=0, pipes=0, flush=False)
        if state.big_cheese == seat:
            state = replace(state, big_cheese=None)
        return money.next_turn(state) if state.turn == seat and not self.is_over(state) else state

    def hand_turn(self, state: Sewer, seat: int) -> Sewer:
        return replace(state, turn=seat, cheeses=0, turns_played=state.turns_played + 1)

    def player_of(self, state: Sewer, move: Move) -> int | None:
        return state.turn if isinstance(move, (moves.Next, *moves.TRADES)) else super().player_of(state, move)

    def named_card(self, move: Move) -> NamedCard | None:
        if not isinstance(move, moves.Buy) or move.card not in ("career", "other"):
            return None
        if not (move.name and named_by_the_table(move.name)):
            return None
        return NamedCard(card=move.card, name=move.name, price=move.price or 0, income=move.income or 0)

    def ways_to_play_on(self, state: Sewer) -> list[WayOn]:
        passed = max(self.scores(state)) // 50 * 50
        targets = (passed + 50, passed + 100)
        return [WayOn(phrase("On to {target}", target=target), {"target": target}) for target in targets]

    def play_on(self, state: Sewer) -> Sewer:
        return money.pay_income(replace(state, income_withheld=False)) if state.income_withheld else state

    def has_ended(self, state: Sewer) -> bool:
        return state.won

    def scores(self, state: Sewer) -> tuple[int, ...]:
        return tuple(rat.swindle for rat in state.rats)

    def rank(self, state: Sewer, seat: int) -> tuple[float, ...]:
        return (-state.rats[seat].swindle,)

    def waiting_for(self, state: Sewer) -> Hashable:
        return state.turns_played, state.turn, state.next_up

    def own_result(self, state: Sewer, over: bool) -> dict[str, object]:
        return {
            "swindle": list(self.scores(state)),
            "income": [state.income(seat) for seat in range(len(state.rats))],
            "pipes": [rat.pipes for rat in state.rats],
            "big_cheese": state.big_cheese,
            "turn": None if over else state.turn,
        }


GAME = Riches()
