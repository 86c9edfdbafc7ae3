"""A battle, from the attack to the hit, the last life and the counter-attack."""

from dataclasses import replace

from companion.game import Refused
from companion.meow.moves import Strike
from companion.meow.state import ARMY_ATTEMPTS, BLOCK_HOLDS_AT, Battle, Event, Fight, Offer, Side, Wait
from companion.meow.turns import end_turn, past_the_fallen, with_posts
from companion.words import joined, phrase

FIRST_WAIT = {"feral": Wait.CALLED_ROLL, "surprise": Wait.CALLED_ROLL, "focused": Wait.DEFENCE}


def begin(fight: Fight, by: int, target: int, strike: Strike) -> Fight:
    check_target(fight, by, target)
    wait = FIRST_WAIT.get(strike.kind, Wait.ATTACK_ROLL)
    return replace(fight, offer=None, battle=Battle(strike.kind, strike.call, Side(by), Side(target), wait))


def check_target(fight: Fight, by: int, target: int) -> None:
    fight.check_playing(target)
    if target == by:
        raise Refused(phrase("{name} can't attack themselves.", name=fight.names[by]))
    if fight.immunity[target]:
        raise Refused(phrase("{name} is immune and can't be attacked.", name=fight.names[target]))


def open_battle(fight: Fight) -> Battle:
    fight.check_not_dying()
    if fight.battle is None:
        raise Refused(phrase("No battle is going on. Start with an attack."))
    return fight.battle


def not_now(fight: Fight, battle: Battle, what: str) -> Refused:
    name = fight.names[battle.actor]
    if battle.wait is Wait.AUGMENTS:
        instead = phrase("{name} must augment or stand now.", name=name)
    elif battle.wait is not Wait.DEFENCE:
        instead = phrase("{name} must roll now.", name=name)
    elif battle.can_roll:
        instead = phrase("{name} must roll or defend now.", name=name)
    else:
        instead = phrase("{name} must block, turn immune or take the hit now.", name=name)
    return Refused(joined(" ", (what, instead)))


def roll(fight: Fight, face: int) -> Fight:
    battle = open_battle(fight)
    if not battle.can_roll:
        raise not_now(fight, battle, phrase("No die is needed."))
    if battle.wait is Wait.ATTACK_ROLL:
        battle = replace(battle, attacker=replace(battle.attacker, face=face), wait=Wait.DEFENCE)
        return replace(fight, battle=battle)
    battle = replace(battle, defender=replace(battle.defender, face=face))
    if battle.wait is Wait.DEFENCE:
        return replace(fight, battle=replace(battle, wait=Wait.AUGMENTS))
    if battle.wait is Wait.BLOCK_ROLL:
        return decide(fight, battle, hit=battle.defender.tally < BLOCK_HOLDS_AT)
    return decide(fight, battle, hit=battle.call in (face, "odd" if face % 2 else "even"))


def block(fight: Fight) -> Fight:
    battle = open_battle(fight)
    if battle.wait is not Wait.DEFENCE:
        raise not_now(fight, battle, phrase("A block can't be played here."))
    return replace(fight, battle=replace(battle, wait=Wait.BLOCK_ROLL))


def take_hit(fight: Fight) -> Fight:
    battle = open_battle(fight)
    if battle.wait is not Wait.DEFENCE:
        raise not_now(fight, battle, phrase("The hit can't just be taken here."))
    return decide(fight, battle, hit=True)


def augment(fight: Fight, cards: tuple[int, ...]) -> Fight:
    battle = open_battle(fight)
    if battle.wait is Wait.BLOCK_ROLL:
        return replace(fight, battle=_augmented(battle, cards, defender=True))
    if battle.wait is not Wait.AUGMENTS:
        raise not_now(fight, battle, phrase("Augments can't be played here."))
    battle = _augmented(battle, cards, defender=battle.defender_decides)
    return replace(fight, battle=replace(battle, defender_decides=not battle.defender_decides))


