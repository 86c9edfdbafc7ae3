"""The house rules of Fight Right Meow."""

from companion.game.options import HouseRule
from companion.words import phrase

HOUSE_RULES = (
    HouseRule(
        "army_all_three",
        when_off=phrase("Army Kittens stop at the first hit"),
        when_on=phrase("all three kittens fight"),
        note=phrase("Army Kittens go on after a hit"),
    ),
    HouseRule(
        "attacker_may_open",
        when_off=phrase("only the defender opens the augments"),
        when_on=phrase("the attacker may augment first"),
        note=phrase("If behind when the defender stands at once"),
    ),
    HouseRule(
        "counter_after_miss",
        when_off=phrase("a missed call ends the turn"),
        when_on=phrase("a missed call can be countered"),
        note=phrase("A missed feral or surprise call can be countered"),
        name=phrase("Counter after a miss"),
    ),
    HouseRule(
        "last_life_once",
        when_off=phrase("a last life every time"),
        when_on=phrase("one last life a game"),
        note=phrase("The roll is offered only once a game"),
        name=phrase("One last life each"),
    ),
)
