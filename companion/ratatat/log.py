"""Rat-A-Tat Cat in words."""

from companion.game import Fact
from companion.ratatat.moves import Clock, Round, SetTotal
from companion.ratatat.state import Sheet
from companion.state import Step
from companion.words import joined, listed, phrase, plural


def tell(step: Step[Sheet]) -> str:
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
        case SetTotal():
            words = phrase("{name}'s total was set to {total}", name=names[move.seat], total=move.total)
        case Clock():
            return phrase("The clock was started again") if move.running else phrase("The clock was paused")
        case _:
            return phrase("Time was up")
    if bust := [names[seat] for seat in before.playing if seat not in after.playing]:
        went_bust = plural("{names} went bust!", "{names} went bust!", len(bust), names=listed(bust))
        return joined(". ", (words, went_bust))
    return words


def rules_in_words(sheet: Sheet) -> dict[str, str]:
    goal = {
        "rounds": plural("{n} round in all", "{n} rounds in all", sheet.limit),
        "time": plural("{n} minute on the clock", "{n} minutes on the clock", sheet.limit),
        "bust": phrase("bust at {limit}", limit=sheet.limit),
    }[sheet.options.end]
    young = phrase("outer cards face up for nobody")
    if names := listed(sheet.names[seat] for seat in sheet.options.young):
        young = phrase("outer cards face up for {names}", names=names)
    return {"end": goal, "limit": goal, "young": young}


def facts(sheet: Sheet, seat: int) -> list[Fact]:
    total, bust = sheet.totals[seat], sheet.bust_after[seat] is not None
    owed = sum(gap[1] == seat for gap in sheet.missing)
    return [
        Fact(total, phrase("total {number}", number=total)),
        Fact(bust, phrase("goes bust") if bust else phrase("is back in")),
        Fact(owed, phrase("missing scores: {number}", number=owed)),
    ]
