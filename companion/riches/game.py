"""The rules of Rats to Riches: which move does what."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from companion.game import Game, Refused, Step, left_of
from companion.match import Match
from companion.moves import Move
from companion.riches import cards, money, moves, story
from companion.riches.moves import RichesOptions
from companion.riches.state import NO_CARDS, Rat, Sewer


class Riches(Game[Sewer]):
    key = "rats-to-riches"
    options_type = RichesOptions
    own_moves = moves.MOVES
    most = 5

    def set_up(self, names: tuple[str, ...], options: RichesOptions) -> Sewer:
        return money.pay_income(
            Sewer(names=names, options=options, rats=(Rat(),) * len(names), turn=options.first)
        )

    def forget_last_move(self, state: Sewer) -> Sewer:
        return replace(state, payments=()) if state.payments else state

    def play(self, state: Sewer, move: Move) -> Sewer:
        match move:
            case moves.Next():
                return money.next_turn(state)
            case moves.Cheese():
                return money.buy_cheese(state, move)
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
        raise Refused("That isn't a move of this game.")

    def join(self, state: Sewer) -> Sewer:
        return replace(state, rats=(*state.rats, Rat()))

    def leave(self, state: Sewer, seat: int) -> Sewer:
        """Their cards go back in the box, so their careers are free again."""
        state = state.with_rat(seat, pile=NO_CARDS, earnings=0, pipes=0, flush=False)
        if state.big_cheese == seat:
            state = replace(state, big_cheese=None)
        return money.next_turn(state) if state.turn == seat and not self.is_over(state) else state

    def hand_turn(self, state: Sewer, seat: int) -> Sewer:
        return replace(state, turn=seat, cheeses=0, turns_played=state.turns_played + 1)

    def play_on(self, state: Sewer) -> Sewer:
        return money.pay_income(replace(state, income_withheld=False)) if state.income_withheld else state

    def has_ended(self, state: Sewer) -> bool:
        return state.won

    def scores(self, state: Sewer) -> tuple[int, ...]:
        return tuple(rat.swindle for rat in state.rats)

    def facts(self, state: Sewer, seat: int) -> dict[str, object]:
        rat = state.rats[seat]
        return {
            "Swindle": rat.swindle,
            "income": state.income(seat),
            "pipes": rat.pipes,
            "cards": len(rat.cards),
            "title": "is the Big Cheese" if state.big_cheese == seat else "isn't the Big Cheese",
            "turn": "has the turn" if state.turn == seat else "doesn't have the turn",
        }

    def rank(self, state: Sewer, seat: int) -> tuple[float, ...]:
        return (-state.rats[seat].swindle,)

    def waiting_for(self, state: Sewer) -> Hashable:
        return state.turns_played

    def own_result(self, state: Sewer, over: bool) -> dict[str, object]:
        return {
            "swindle": list(self.scores(state)),
            "income": [state.income(seat) for seat in range(len(state.rats))],
            "pipes": [rat.pipes for rat in state.rats],
            "big_cheese": state.big_cheese,
            "turn": None if over else state.turn,
        }

    def tell_own(self, step: Step[Sewer]) -> str:
        return story.tell(step)

    def rules_in_words(self, state: Sewer) -> dict[str, str]:
        options = state.options
        pay = "with the award" if options.big_cheese_pay == "award" else "as income"
        tie = "the holder keeps" if options.big_cheese_tie == "holder" else "nobody has"
        return {
            "target": f"{options.target} Swindle wins",
            "big_cheese_pay": f"the Big Cheese is paid {pay}",
            "big_cheese_tie": f"in a tie, {tie} the Big Cheese",
        }

    def feats(self, steps: Iterable[Step[Sewer]]) -> Iterable[tuple[int, str, int]]:
        return story.feats(steps)


def turns_until(sewer: Sewer, seat: int) -> list[Move]:
    """The "next turn"s that bring the turn round to a player, paying everyone on the way."""
    sewer.check_present(seat)
    turn, nexts = sewer.turn, []
    while turn != seat:
        turn = left_of(turn, sewer.present)
        nexts.append(moves.Next())
    return list(nexts)


def in_turn_of(match: Match[Sewer], index: int, seat: int) -> list[Move]:
    """The moves as they would be had "next turn" not been forgotten before the one at `index`."""
    nexts = turns_until(match.states[index], seat)
    later, owed = [], len(nexts)
    for move in match.moves[index:]:
        # If the table has caught up since, those are the same turns and mustn't be paid twice.
        if owed and isinstance(move, moves.Next):
            owed -= 1
        else:
            later.append(move)
    return [*match.moves[:index], *nexts, *later]


GAME = Riches()
