"""The score sheet in words."""

from companion.game.moves import EndEarly
from companion.game.state import Step
from companion.game.telling import Fact, Teller
from companion.rounds.log import tell_shared_in_rounds
from companion.scoresheet.moves import Add, Result
from companion.scoresheet.state import Scores
from companion.words import joined, listed, phrase, plural


def tell(step: Step[Scores]) -> str:
    before, move, after = step
    names = after.names
    if isinstance(move, Add) and move.on_joining:
        return phrase("{name} starts on {number}", name=names[move.seat], number=after.totals[move.seat])
    if isinstance(move, Add):
        name, points, total = names[move.seat], f"{move.points:+}", after.totals[move.seat]
        return phrase("{name} {points}, now on {total}", name=name, points=points, total=total)
    if isinstance(move, Result):
        winners = [names[seat] for seat in sorted(after.named)]
        return plural("{names} won", "{names} won", len(winners), names=listed(winners))
    hands = (_tell_score(after, seat) for seat in before.playing)
    return phrase("Round {number}: {hands}", number=after.rounds, hands=joined(", ", hands))


def _tell_score(state: Scores, seat: int) -> str:
    name, points = state.names[seat], state.scored[seat]
    if points is None:
        return phrase("{name} sat out", name=name)
    if seat in state.sat_out:
        return phrase("{name} sat out and takes {points}", name=name, points=points)
    return f"{name} {points}"


def rules_in_words(state: Scores) -> dict[str, str]:
    target, rounds = state.options.target, state.options.rounds
    return {
        "title": phrase("the game is called {title}", title=state.options.title),
        "wins": phrase("the lowest total wins") if state.lowest_wins else phrase("the highest total wins"),
        "target": phrase("no total ends it")
        if target is None
        else phrase("it ends at {target}", target=target),
        "rounds": plural("{n} round in all", "{n} rounds in all", rounds)
        if rounds
        else phrase("any number of rounds"),
    }


def _facts(state: Scores, seat: int) -> list[Fact]:
    return [Fact(state.totals[seat], phrase("total {number}", number=state.totals[seat]))]


def _tell_shared(step: Step[Scores]) -> str | None:
    if isinstance(step.move, EndEarly) and not step.before.has_goal:
        return phrase("The game was finished")
    return tell_shared_in_rounds(step)


TELLER = Teller(tell, rules_in_words, _facts, _tell_shared)
