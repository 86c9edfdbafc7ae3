"""The rules of Fight Right Meow: which move does what."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from companion.game import Refused
from companion.game.moves import ChangeRules, HandTurn, Move, PlayOn
from companion.game.options import WayOn
from companion.game.rules import Game
from companion.game.state import Step
from companion.meow import battle, moves
from companion.meow.carrying import MeowCarrier
from companion.meow.feats import FEATS
from companion.meow.house_rules import HOUSE_RULES
from companion.meow.intents import INTENTS
from companion.meow.log import TELLER
from companion.meow.moves import MeowOptions
from companion.meow.state import Fight, Opening
from companion.meow.turns import (
    calm,
    end_turn,
    enter_roll_off,
    leave_roll_off,
    make_immune,
    past_the_fallen,
    player_of,
    roll_off,
    turn_of,
    with_posts,
)
from companion.words import phrase


class Meow(Game[Fight]):
    key = "fight-right-meow"
    options_type = MeowOptions
    teller = TELLER
    feats = FEATS
    carrier_type = MeowCarrier
    own_moves = moves.MOVES
    own_intents = INTENTS
    house_rules = HOUSE_RULES
    not_play = (moves.RollOff,)
    by_hand = (moves.Hit, moves.SetPosts)

    def set_up(self, names: tuple[str, ...], options: MeowOptions) -> Fight:
        seats = len(names)
        return Fight(
            names=names,
            options=options,
            posts=tuple(map(options.start_of, range(seats))),
            immunity=(0,) * seats,
            turn=options.first,
            opening=Opening(tuple(range(seats))),
        )

    def apply(self, state: Fight, move: Move) -> Fight:
        if (
            state.opening
            and isinstance(move, (*moves.MOVES, HandTurn))
            and not isinstance(move, moves.RollOff)
        ):
            state = replace(state, opening=None)
        return super().apply(state, move)

    def forget_last_move(self, state: Fight) -> Fight:
        return replace(state, events=(), decided=None) if state.events else state

    def play(self, state: Fight, move: Move) -> Fight:
        match move:
            case moves.Roll():
                return battle.roll(state, move.face)
            case moves.Attack():
                return battle.begin(turn_of(state, move.by), move.by, move.target, move)
            case moves.Counter():
                if state.offer is None:
                    raise Refused(phrase("Nobody may counter-attack now."))
                return battle.begin(state, state.offer.by, state.offer.target, move)
            case moves.RollOff():
                return roll_off(state, move.seat, move.face)
            case moves.Stand():
                return battle.stand(state)
            case moves.Block():
                return battle.block(state)
            case moves.TakeHit():
                return battle.take_hit(state)
            case moves.Augment():
                return battle.augment(state, move.cards)
            case moves.AugmentMore():
                return battle.augment_more(state, move.cards)
            case moves.LastLife():
                return battle.last_life(state, saved=move.call == move.face)
            case moves.Settle():
                return battle.settle(state, move.hit)
            case moves.SettleAttempt():
                return battle.settle_attempt(state, move.hit)
            case moves.Immune():
                return _turn_immune(state, move)
            case moves.Gamble():
                state = turn_of(state, move.by)
                if state.gambled:
                    raise Refused(phrase("{name} has already gambled this turn.", name=state.names[move.by]))
                return replace(state, gambled=True)
            case moves.Pass():
                return end_turn(turn_of(state, move.by))
            case moves.Thief():
                state = turn_of(state, move.by)
                state.check_playing(move.target)
                if move.target == move.by:
                    raise Refused(phrase("Thief Cat swaps hands with another player."))
                return end_turn(state)
            case moves.Hit():
                state.check_playing(move.seat)
                return battle.lose_post(calm(state), move.seat)
            case moves.SetPosts():
                state.check_present(move.seat)
                return past_the_fallen(with_posts(calm(state), move.seat, move.posts))
        raise Refused(phrase("That isn't a move of this game."))

    def join(self, state: Fight) -> Fight:
        state = enter_roll_off(state, len(state.posts))
        return replace(state, posts=(*state.posts, state.options.posts), immunity=(*state.immunity, 0))

    def leave(self, state: Fight, seat: int) -> Fight:
        return past_the_fallen(leave_roll_off(with_posts(calm(state), seat, 0), seat))

    def come_back(self, state: Fight, seat: int) -> Fight:
        return enter_roll_off(with_posts(state, seat, 1), seat)

    def hand_turn(self, state: Fight, seat: int) -> Fight:
        state.check_playing(seat)
        state = calm(state)
        return replace(state, turn=seat, gambled=False, turns_played=state.turns_played + 1)

    def player_of(self, state: Fight, move: Move) -> int | None:
        return player_of(state, move) if isinstance(move, moves.MOVES) else super().player_of(state, move)

    def lasting_rules(self, step: Step[Fight], move: ChangeRules | PlayOn) -> dict[str, Any]:
        # In mid-game, `posts` is only what a latecomer gets.
        return {
            option: value for option, value in super().lasting_rules(step, move).items() if option != "posts"
        }

    def ways_to_play_on(self, state: Fight) -> list[WayOn]:
        return [WayOn(phrase("Everyone who is out gets one post back"), {})]

    def play_on(self, state: Fight) -> Fight:
        """After a win, everyone who went out is back with one post."""
        if self.has_ended(state):
            for seat in state.present:
                state = with_posts(state, seat, max(1, state.posts[seat]))
        return state

    def has_ended(self, state: Fight) -> bool:
        return len(state.posts) - len(state.fallen) < 2

    def scores(self, state: Fight) -> tuple[int, ...]:
        return state.posts

    def rank(self, state: Fight, seat: int) -> tuple[float, ...]:
        return (-state.posts[seat], -state.fallen.index(seat) if seat in state.fallen else 0)

    def waiting_for(self, state: Fight) -> Hashable:
        rolling_off = state.opening and (state.opening.ties, bool(state.opening.waiting))
        return state.turns_played, state.turn, state.battle, state.offer, state.dying, rolling_off

    def own_result(self, state: Fight, over: bool) -> dict[str, object]:
        return {
            "posts": list(state.posts),
            "immune": [seat for seat, turns in enumerate(state.immunity) if turns],
            "turn": None if over else state.turn,
        }


def _turn_immune(fight: Fight, move: moves.Immune) -> Fight:
    fight.check_not_dying()
    fight.check_playing(move.by)
    if move.robbed and move.card != "ghost":
        raise Refused(phrase("Only Ghost Cat takes cards from other players."))
    fight.check_robbed(move.by, move.robbed or ())
    if fight.battle is None:
        return make_immune(turn_of(fight, move.by), move.by)
    if move.by != fight.battle.defender.seat:
        raise Refused(phrase("In a battle, only the defender can turn immune."))
    if not fight.battle.can_turn_immune:
        raise battle.not_now(fight, fight.battle, phrase("Immunity can't be played here."))
    return make_immune(fight, move.by)


GAME = Meow()
