"""Rat-A-Tat Cat in words."""

from collections.abc import Sequence

from companion.game.state import Step
from companion.game.telling import Fact, Teller
from companion.ratatat.moves import Clock, Round, SetTotal
from companion.ratatat.showdown import Showdown
from companion.ratatat.state import RatatatTable
from companion.rounds.log import tell_shared_in_rounds
from companion.words import joined, listed, phrase, plural


def tell(step: Step[RatatatTable]) -> str:
    before, move, after = step
    names = after.names
    match move:
        case Round() if not after.scored:
            return phrase("A round after the end, which doesn't count")
        case Round():
            hands = (
                f"{names[seat]} {'?' if move.scores[seat] is None else after.scored[seat]}"
                for seat in before.playing
            )
            words = phrase("Round {number}: {hands}", number=after.rounds, hands=", ".join(hands))
            if after.last_round.for_the_knock:
                words = joined(". ", (words, tell_knock(after.last_round, names)))
        case SetTotal():
            words = phrase("{name}'s total was set to {total}", name=names[move.seat], total=move.total)
        case Clock():
            return phrase("The clock was started again") if move.running else phrase("The clock was paused")
        case _:
            return phrase("Time was up")
    if bust := [names[seat] for seat in before.playing if seat not in after.playing]:
        return joined(". ", (words, tell_bust(bust)))
    return words


def tell_bust(names: Sequence[str]) -> str:
    return plural("{names} went bust!", "{names} went bust!", len(names), names=listed(names))


def tell_knock(shown: Showdown, names: Sequence[str]) -> str:
    if shown.knocker is None:
        return phrase("Nobody knocked")
    name, points = names[shown.knocker], abs(shown.for_the_knock)
    if shown.paid_off and points:
        return phrase("{name}'s knock paid off: {points} less", name=name, points=points)
    if points:
        return phrase("{name}'s knock failed: {points} more", name=name, points=points)
    if shown.paid_off:
        return phrase("{name}'s knock paid off", name=name)
    return phrase("{name}'s knock failed", name=name)


def rules_in_words(state: RatatatTable) -> dict[str, str]:
    goal = {
        "rounds": plural("{n} round in all", "{n} rounds in all", state.limit),
        "time": plural("{n} minute on the clock", "{n} minutes on the clock", state.limit),
        "bust": phrase("bust at {limit}", limit=state.limit),
    }[state.options.end]
    young = phrase("outer cards face up for nobody")
    if names := listed(state.names[seat] for seat in state.options.young):
        young = phrase("outer cards face up for {names}", names=names)
    knocks = knock_rules(state.options.knock_penalty, state.options.knock_bonus)
    return {"end": goal, "limit": goal, "young": young} | knocks


def knock_rules(penalty: int, bonus: int) -> dict[str, str]:
    return {
        "knock_penalty": phrase("a knock penalty of {points}", points=penalty),
        "knock_bonus": phrase("a knock bonus of {points}", points=bonus),
    }


def facts(state: RatatatTable, seat: int) -> list[Fact]:
    total, bust = state.totals[seat], state.bust_after[seat] is not None
    owed = sum(gap[1] == seat for gap in state.missing)
    return [
        Fact(total, phrase("total {number}", number=total)),
        Fact(bust, phrase("goes bust") if bust else phrase("is back in")),
        Fact(owed, phrase("missing scores: {number}", number=owed)),
    ]


TELLER = Teller(tell, rules_in_words, facts, tell_shared_in_rounds)