def augment_more(fight: Fight, cards: tuple[int, ...]) -> Fight:
    battle = open_battle(fight)
    last_to_play = battle.attacker if battle.defender_decides else battle.defender
    if battle.wait is not Wait.AUGMENTS or not last_to_play.augments:
        raise not_now(fight, battle, phrase("There are no augments to add to."))
    return replace(fight, battle=_augmented(battle, cards, defender=not battle.defender_decides))


def _augmented(battle: Battle, cards: tuple[int, ...], defender: bool) -> Battle:
    side = battle.defender if defender else battle.attacker
    if len(side.augments) + len(cards) > 200:
        raise Refused(phrase("Nobody holds that many augments."))
    side = replace(side, augments=side.augments + cards)
    return replace(battle, defender=side) if defender else replace(battle, attacker=side)


def stand(fight: Fight) -> Fight:
    if fight.offer:
        return end_turn(fight)
    battle = open_battle(fight)
    if battle.wait is not Wait.AUGMENTS:
        raise not_now(fight, battle, phrase("It is too early to stand."))
    at_once = battle.defender_decides and not battle.defender.augments and not battle.attacker.augments
    if at_once and fight.options.attacker_may_open and not battle.attacker_ahead:
        return replace(fight, battle=replace(battle, defender_decides=False))
    return decide(fight, battle, hit=battle.attacker_ahead)


def settle(fight: Fight, hit: bool) -> Fight:
    if fight.dying is not None:
        return last_life(fight, saved=not hit)
    battle = open_battle(fight)
    # `settle` decides the whole attack, so no further attempt of Army Kittens follows.
    return decide(fight, replace(battle, attempt=ARMY_ATTEMPTS) if battle.kind == "army" else battle, hit)


def settle_attempt(fight: Fight, hit: bool) -> Fight:
    return decide(fight, open_battle(fight), hit)


def decide(fight: Fight, battle: Battle, hit: bool) -> Fight:
    defender = battle.defender.seat
    fight = replace(fight, battle=replace(battle, hits=battle.hits + hit), decided=battle)
    if hit:
        return lose_post(fight, defender)
    return _carry_on(_noting(fight, Event("missed" if battle.call else "held", defender)))


def lose_post(fight: Fight, seat: int) -> Fight:
    fight = _noting(fight, Event("hit", seat))
    if fight.posts[seat] > 1:
        return _carry_on(with_posts(fight, seat, fight.posts[seat] - 1))
    if fight.options.last_life_once and seat in fight.last_life_used:
        return _go_out(fight, seat)
    return replace(fight, dying=seat)


def last_life(fight: Fight, saved: bool) -> Fight:
    seat = fight.dying
    if seat is None:
        raise Refused(phrase("Nobody is about to lose their last post."))
    fight = replace(fight, dying=None, last_life_used=fight.last_life_used | {seat})
    return _carry_on(_noting(fight, Event("saved", seat))) if saved else _go_out(fight, seat)


def _go_out(fight: Fight, seat: int) -> Fight:
    return _carry_on(_noting(with_posts(fight, seat, 0), Event("out", seat)))


def _carry_on(fight: Fight) -> Fight:
    """After an attempt is decided: the next attempt, a counter-attack on offer, or the end of the turn."""
    battle, options = fight.battle, fight.options
    if battle is None:
        return past_the_fallen(fight)
    attacker, defender = battle.attacker.seat, battle.defender.seat
    if battle.attempts_left and fight.posts[defender] and (options.army_all_three or not battle.hits):
        again = Battle("army", None, Side(attacker), Side(defender), Wait.ATTACK_ROLL)
        return replace(fight, battle=replace(again, attempt=battle.attempt + 1, hits=battle.hits))
    if battle.hits or fight.immunity[attacker] or (battle.call and not options.counter_after_miss):
        return end_turn(fight)
    return replace(fight, battle=None, offer=Offer(by=defender, target=attacker))


def _noting(fight: Fight, event: Event) -> Fight:
    return replace(fight, events=(*fight.events, event))
