"""Fight Right Meow in plain words, and what the record book keeps of it."""

from collections.abc import Iterable

from companion.game import Step, counted, listed
from companion.meow import moves
from companion.meow.state import Event, Fight, Wait

KIND_NAMES = {
    "feral": "Feral",
    "surprise": "Surprise",
    "focused": "Focused",
    "melee": "Melee",
    "army": "Army Kittens",
}
CARD_NAMES = {"catnip": "Catnip", "star": "Star", "ghost": "Ghost Cat"}


def tell(step: Step[Fight]) -> str:
    parts = [_what_was_done(step), *(_what_followed(step.after, event) for event in step.after.events)]
    return ". ".join(part for part in parts if part)


def _what_was_done(step: Step[Fight]) -> str:
    before, move, after = step
    names = before.names
    actor = names[before.actor]
    match move:
        case moves.Strike() if after.battle:
            verb = "attacked" if isinstance(move, moves.Attack) else "counter-attacked"
            call = f", calling {move.call}" if move.call else ""
            by, target = names[after.battle.attacker.seat], names[after.battle.defender.seat]
            return f"{by} {verb} {target}: {KIND_NAMES[move.kind]}{call}"
        case moves.Gamble():
            prize = "draws 3 cards!" if move.call == move.face else "draws nothing"
            return f"{names[move.by]} gambled on {move.call}, rolled {move.face} and {prize}"
        case moves.Pass():
            return f"{names[move.by]} passed"
        case moves.Thief():
            return f"{names[move.by]} played Thief Cat and swaps hands with {names[move.target]}"
        case moves.Immune():
            taken = (
                f", taking a card from {listed(names[seat] for seat in move.robbed)}" if move.robbed else ""
            )
            return f"{names[move.by]} is immune with {CARD_NAMES[move.card]}{taken}"
        case moves.Roll():
            return f"{actor} rolled {move.face}"
        case moves.RollOff() if after.opening:
            rolled = f"{names[move.seat]} rolled {move.face}"
            if not after.opening.faces:
                return f"{rolled}. {listed(names[seat] for seat in after.opening.waiting)} tie and roll again"
            return rolled if after.opening.waiting else f"{rolled}. {names[after.turn]} goes first"
        case moves.Block():
            return f"{actor} blocked"
        case moves.Augment() | moves.AugmentMore():
            return f"{names[_augmenter(step)]} played {' '.join(f'+{card}' for card in move.cards)}"
        case moves.Stand() if before.offer:
            return f"{actor} didn't counter-attack"
        case moves.Stand() if before.battle:
            tally = f"{before.battle.attacker.tally} against {before.battle.defender.tally}"
            return tally if after.events else f"{actor} stood at {tally}"
        case moves.LastLife():
            return f"{actor} called {move.call} and rolled {move.face}"
        case moves.SetPosts():
            return f"{names[move.seat]} was set to {counted(move.posts, 'post')}"
    return ""


def _what_followed(fight: Fight, event: Event) -> str:
    name = fight.names[event.seat]
    if event.what == "hit":
        on_last_post = fight.dying == event.seat or not fight.posts[event.seat]
        return f"{name}'s last post was hit" if on_last_post else f"{name} lost a post"
    return {
        "held": f"{name} held",
        "missed": "The attack missed",
        "saved": f"{name} kept their last life!",
        "out": f"{name} is out",
    }[event.what]


def _augmenter(step: Step[Fight]) -> int:
    battle = step.before.battle
    if battle and battle.wait is Wait.AUGMENTS and isinstance(step.move, moves.AugmentMore):
        return battle.attacker.seat if battle.defender_decides else battle.defender.seat
    return step.before.actor


def rules_in_words(options: moves.MeowOptions) -> dict[str, str]:
    switches = {  # off, then on
        "army_all_three": ("Army Kittens stop at the first hit", "all three kittens fight"),
        "attacker_may_open": ("only the defender opens the augments", "the attacker may augment first"),
        "counter_after_miss": ("a missed call ends the turn", "a missed call can be countered"),
        "last_life_once": ("a last life every time", "one last life a game"),
    }
    words = {option: both[getattr(options, option)] for option, both in switches.items()}
    return words | {"posts": f"newcomers get {counted(options.posts, 'post')}"}


def feats(steps: Iterable[Step[Fight]]) -> Iterable[tuple[int, str, int]]:
    for step in steps:
        before, move, after = step
        if isinstance(move, moves.Strike) and after.battle:
            yield after.battle.attacker.seat, f"attacks_{move.kind}", 1
        if isinstance(move, moves.Augment | moves.AugmentMore):
            yield _augmenter(step), "augments", len(move.cards)
        if before.dying is not None and after.events:
            yield before.dying, "last_lives", 1
            yield before.dying, "last_lives_won", int(after.events[0].what == "saved")
        # An attack counts as one hit, however many of its kittens land.
        if after.decided and not after.decided.hits and after.events[0].what == "hit":
            yield after.decided.attacker.seat, f"hits_{after.decided.kind}", 1
