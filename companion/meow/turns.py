"""Turns, and what their passing does to immunity and to a counter-attack on offer."""

from dataclasses import replace

from companion.game import Refused
from companion.game.moves import Move
from companion.kit.dice import highest
from companion.kit.seats import left_of, put
from companion.meow.moves import AugmentMore
from companion.meow.state import Fight, Opening, Wait
from companion.words import phrase


def player_of(fight: Fight, move: Move) -> int:
    """Whose move this is. A move that names nobody belongs to the player being waited for."""
    battle = fight.battle
    if isinstance(move, AugmentMore) and battle and battle.wait is Wait.AUGMENTS:
        return battle.attacker.seat if battle.defender_decides else battle.defender.seat
    fields = vars(move)  # declared fields only: an unknown key may hold anything
    seat: int = fields.get("by", fields.get("seat", fight.actor))
    return seat


def roll_off(fight: Fight, seat: int, face: int) -> Fight:
    fight.check_playing(seat)
    if fight.opening is None or seat not in fight.opening.waiting:
        raise Refused(phrase("{name} has no roll to make for the first turn.", name=fight.names[seat]))
    opening = _without(fight.opening, seat)
    return _rolled_on(fight, opening._replace(faces=(*opening.faces, (seat, face))))


def enter_roll_off(fight: Fight, seat: int) -> Fight:
    opening = fight.opening
    if opening is None or not opening.waiting:
        return fight
    return replace(fight, opening=opening._replace(waiting=(*opening.waiting, seat)))


def leave_roll_off(fight: Fight, seat: int) -> Fight:
    """Take a player out of the roll-off. If everyone else has rolled, their dice decide it."""
    if fight.opening is None or not fight.opening.waiting:
        return fight
    opening = _without(fight.opening, seat)
    if not opening.waiting and not opening.faces:
        opening = Opening(tuple(fight.playing), ties=opening.ties + 1)
    if len(opening.waiting) == 1 and not opening.faces:  # only one of the tied players is left
        fight = replace(fight, turn=opening.waiting[0])
    return _rolled_on(fight, opening)


def _without(opening: Opening, seat: int) -> Opening:
    waiting = tuple(other for other in opening.waiting if other != seat)
    return opening._replace(waiting=waiting, faces=tuple(roll for roll in opening.faces if roll[0] != seat))


def _rolled_on(fight: Fight, opening: Opening) -> Fight:
    if opening.waiting:
        return replace(fight, opening=opening)
    best = highest(dict(opening.faces))
    if len(best) > 1:
        return replace(fight, opening=Opening(tuple(sorted(best)), (), opening.ties + 1, opening.faces))
    return replace(fight, opening=opening, turn=best[0])


def end_turn(fight: Fight) -> Fight:
    return replace(
        fight,
        immunity=put(fight.immunity, fight.turn, max(0, fight.immunity[fight.turn] - 1)),
        turn=left_of(fight.turn, fight.playing),
        turns_played=fight.turns_played + 1,
        gambled=False,
        battle=None,
        offer=None,
    )


def calm(fight: Fight) -> Fight:
    """The state for a move that needs no battle open: a counter-attack on offer lapses."""
    fight.check_calm()
    return end_turn(fight) if fight.offer else fight


def turn_of(fight: Fight, seat: int) -> Fight:
    """Advance to this player's turn, as if everyone in between had passed."""
    fight = calm(fight)
    fight.check_playing(seat)
    while fight.turn != seat:
        fight = end_turn(fight)
    return fight


def make_immune(fight: Fight, seat: int) -> Fight:
    """Playing immunity ends the turn. On the player's own turn the count is 2, as that end uses up 1."""
    return end_turn(replace(fight, immunity=put(fight.immunity, seat, 2 if seat == fight.turn else 1)))


def with_posts(fight: Fight, seat: int, posts: int) -> Fight:
    if posts:
        fallen = tuple(other for other in fight.fallen if other != seat)
        return replace(fight, posts=put(fight.posts, seat, posts), fallen=fallen)
    return replace(
        fight,
        posts=put(fight.posts, seat, 0),
        immunity=put(fight.immunity, seat, 0),
        fallen=fight.fallen if seat in fight.fallen else (*fight.fallen, seat),
    )


def past_the_fallen(fight: Fight) -> Fight:
    return fight if fight.posts[fight.turn] else end_turn(fight)
